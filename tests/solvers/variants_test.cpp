#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "analysis/game_metrics.hpp"
#include "board/rule_table.hpp"
#include "engine/metrics.hpp"
#include "engine/solving.hpp"
#include "generators/awkward_boards.hpp"
#include "generators/generator.hpp"
#include "solvers/kernels.hpp"
#include "solvers/paths/log_path_blocks.hpp"
#include "solvers/paths/log_paths.hpp"
#include "solvers/paths/path_lanes.hpp"
#include "solvers/paths/window.hpp"
#include "solvers/references/reference.hpp"
#include "tests/helpers/properties.hpp"

namespace ladders {
namespace {

// Every metric of the table but the game's lengths, whose references reach only small boards.
Metrics counting_metrics() {
  Metrics metrics = parse_metrics("all");
  std::erase_if(metrics,
                [](const Metric* metric) { return metric->compute == compute_game_metrics; });
  return metrics;
}

std::vector<const Solver*> every_solver() {
  std::vector<const Solver*> all = {&automatic_solver()};
  for (const Solver& solver : solvers()) all.push_back(&solver);
  return all;
}

Solver kernel_solver(std::string_view metric, std::string_view name) {
  return solver_of(*std::ranges::find_if(kernels(), [&](const Kernel& kernel) {
    return kernel.name == name && kernel.metrics.back() == metric;
  }));
}

// Boards with the reference's answers, to be put to every variant in batches.
class KnownAnswers {
 public:
  void add(const BoardView& board) {
    batch_.add(board);
    EXPECT_EQ(shortest_game(board), reference_shortest_game(board))
        << testing::PrintToString(Board(board));
    for (const Metric* metric : counting_metrics()) {
      expected_[metric].push_back(metric->reference(board));
    }
  }

  void check_every_solver() const {
    for (const Solver* solver : every_solver()) check_own_metrics(*solver);
    test::on_every_vector_target([&] {
      for (const Metric* metric : counting_metrics()) check(automatic_solver(), {metric});
      // `auto` would keep most of the kernels from most of these boards.
      for (const Kernel& kernel : kernels()) {
        if (kernel.name != "any-rules") check_own_metrics(solver_of(kernel));
      }
    });
  }

  int boards_where(std::string_view metric, std::int64_t value) const {
    const std::vector<Value>& values = expected_.at(&find_metric(metric));
    return static_cast<int>(std::count(values.begin(), values.end(), Value::integer(value)));
  }

 private:
  void check_own_metrics(const Solver& solver) const {
    Metrics own = counting_metrics();
    std::erase_if(own, [&](const Metric* metric) { return !computes(solver, metric->name); });
    check(solver, own);
    // A solver may take another route when it is asked for less.
    if (own.size() > 1) check(solver, {own.front()});
  }

  void check(const Solver& solver, const Metrics& metrics) const {
    std::vector<BoardView> boards;
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < batch_.size(); ++row) {
      if (!solver.applies(batch_.boards()[row])) continue;
      boards.push_back(batch_.boards()[row]);
      rows.push_back(row);
    }
    Answers answers = make_answers(metrics);
    solve_boards(boards, answers, solver);
    for (const Column& column : answers) {
      for (std::size_t i = 0; i < boards.size(); ++i) {
        const Value& expected = expected_.at(&column.metric())[rows[i]];
        ASSERT_TRUE(agrees(column.metric(), boards[i], column[i], expected))
            << solver.name << " gives " << column.metric().name << " " << column[i].text()
            << ", not " << expected.text() << ", on " << testing::PrintToString(Board(boards[i]));
      }
    }
  }

  BoardBatch batch_;
  std::map<const Metric*, std::vector<Value>> expected_;
};

TEST(Variants, AgreeWithTheReferenceOnALoneBoard) {
  test::for_awkward_boards(600, 300, [](const Board& board) {
    KnownAnswers known;
    known.add(board);
    known.check_every_solver();
  });
}

// Neighbours share their rules, so they share vectors; runs of every length leave some unfilled.
TEST(Variants, AgreeWithTheReferenceOnMixedBatches) {
  KnownAnswers known;
  std::uint64_t index = 0;
  for (std::size_t run = 0; run < 150; ++run) {
    Rules rules = awkward_board_with_house_rules(run, 100).rules();
    rules.chains = Chains::stop;
    const Square most_squares = run % 10 == 0 ? 1100 : run % 3 == 0 ? 260 : 129;
    for (std::size_t i = 0; i <= run % 37; ++i) {
      const Board board = awkward_board(index++, most_squares);
      std::vector<Jump> jumps = board.jumps();
      std::erase_if(jumps, [&](const Jump& jump) { return jump.to < lowest_square(rules); });
      if (rules.start > board.squares()) continue;
      known.add(Board(board.squares(), jumps, rules));
    }
  }
  const int unsolvable = known.boards_where("min_moves", -1);
  EXPECT_GT(unsolvable, 100);
  EXPECT_GT(known.boards_where("paths", 0), unsolvable + 10);
  known.check_every_solver();
}

class EachKernel : public testing::TestWithParam<std::size_t> {};

// What a kernel declines goes to the next, so agreement alone would not show that it ran.
TEST_P(EachKernel, AnswersUsualBoardsItself) {
  const Kernel& kernel = kernels()[GetParam()];
  BoardBatch batch;
  make_generator({.squares = 100})->add_boards(0, 101, batch);
  if (!kernel.fits(batch.boards().front())) {
    ASSERT_EQ(kernel.name, "byte-permutes");
    GTEST_SKIP() << "it needs AVX-512 VBMI, which this CPU lacks";
  }
  const Metric& metric = find_metric(kernel.metrics.back());
  Column column(metric);
  column.reset(batch.size());
  Column* const wanted[] = {&column};
  TaskRows declined(batch.size());
  std::iota(declined.begin(), declined.end(), 0);
  kernel.solve(Task(batch.boards(), wanted), declined);
  EXPECT_LT(declined.size(), 10);
  for (std::uint32_t row = 0; row < batch.size(); ++row) {
    const BoardView& board = batch.boards()[row];
    if (std::count(declined.begin(), declined.end(), row) > 0) continue;
    EXPECT_TRUE(agrees(metric, board, column[row], metric.reference(board))) << row;
  }
}

INSTANTIATE_TEST_SUITE_P(Kernels, EachKernel, testing::Range<std::size_t>(0, kernels().size()),
                         [](const auto& place) {
                           const Kernel& kernel = kernels()[place.param];
                           std::string name =
                               std::string(kernel.metrics.back()) + '_' + std::string(kernel.name);
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

TEST(Variants, AgreeWithTheReferenceAroundEveryWordAndPlane) {
  KnownAnswers known;
  for (const Square boundary :
       {2, 16, 64, 122, 128, 200, 256, 384, 475, 480, 512, 640, 768, 896, 1024, 2000}) {
    for (const Square squares : {boundary - 1, boundary, boundary + 1}) {
      for (int variant = 0; variant < 6; ++variant) {
        const Rules rules = {Die(), static_cast<Square>(variant % 2),
                             static_cast<Overshoot>(variant / 2)};
        known.add(Board(squares, {}, rules));
        for (std::uint64_t index = 0; index < 3; ++index) {
          known.add(generate({.squares = squares, .rules = rules}, index));
        }
      }
    }
  }
  known.check_every_solver();
}

TEST(Variants, AgreeWithTheReferenceOnSumsOfDice) {
  KnownAnswers known;
  for (const char* die : {"3d6", "10d6", "20d2", "2d32", "64d1", "5d13"}) {
    for (const Overshoot overshoot : {Overshoot::stay, Overshoot::win, Overshoot::bounce}) {
      for (const Square squares : {30, 100, 128, 300}) {
        known.add(generate({.squares = squares, .rules = {Die::parse(die), 1, overshoot}}, 0));
      }
    }
  }
  known.check_every_solver();
}

TEST(Variants, AgreeWithTheReferenceOnLargeBoards) {
  KnownAnswers known;
  for (std::uint64_t index = 0; index < 25; ++index) known.add(awkward_board(index, 5000));
  known.add(generate({.squares = 10'000}, 0));
  known.add(generate({.squares = 2000, .rules = {Die::fair(1000)}}, 0));
  known.add(generate({.squares = 3000, .rules = {Die::parse("5d20"), 0, Overshoot::win}}, 0));
  known.check_every_solver();
}

// Each stretch of five squares can be crossed in two ways, so the count doubles a hundred times.
TEST(Variants, CountShortestPathsPastAMachineWord) {
  std::vector<Jump> jumps;
  for (Square square = 1; square < 500; square += 5) {
    jumps.push_back({square + 1, square + 5});
    jumps.push_back({square + 2, square + 5});
  }
  const Board board(501, jumps, {Die::fair(2)});
  EXPECT_EQ(solve(board, "shortest_paths").text(), "1267650600228229401496703205376");  // 2^100
  KnownAnswers known;
  known.add(board);
  known.check_every_solver();
}

// A board whose shortest games number the product of `factors`: one room for each, crossed by that
// many of the six rolls. The others fall to the start.
Board rooms_crossed_in(const std::vector<Roll>& factors) {
  std::vector<Jump> jumps;
  Square room = 1;
  for (const Roll ways : factors) {
    for (Roll roll = 1; roll <= 6; ++roll)
      jumps.push_back({room + roll, roll <= ways ? room + 7 : 1});
    room += 7;
  }
  return {room, jumps};
}

TEST(Variants, CountShortestPathsAroundEachPointOfSaturation) {
  KnownAnswers known;
  for (const std::size_t bits :
       {7, 8, 9, 15, 16, 17, 19, 20, 21, 24, 25, 26, 31, 32, 47, 48, 49, 61, 62, 63, 64}) {
    std::vector<Roll> factors(bits, 2);
    EXPECT_EQ(solve(rooms_crossed_in(factors), "shortest_paths"), wide_value(WideCount{1} << bits));
    known.add(rooms_crossed_in(factors));
    factors.back() = 3;
    known.add(rooms_crossed_in(factors));
  }
  known.check_every_solver();
}

// Sweeps hold 25 moves and 2^44 games, and need one for each snake on the way.
TEST(Variants, CountShortestPathsOfDeepSmallBoards) {
  KnownAnswers known;
  for (const std::size_t rooms : {16, 17, 18, 24, 25, 26}) {
    for (const Roll ways : {3, 5, 6}) known.add(rooms_crossed_in(std::vector<Roll>(rooms, ways)));
  }
  for (const Square rooms : {2, 5, 24, 26}) {
    // From the highest room, a snake leads to each next one down, and a ladder from the last.
    std::vector<Jump> jumps;
    for (Square room = 0; room < rooms; ++room) {
      const Square floor = 1 + 7 * room;
      const Square next = room == 0 ? 7 * rooms - 6 : room == 1 ? 7 * rooms + 1 : floor - 7;
      for (Roll roll = 1; roll <= 6; ++roll) jumps.push_back({floor + roll, roll <= 2 ? next : 1});
    }
    const Board board(7 * rooms + 1, jumps);
    EXPECT_EQ(solve(board, "shortest_paths"), Value::integer(std::int64_t{1} << rooms));
    known.add(board);
  }
  known.check_every_solver();
}

// Whole batches, in which a few boards saturate or cannot be finished and the rest go on.
TEST(Variants, AgreeWithTheReferenceOnWhatRunsDraw) {
  BoardBatch batch;
  for (const char* generator : {"uniform", "leetcode", "adversarial"}) {
    for (const Rules& rules :
         {Rules(), Rules{.die = {}, .start = 37, .overshoot = Overshoot::bounce},
          Rules{.die = {}, .start = 0, .overshoot = Overshoot::win, .enter = {1, 6}}}) {
      make_generator({.generator = generator, .squares = 100, .rules = rules})
          ->add_boards(0, 70, batch);
      make_generator({.generator = generator, .squares = 3000, .rules = rules})
          ->add_boards(0, 2, batch);
    }
  }
  make_generator({"uniform", 121, {{"ladders", "2"}, {"snakes", "2"}}})->add_boards(0, 70, batch);
  KnownAnswers known;
  for (const BoardView& board : batch.boards()) known.add(board);
  known.check_every_solver();
}

// With no jumps the count grows by a bit a square, past one limb and two, of each width.
TEST(Paths, AreExactOnEitherSideOfEachLimb) {
  KnownAnswers known;
  for (const Roll faces : {1, 2, 6, 7, 8, 31, 32}) {
    for (Square squares = 55; squares <= 135; ++squares)
      known.add(Board(squares, {}, {Die::fair(faces)}));
  }
  known.check_every_solver();
}

TEST(Paths, AreTheSameInLanesAsInGmpOnTheLargestBoardsThatFit) {
  BoardBatch batch;
  const Rules rules = {
      .die = Die::fair(32), .start = 0, .overshoot = Overshoot::win, .enter = {1, 2, 31, 32}};
  for (const Rules& own : {Rules(), rules}) {
    make_generator({.squares = 16'000, .rules = own})->add_boards(0, 2, batch);
  }
  ASSERT_TRUE(fits_path_lanes(batch.boards().back()));
  Answers answers = make_answers({&find_metric("paths")});
  solve_boards(batch.boards(), answers, kernel_solver("paths", "limb-lanes"));
  for (std::size_t i = 0; i < batch.size(); ++i)
    EXPECT_EQ(answers[0][i], count_paths(batch.boards()[i])) << i;
}

// Walls of six jumps come every few hundred squares, and behind each only ladders' counts go on.
TEST(Log10Paths, CrossesWallsInBlocks) {
  for (const char* ladders : {"1%", "20%"}) {
    for (std::uint64_t index = 0; index < 10; ++index) {
      const Board board =
          generate({"uniform", 30'000, {{"ladders", ladders}, {"snakes", "25%"}}}, index);
      EXPECT_EQ(log10_paths_in_blocks(board), log10_paths(board)) << ladders << ' ' << index;
    }
  }
}

TEST(Log10Paths, HasTheSameBitsInLanesAsInScalarCode) {
  test::on_every_vector_target([] {
    test::for_awkward_boards(200, 2000, [](const Board& board) {
      if (!fits_path_lanes(board)) return;
      EXPECT_EQ(solve(board, "log10_paths"), Value::real(log10_paths(board)));
    });
  });
}

TEST(Log10Paths, HoldsTheLargestCountsThatFitLanes) {
  for (const Square squares : {2000, 2001, 3000, 3001, 16'000}) {
    const Board board(squares, {}, {Die::fair(32), 0, Overshoot::win});
    ASSERT_TRUE(fits_path_lanes(board));
    EXPECT_EQ(solve(board, "log10_paths"), Value::real(log10_paths(board))) << squares;
  }
}

// Some have walls, and a small board's count is scaled away with its large neighbours'.
TEST(Log10Paths, IsTheSameWhicheverBoardsShareAVector) {
  BoardBatch batch;
  for (std::uint64_t index = 0; index < 90; ++index) {
    const Square squares = index % 7 == 0 ? 100 : 1900 + 157 * index;
    batch.add(generate({"uniform", squares, {{"snakes", index % 2 == 0 ? "10%" : "20%"}}}, index));
  }
  test::on_every_vector_target([&] {
    Answers answers = make_answers({&find_metric("log10_paths")});
    solve_boards(batch.boards(), answers, kernel_solver("log10_paths", "lanes"));
    for (std::size_t i = 0; i < batch.size(); ++i) {
      EXPECT_EQ(answers[0][i], Value::real(log10_paths(batch.boards()[i]))) << i;
    }
  });
}

TEST(Log10Paths, KeepsASmallCountAmongHugeOnes) {
  // Two ways up the ladder; past the wall, 2^4000 others that cannot be reached.
  std::vector<Jump> jumps = {{3, 5000}};
  for (Square square = 4; square < 10; ++square) jumps.push_back({square, 1});
  EXPECT_EQ(solve(Board(5000, jumps), "log10_paths").text(), "0.301029995664");
}

TEST(Log10Paths, IsTheLogarithmOfTheExactCount) {
  const Board board = generate({.squares = 40'000}, 1);
  const std::string digits = solve(board, "paths").text();
  const double expected = std::log10(std::stod("0." + digits.substr(0, 17))) + digits.size();
  EXPECT_NEAR(solve(board, "log10_paths").approximate(), expected, 1e-10);
}

}  // namespace
}  // namespace ladders
