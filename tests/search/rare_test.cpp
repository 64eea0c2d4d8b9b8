#include "ladders/rare.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "engine/metrics.hpp"
#include "engine/solving.hpp"
#include "generators/generator.hpp"

namespace ladders::test {
namespace {

// How many of 20 seeds give an interval that holds the share. Each makes one round.
int seeds_that_cover(RareRequest request, double share) {
  request.precision = 1;
  request.steps = 300'000;  // The fewest boards in a replica.
  int covered = 0;
  for (request.recipe.seed = 0; request.recipe.seed < 20; ++request.recipe.seed) {
    const RareShare last = rare(request).tail.back();
    if (last.ci95_low <= Value::real(share) && Value::real(share) <= last.ci95_high) ++covered;
  }
  return covered;
}

TEST(Rare, IntervalsCoverTheTailsOfAWholeFamily) {
  const RareRequest upper = parse_rare({{"squares", "16"},
                                        {"ladders", "1"},
                                        {"snakes", "1"},
                                        {"die", "3"},
                                        {"at-least", "min_moves=6"}});
  RareRequest lower = upper;
  lower.side = RareRequest::Side::at_most;
  lower.value = 2;
  Recipe family = upper.recipe;
  family.generator = "exhaustive";
  const auto generator = make_generator(family);
  BoardBatch all;
  generator->add_boards(0, generator->facts().family_size.value_or(0), all);
  Answers answers = make_answers({&find_metric("min_moves")});
  solve_boards(all.boards(), answers);
  const auto share_between = [&](std::int64_t low, std::int64_t high) {
    const auto is_in = [&](std::int64_t moves) { return moves >= low && moves <= high; };
    return static_cast<double>(std::ranges::count_if(answers[0].integers(), is_in)) /
           static_cast<double>(all.size());
  };
  EXPECT_GE(seeds_that_cover(upper, share_between(6, 99)), 16);
  EXPECT_GE(seeds_that_cover(lower, share_between(0, 2)), 16);
}

// Each of squares 28 and 29 is a snake's head if it holds a jump and that goes down.
TEST(Rare, IntervalsCoverAClosedFormForLeetcode) {
  const RareRequest request =
      parse_rare({{"squares", "30"}, {"generator", "leetcode"}, {"at-least", "late_snakes=2"}});
  EXPECT_GE(seeds_that_cover(request, 0.2 * 27 / 29 * 0.2 * 28 / 29), 16);
}

TEST(Rare, MeasuresThreeBoardsInABillion) {
  const RareResult result = rare(parse_rare({{"size", "10"},
                                             {"at-least", "late_snakes=9"},
                                             {"steps", "1200k"},
                                             {"precision", "1"},
                                             {"count", "20"}}));
  EXPECT_LT(result.tail.back().ci95_low, Value::real(3.2535525e-9));
  EXPECT_GT(result.tail.back().ci95_high, Value::real(3.2535525e-9));
  std::set<std::vector<Jump>> different;
  for (const Design& design : result.designs) {
    EXPECT_GE(solve(design.board, "late_snakes"), Value::integer(9));
    different.insert(design.board.jumps());
  }
  EXPECT_EQ(different.size(), 20U);
}

TEST(Rare, StoppedAtOnceKnowsNothing) {
  const RareResult result = rare(parse_rare({{"size", "10"}, {"at-least", "min_moves=19"}}),
                                 {.should_stop = [] { return true; }});
  EXPECT_TRUE(result.was_stopped);
  EXPECT_EQ(result.tail.back().share.kind(), Value::Kind::empty);
}

// The budget covers the first draw and no stage.
TEST(Rare, CutShortGivesTheSharesOfTheBoardsAtHand) {
  const RareResult result =
      rare(parse_rare({{"size", "10"}, {"at-least", "min_moves=7"}, {"steps", "1000"}}));
  const RareShare& last = result.tail.back();
  EXPECT_LT(last.ci95_low, Value::real(0.119));  // By plain sampling.
  EXPECT_GT(last.ci95_high, Value::real(0.119));
  EXPECT_EQ(result.designs.size(), 1U);
}

// Nearly every board ties at 1, so no cut leads towards the unsolvable ones.
TEST(Rare, IntervalsCoverAShareThatFewReplicasFind) {
  RareRequest request = parse_rare(
      {{"size", "6"}, {"snakes", "6"}, {"at-most", "finish_probability=0"}, {"steps", "500k"}});
  const Value share = Value::real(1.12e-4);  // Of 30 million plain boards.
  int reached = 0;
  for (request.recipe.seed = 1; request.recipe.seed <= 8; ++request.recipe.seed) {
    const RareShare last = rare(request).tail.back();
    if (!last.share.is_measured()) continue;
    ++reached;
    EXPECT_GT(last.ci95_high, share) << request.recipe.seed;
  }
  EXPECT_GT(reached, 1);
}

TEST(Rare, AsksForTheEndBetweenBoards) {
  int asked = 0;
  const RareResult result = rare(parse_rare({{"size", "10"}, {"at-least", "min_moves=19"}}),
                                 {.should_stop = [&] { return ++asked > 2; }});
  EXPECT_EQ(result.steps, 1U);
}

TEST(Rare, StoppedAnywhereGivesBoardsThatReachTheValue) {
  const RareRequest request =
      parse_rare({{"size", "10"}, {"at-least", "min_moves=9"}, {"steps", "1M"}, {"count", "1000"}});
  for (const int patience : {200, 301, 402, 503}) {
    int asked = 0;
    const RareResult result = rare(request, {.should_stop = [&] { return ++asked > patience; }});
    EXPECT_TRUE(result.was_stopped);
    EXPECT_FALSE(result.designs.empty());
    for (const Design& design : result.designs) {
      EXPECT_GE(solve(design.board, "min_moves"), Value::integer(9));
    }
  }
}

TEST(Rare, GoesOnUntilItHasTheBoardsAskedFor) {
  const RareResult result = rare(parse_rare(
      {{"size", "10"}, {"at-least", "min_moves=5"}, {"steps", "300k"}, {"count", "1000"}}));
  EXPECT_EQ(result.designs.size(), 1000U);
}

TEST(Rare, CountsFallToZeroByRoundFactors) {
  const RareResult result =
      rare(parse_rare({{"size", "6"}, {"at-most", "paths=0"}, {"steps", "1000"}}));
  std::vector<std::string> values;
  for (const RareShare& row : result.tail) values.push_back(row.value.text());
  EXPECT_THAT(values, testing::IsSupersetOf({"100000000", "1000", "5", "2", "1", "0"}));
}

TEST(SearchRequests, ThoseThatContradictThemselvesAreRefused) {
  const SearchRequest good = parse_search({{"size", "6"}, {"maximize", "paths"}, {"steps", "16"}});
  SearchRequest bad = good;
  bad.aim.target = Value::real(3);
  EXPECT_THROW(search(bad), InputError);
  bad = good;
  bad.time_limit = -1;
  EXPECT_THROW(search(bad), InputError);
  bad = good;
  bad.where = "min_moves>99";
  EXPECT_THROW(search(bad, {.should_stop = [] { return true; }}), Stopped);
  EXPECT_THAT(
      [] {
        parse_search({{"size", "6"}, {"maximise", "paths"}});
      },
      testing::ThrowsMessage<InputError>(testing::HasSubstr("'maximize'")));
}

}  // namespace
}  // namespace ladders::test
