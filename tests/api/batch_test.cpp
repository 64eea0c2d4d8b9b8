#include "ladders/batch.hpp"

#include <gmock/gmock.h>
#include <tbb/global_control.h>

#include <cmath>

#include "engine/metrics.hpp"
#include "generators/awkward_boards.hpp"
#include "generators/generator.hpp"
#include "ladders/compare.hpp"
#include "ladders/io.hpp"
#include "ladders/solver.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Board> listed(const Boards& boards) { return {boards.begin(), boards.end()}; }

// Of many sizes and rules, with squares on both sides of each width of storage.
std::vector<Board> mixed_boards() {
  std::vector<Board> boards;
  for (std::uint64_t index = 0; index < 200; ++index) boards.push_back(awkward_board(index, 300));
  for (const Square squares : {255U, 256U, 65535U, 65536U}) {
    boards.emplace_back(squares, std::vector<Jump>{{2, squares}, {squares - 1, 1}});
  }
  boards.emplace_back(30, std::vector<Jump>{{3, 22}}, Rules{}, 10);
  return boards;
}

TEST(Boards, GivesBackWhatItWasGiven) {
  const std::vector<Board> given = mixed_boards();
  Boards boards(given);
  EXPECT_EQ(listed(boards), given);
  std::vector<Board> visited;
  boards.for_each([&](const BoardView& board) { visited.emplace_back(board); });
  EXPECT_EQ(visited, given);
  boards.append(boards, 198, 7);
  EXPECT_EQ(boards.size(), 212U);
  EXPECT_EQ(boards[211], given[204]);
  EXPECT_EQ(listed(Boards(boards)), listed(boards));
  EXPECT_THROW(boards[212], InputError);
  EXPECT_THROW(boards.append(boards, 2, SIZE_MAX), InputError);
}

TEST(Boards, ChecksWhatIsAdded) {
  Boards boards;
  const Jump jumps[] = {{3, 8}, {8, 12}, {5, 5}};
  EXPECT_THROW(boards.add(10, jumps), InputError);
  EXPECT_TRUE(boards.empty());
  boards.add(12, jumps, {.die = {}, .chains = Chains::follow});
  EXPECT_THAT(boards[0].jumps(), ElementsAre(Jump{3, 12}, Jump{8, 12}));
}

TEST(Batch, GeneratesTheBoardsOfEveryGenerator) {
  for (const GeneratorKind& kind : generator_kinds()) {
    const Recipe recipe = {std::string(kind.name), kind.needs_size ? 16U : 0U};
    const Boards boards = generate(recipe, 3, 40);
    ASSERT_EQ(boards.size(), 40U);
    for (std::size_t i = 0; i < 40; ++i) EXPECT_EQ(boards[i], generate(recipe, 3 + i)) << kind.name;
  }
  EXPECT_THAT(
      [] {
        generate({"exhaustive", 9}, 200, 11);
      },
      ThrowsMessage<InputError>(HasSubstr("only 210 boards")));
}

TEST(Batch, GivesTheSameAtAnyThreadCountAndSetsNothingForTheProcess) {
  const Recipe recipe = {.squares = 100, .seed = 3};
  const auto parallelism = [] {
    return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  };
  const std::size_t before = parallelism();
  const BatchOptions many = {.threads = 7, .should_stop = [&] { return parallelism() != before; }};
  const Boards boards = generate(recipe, 0, 70'000, many);
  const MetricColumn moves = solve(boards, {"min_moves"}, many).front();
  const MetricColumn alone = solve(generate(recipe, 0, 70'000), {"min_moves"}).front();
  EXPECT_TRUE(std::equal(moves.integers().begin(), moves.integers().end(), alone.integers().begin(),
                         alone.integers().end()));
  EXPECT_EQ(moves[69'999], solve(generate(recipe, 69'999), "min_moves"));
}

TEST(Batch, SolvesEveryMetricAsOneBoardIsSolved) {
  std::vector<Board> given = mixed_boards();
  std::erase_if(given, [](const Board& board) { return board.squares() > 120; });
  std::vector<std::string> names;
  for (const Metric& metric : all_metrics()) names.emplace_back(metric.name);
  const std::vector<MetricColumn> columns = solve(Boards(given), names, {.threads = 2});
  ASSERT_EQ(columns.size(), names.size());
  for (const MetricColumn& column : columns) {
    for (std::size_t i = 0; i < given.size(); ++i) {
      EXPECT_EQ(column[i].text(), solve(given[i], column.metric()).text()) << column.metric() << i;
    }
  }
}

TEST(Batch, GivesAColumnForEachName) {
  const auto columns = solve(generate({.squares = 16}, 0, 2), {"paths", "paths", "min_moves"});
  ASSERT_EQ(columns.size(), 3U);
  EXPECT_EQ(columns[1].metric() + " " + columns[2].metric(), "paths min_moves");
}

TEST(Batch, NeverPassesOffACountThatDoesNotFit) {
  const std::vector<Board> given = {{4, {}}, {100, {}}, {max_squares, {}}};
  const MetricColumn paths = solve(Boards(given), {"paths"}).front();
  EXPECT_FALSE(paths.fits_integers());
  EXPECT_THROW(paths.integers(), InputError);
  EXPECT_THROW(paths.reals(), InputError);
  EXPECT_EQ(paths[0].as_integer(), 4);
  EXPECT_THROW(paths[1].as_integer(), InputError);
  EXPECT_THROW(paths[2].as_integer(), InputError);
  EXPECT_THAT(paths.notes(), ElementsAre(HasSubstr("log10_paths")));
  EXPECT_EQ(Value::real(32).as_integer(), 32);
  EXPECT_THROW(Value::real(32.5).as_integer(), InputError);
}

TEST(Batch, StopsOnRequest) {
  const BatchOptions stop = {.threads = 2, .should_stop = [] { return true; }};
  EXPECT_THROW(generate({.squares = 100}, 0, 10'000'000, stop), Stopped);
  const Boards boards = generate({.squares = 100}, 0, 10);
  EXPECT_THROW(solve(boards, {"min_moves"}, stop), Stopped);
  const Workspace here;
  EXPECT_THROW(write_boards(here.path() / "a.jsonl", boards, "", stop), Stopped);
  EXPECT_FALSE(here.has("a.jsonl"));
}

TEST(Batch, TellsOfItsProgress) {
  std::vector<Progress> news;
  const BatchOptions watch = {.threads = 2,
                              .progress = [&](const Progress& now) { news.push_back(now); }};
  const auto expect_all_done = [&] {
    ASSERT_GT(news.size(), 1U);
    EXPECT_LT(news.front().done, news.back().done);
    EXPECT_EQ(news.back().done, 33'000U);
    EXPECT_EQ(news.back().share, 1.0);
    news.clear();
  };
  const Recipe sparse = {.squares = 100, .parameters = {{"ladders", "1"}, {"snakes", "1"}}};
  const Boards boards = generate(sparse, 0, 33'000, watch);
  expect_all_done();
  solve(boards, {"min_moves", "shortest_paths"}, watch);
  expect_all_done();
  const Workspace here;
  write_boards(here.path() / "a.jsonl", boards);
  BoardReader reader({here.path() / "a.jsonl"}, {}, watch);
  reader.read(10);
  reader.read();
  expect_all_done();
}

TEST(Batch, ReadsInChunksWhatItWrote) {
  const Workspace here;
  const std::string path = here.path() / "a.jsonl.zst";
  Boards boards = generate({"judge"}, 0, 50);
  boards.append(generate({.squares = 16}, 0, 9000));
  write_boards(path, boards);
  BoardReader reader({path}, {}, {.threads = 2});
  Boards again;
  for (const std::size_t most : {1, 7, 5000, 4000}) {
    const Boards chunk = reader.read(most);
    EXPECT_EQ(chunk.size(), most);
    again.append(chunk);
  }
  again.append(reader.read());
  EXPECT_TRUE(reader.read().empty());
  EXPECT_TRUE(listed(again) == listed(boards));
  EXPECT_NE(boards.tag(12), "");
  EXPECT_EQ(again.tag(12), boards.tag(12));
  EXPECT_EQ(BoardReader({path}, {.rules = {{"die", "4"}}}).read(1)[0].rules().die, Die::fair(4));
}

TEST(Batch, ComparesASolverOfManyBoards) {
  const auto right = [](std::span<const BoardView> boards, std::span<Value> answers) {
    for (std::size_t i = 0; i < boards.size(); ++i) answers[i] = solve(boards[i], "min_moves");
  };
  const auto whole = [](std::span<const BoardView> boards, std::span<std::int64_t> answers) {
    for (std::size_t i = 0; i < boards.size(); ++i) {
      answers[i] = solve(boards[i], "min_moves").as_integer();
    }
  };
  const auto wild = [](std::span<const BoardView>, std::span<std::int64_t> answers) {
    answers[0] = -7;
  };
  const Comparison comparison = compare(
      {make_solver("right", "", "min_moves", right), make_solver("whole", "", "min_moves", whole),
       make_solver("wild", "", "min_moves", wild)},
      listed(generate({.squares = 36}, 0, 20)), {.timing = false, .shrink_seconds = 0.01});
  EXPECT_EQ(comparison.standings[0].verdict, Verdict::ok);
  EXPECT_EQ(comparison.standings[1].verdict, Verdict::ok);
  EXPECT_EQ(comparison.standings[2].verdict, Verdict::wrong);
}

}  // namespace
}  // namespace ladders::test
