// compare() as an outside program uses it.
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>

#include "generators/awkward_boards.hpp"
#include "ladders/compare.hpp"
#include "ladders/recipe.hpp"
#include "solvers/references/reference.hpp"

namespace ladders {
namespace {

using testing::HasSubstr;

std::vector<Board> boards_of(const Recipe& recipe, std::size_t count) {
  std::vector<Board> boards;
  boards.reserve(count);
  for (std::size_t i = 0; i < count; ++i) boards.push_back(generate(recipe, i));
  return boards;
}

Solver solver_of(const std::string& name, std::function<Value(const BoardView&)> solve_one,
                 std::function<bool(const BoardView&)> applies = {}) {
  return make_solver(name, "", "min_moves", std::move(solve_one), std::move(applies));
}

// Right, except that it misbehaves on one board.
Solver spoiled(const std::string& name, const Board& fatal, const std::function<void()>& spoil) {
  return solver_of(name, [=](const BoardView& board) {
    if (Board(board) == fatal) spoil();
    return reference_min_moves(board);
  });
}

Value ignoring_snakes(const BoardView& board) {
  std::vector<Jump> ladders;
  for (const Jump& jump : board.jumps) {
    if (jump.is_ladder()) ladders.push_back(jump);
  }
  return reference_min_moves(Board(board.squares, ladders, *board.rules));
}

[[noreturn]] void hang() {
  while (true) pause();
}

[[noreturn]] void eat_memory() {
  const std::vector<char> hoard(200 << 20, 1);
  hang();
}

TEST(Compare, BlamesTheRightBoardAndGoesOnAfterACrashOrAThrow) {
  const std::vector<Board> boards = boards_of({.squares = 100}, 300);
  const Comparison result =
      compare({spoiled("aborts", boards[123], std::abort),
               spoiled("throws", boards[299], [] { throw std::runtime_error("no luck"); }),
               solver_of("right", reference_min_moves)},
              boards, {.baseline = "right", .rounds = 6, .timeout = 30, .shrink_seconds = 0.1});
  const Standing& aborts = result.standings[0];
  EXPECT_EQ(aborts.verdict, Verdict::crashed);
  EXPECT_EQ(aborts.first_failure, 123);
  EXPECT_EQ(aborts.passed, 299);
  EXPECT_EQ(aborts.failed, 1);
  EXPECT_EQ(aborts.counterexample->board, boards[123]);
  EXPECT_FALSE(aborts.speed);
  EXPECT_EQ(result.standings[1].first_failure, 299);
  EXPECT_THAT(result.standings[1].message, HasSubstr("no luck"));
  EXPECT_EQ(result.standings[2].verdict, Verdict::ok);
  EXPECT_EQ(result.standings[2].speed->rounds.size(), 6);
  EXPECT_EQ(result.standings[2].speed->ratio->median, 1);
}

TEST(Compare, ReportsProgressAndStopsOnRequestWhileASolverRuns) {
  std::string work;
  const Controls controls = {.should_stop = [&] { return !work.empty(); },
                             .progress = [&](const Progress& progress) { work = progress.work; }};
  EXPECT_THROW(compare({solver_of("hangs", [](const BoardView&) -> Value { hang(); })},
                       boards_of({.squares = 16}, 3), {.timeout = 30}, controls),
               Stopped);
  EXPECT_EQ(work, "cell 0: judging solver 1 of 1");
}

TEST(Compare, StopsASolverThatHangs) {
  const Comparison result =
      compare({solver_of("hangs", [](const BoardView&) -> Value { hang(); })},
              boards_of({.squares = 100}, 50), {.timeout = 0.2, .shrink_seconds = 0.1});
  const Standing& hangs = result.standings[0];
  EXPECT_EQ(hangs.verdict, Verdict::timeout);
  EXPECT_EQ(hangs.failed, 2);
  EXPECT_EQ(hangs.not_run, 48);
  EXPECT_THAT(hangs.message, HasSubstr("judging stopped after 2 boards"));
}

TEST(Compare, StopsASolverThatEatsMemory) {
  const std::vector<Board> boards = boards_of({.squares = 100}, 1);
  const Comparison result = compare({spoiled("eats", boards[0], eat_memory)}, boards,
                                    {.timeout = 30, .memory_limit = 64 << 20, .shrink_seconds = 0});
  EXPECT_EQ(result.standings[0].verdict, Verdict::memory);
}

TEST(Compare, SlowBoardsThatAddUpPastTheTimeoutAreNoHang) {
  const auto slow = [](const BoardView& board) {
    usleep(20'000);
    return reference_min_moves(board);
  };
  const Comparison result = compare({solver_of("slow", slow)}, boards_of({.squares = 16}, 73),
                                    {.timing = false, .timeout = 1});
  EXPECT_EQ(result.standings[0].verdict, Verdict::ok);
  EXPECT_EQ(result.standings[0].passed, 73);
}

TEST(Compare, ShrinksADenseBoardToAFewJumpsThatStillFail) {
  const Comparison result =
      compare({solver_of("no snakes", ignoring_snakes)},
              boards_of({"leetcode", 400, {{"density", "0.6"}}}, 100), {.shrink_seconds = 60});
  const Counterexample& example = result.standings[0].counterexample.value();
  EXPECT_LE(example.board.jumps().size(), 3);
  EXPECT_LE(example.board.squares(), 49);
  EXPECT_EQ(example.expected, reference_min_moves(example.board).text());
  EXPECT_EQ(example.actual, ignoring_snakes(example.board).text());
  EXPECT_NE(example.actual, example.expected);
}

TEST(Compare, ShrinkingKeepsTheRulesAndTheBoardsThatTheSolverTakes) {
  const auto is_odd_bounce = [](const BoardView& board) {
    return board.squares % 2 == 1 && board.rules->overshoot == Overshoot::bounce;
  };
  std::vector<Board> boards;
  boards.reserve(400);
  for (int i = 0; i < 400; ++i) boards.push_back(awkward_board(i, 80));
  const Comparison result = compare({solver_of("odd", ignoring_snakes, is_odd_bounce)}, boards);
  const Standing& odd = result.standings[0];
  EXPECT_EQ(odd.passed + odd.failed, std::count_if(boards.begin(), boards.end(), is_odd_bounce));
  EXPECT_EQ(odd.passed + odd.failed + odd.skipped, boards.size());
  EXPECT_TRUE(is_odd_bounce(odd.counterexample.value().board));
}

TEST(Compare, AWrongAnswerOutranksAnEarlierCrash) {
  const std::vector<Board> boards = boards_of({.squares = 100}, 3);
  const auto both = [&](const BoardView& board) {
    if (Board(board) == boards[0]) std::abort();
    return Value::integer(1000);
  };
  const Comparison result = compare({solver_of("both", both)}, boards);
  EXPECT_EQ(result.standings[0].verdict, Verdict::wrong);
  EXPECT_EQ(result.standings[0].counterexample->actual, "1000");
  EXPECT_EQ(result.standings[0].first_failure, 1);
  EXPECT_THAT(result.standings[0].message, HasSubstr("also crashed on board 0"));
}

TEST(Compare, SaysWhenAFailureNeedsEarlierCalls) {
  const auto forgetful = [calls = 0](const BoardView& board) mutable {
    return ++calls > 1 ? Value::integer(0) : reference_min_moves(board);
  };
  const Comparison result =
      compare({solver_of("forgetful", forgetful)}, boards_of({.squares = 100}, 9));
  EXPECT_THAT(result.standings[0].counterexample->message, HasSubstr("right on this board alone"));
  EXPECT_THAT(result.standings[0].message, HasSubstr("right on this board alone"));
}

TEST(Compare, ASolverThatGoesWrongWhileBeingTimedIsNotRanked) {
  const auto tiring = [calls = 0](const BoardView& board) mutable {
    return ++calls > 1 ? Value::integer(0) : reference_min_moves(board);
  };
  const Comparison result = compare({solver_of("tiring", tiring)}, boards_of({.squares = 100}, 1));
  EXPECT_EQ(result.standings[0].verdict, Verdict::wrong);
  EXPECT_FALSE(result.standings[0].speed);
}

TEST(Compare, ASolverThatChecksNoBoardIsNotOk) {
  const Comparison result =
      compare({solver_of("never", reference_min_moves, [](const BoardView&) { return false; })},
              boards_of({.squares = 100}, 5));
  EXPECT_EQ(result.standings[0].verdict, Verdict::skipped);
  EXPECT_EQ(result.standings[0].skipped, 5);
  EXPECT_FALSE(result.standings[0].speed);
}

TEST(Compare, RefusesWhatItCannotCompare) {
  const std::vector<Solver> right = {solver_of("right", reference_min_moves)};
  EXPECT_THROW(compare({}, {}), InputError);
  EXPECT_THROW(compare(right, {}, {.metric = "paths"}), InputError);
  EXPECT_THROW(compare(right, {}, {.baseline = "left"}), InputError);
  EXPECT_THROW(compare(right, {}, {.rounds = 5}), InputError);
}

}  // namespace
}  // namespace ladders
