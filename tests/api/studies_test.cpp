// Metrics, paths, analysis and search, through the public headers alone.
#include <gmock/gmock.h>

#include <atomic>
#include <cmath>
#include <thread>

#include "ladders/analysis.hpp"
#include "ladders/metrics.hpp"
#include "ladders/paths.hpp"
#include "ladders/search.hpp"
#include "ladders/solver.hpp"

namespace ladders::test {
namespace {

Controls stopping_at_once() {
  return {.should_stop = [] { return true; }};
}

// Every roll ends the game with chance 1/2, so its length is geometric.
Board coin_game() { return {2, {}, {.die = Die::fair(2)}}; }

TEST(MetricLists, CanBeStoppedBetweenMetrics) {
  EXPECT_THROW(solve_metrics(coin_game(), "paths", stopping_at_once()), Stopped);
  int asked = 0;
  const Controls second_time = {.should_stop = [&] { return ++asked == 2; }};
  EXPECT_THROW(solve_metrics(coin_game(), "min_moves,paths", second_time), Stopped);
}

TEST(MetricLists, SpellOutGroupsAndDropRepeats) {
  const std::vector<MetricInfo> listed = list_metrics("late_snakes, paths,features,median_moves");
  ASSERT_EQ(listed.size(), 7);
  EXPECT_EQ(listed[0].kind, MetricInfo::Kind::integer);
  EXPECT_EQ(listed[1].kind, MetricInfo::Kind::big_integer);
  EXPECT_EQ(listed[2].name, "ladder_length");
  EXPECT_EQ(listed[6].kind, MetricInfo::Kind::real);
  EXPECT_THROW(list_metrics("path"), InputError);
}

TEST(MetricLists, GiveWhatEachMetricGivesAlone) {
  const Board board = generate({.squares = 100}, 3);
  const std::vector<MetricValue> figures = solve_metrics(board, "all,expected_turns,features");
  EXPECT_EQ(figures.size(), builtin_metrics().size());
  for (const auto& [metric, value] : figures) EXPECT_EQ(value.text(), solve(board, metric).text());
}

TEST(PathCursor, WalksTheCompositionsOfAnEmptyBoardInOrder) {
  const auto rolls_of = [](const PathOptions& options) {
    std::vector<std::string> paths;
    for (PathCursor cursor(Board(5, {}, {.die = Die::fair(2)}), options); cursor.next();) {
      std::string rolls = paths.empty() ? "" : paths.back().substr(0, cursor.shared_moves());
      for (const Move& move : cursor.path().subspan(rolls.size()))
        rolls += std::to_string(move.roll);
      paths.push_back(rolls);
    }
    return paths;
  };
  EXPECT_THAT(rolls_of({}), testing::ElementsAre("1111", "112", "121", "211", "22"));
  EXPECT_THAT(rolls_of({.limit = 2}), testing::ElementsAre("1111", "112"));
  EXPECT_THAT(rolls_of({PathKind::shortest}), testing::ElementsAre("22"));
}

TEST(PathListing, IsCountedWrittenAndStopped) {
  const Board board(3, {});
  std::string text;
  EXPECT_EQ(list_paths(board, {}, [&](std::string_view lines) { text += lines; }), 2);
  EXPECT_EQ(text, "1+1->2 2+1->3\n1+2->3\n");
  EXPECT_EQ(path_count(board), Value::integer(2));
  EXPECT_EQ(path_count(board, PathKind::shortest), Value::integer(1));
  EXPECT_THROW(list_paths(
                   Board(100, {}), {}, [](std::string_view) {}, stopping_at_once()),
               Stopped);
}

TEST(Analyze, GivesTheFiguresOfAGeometricGame) {
  const Analysis analysis = analyze(coin_game(), {.players = 2, .exact = true});
  EXPECT_EQ(analysis.exact_expected_moves, "2");
  EXPECT_EQ(analysis.mode, Value::integer(1));
  EXPECT_THAT(analysis.race.value_or(Race()).win_chances,
              testing::Pointwise(testing::DoubleNear(1e-9), {2 / 3.0, 1 / 3.0}));
  const LengthHistogram lengths = analysis.lengths.value_or(LengthHistogram());
  ASSERT_EQ(lengths.bins.size(), 7);  // Seven moves end 99% of games.
  for (const LengthHistogram::Bin& bin : lengths.bins) {
    EXPECT_EQ(bin.first, bin.last);
    EXPECT_NEAR(bin.chance, std::pow(0.5, bin.last.approximate()), 1e-12);
  }
  EXPECT_NEAR(lengths.more, 1 / 128.0, 1e-12);
  EXPECT_THROW(analyze(coin_game(), {.players = 0}), InputError);
}

TEST(Analyze, TabulatesRowByRow) {
  std::vector<double> chances;
  const auto visit = [&](std::span<const TableEntry> row) {
    EXPECT_EQ(row.size(), analysis_table("lengths").columns.size());
    chances.push_back(std::get<Value>(row[1]).approximate());
  };
  tabulate(coin_game(), "lengths", visit, {.last_move = 3});
  EXPECT_THAT(chances, testing::ElementsAre(0.5, 0.25, 0.125));
  EXPECT_THROW(tabulate(coin_game(), "length", visit), InputError);
}

TEST(Analyze, ReportsProgressAndLeavesNoTraceWhenStopped) {
  const Board board = generate({.squares = 900}, 0);
  const Value median = solve(board, "median_moves");
  int reports = 0;
  analyze(board, {},
          {.progress = [&](const Progress& news) { reports += news.work.empty() ? 0 : 1; }});
  EXPECT_GT(reports, 0);
  EXPECT_THROW(analyze(board, {}, stopping_at_once()), Stopped);
  EXPECT_THROW(solve_metrics(board, "all", stopping_at_once()), Stopped);
  EXPECT_EQ(solve(board, "median_moves"), median);
}

TEST(SearchOptions, GiveTheSameBoardsAsATypedRequest) {
  const SearchResult typed = search({.recipe = {.squares = 64, .seed = 3},
                                     .aim = {"min_moves", SearchAim::Kind::minimize},
                                     .where = "paths>0",
                                     .steps = 500});
  // A family far too large to list, whose shape a search can still keep to.
  const SearchResult parsed = search(parse_search({{"size", "8"},
                                                   {"seed", "3"},
                                                   {"generator", "exhaustive"},
                                                   {"minimize", "min_moves"},
                                                   {"where", "paths>0"},
                                                   {"steps", "500"}}),
                                     {.threads = 0});
  EXPECT_EQ(parsed.designs.at(0).board, typed.designs.at(0).board);
  EXPECT_THAT(parsed.metrics, testing::ElementsAre("min_moves", "paths"));
}

TEST(SearchOptions, ChangeTheRulesOfAnOrigin) {
  const SearchRequest request = parse_search(
      {{"target", "min_moves = 4"}, {"die", "4"}, {"keep", "3"}, {"max-changes", "1"}}, [] {
        return Board(30, {{3, 22}, {27, 5}});
      });
  EXPECT_EQ(request.aim.target, Value::integer(4));
  const SearchOrigin origin = request.origin.value_or(SearchOrigin{coin_game()});
  EXPECT_EQ(origin.board, Board(30, {{3, 22}, {27, 5}}, {.die = Die::fair(4)}));
  EXPECT_EQ(origin.max_changes, 1);
  EXPECT_THAT(origin.keep, testing::ElementsAre(3));
}

TEST(SearchOptions, AreRefusedIfTheyMakeNoSense) {
  EXPECT_THROW(parse_search({{"size", "8"}}), InputError);
  EXPECT_THROW(parse_search({{"size", "8"}, {"maximize", "paths"}, {"keep", "3"}}), InputError);
  EXPECT_THROW(parse_search({{"size", "8"}, {"maximize", "paths"}, {"where", ""}}), InputError);
  EXPECT_THROW(parse_search({{"size", "8"}, {"maximize", "paths"}}, coin_game), InputError);
  EXPECT_THROW(search({.recipe = {.squares = 64}, .aim = {"paths", SearchAim::Kind::target}}),
               InputError);
}

TEST(SearchControls, AreAskedByOneThreadAtATimeAndLeaveTheBestSoFar) {
  std::atomic<int> asking = 0;
  std::atomic<int> asked = 0;
  const auto should_stop = [&] {
    EXPECT_EQ(++asking, 1);
    std::this_thread::yield();
    --asking;
    return ++asked == 100;  // Saying so once is enough.
  };
  const SearchResult result = search(
      {.recipe = {.squares = 64}, .aim = {"min_moves"}, .steps = UINT64_MAX}, {4, should_stop});
  EXPECT_TRUE(result.was_stopped);
  EXPECT_EQ(result.designs.at(0).answers[0], solve(result.designs[0].board, "min_moves"));
}

}  // namespace
}  // namespace ladders::test
