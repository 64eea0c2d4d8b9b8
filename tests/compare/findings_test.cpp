// Made-up timings, so that nothing here depends on the machine.
#include "compare/results/findings.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace ladders::comparing {
namespace {

void add_cell(Results& results, Square squares, double nanoseconds, Ratio ratio = {}) {
  SolverResult result;
  result.solver = "mine";
  result.verdict = Verdict::ok;
  result.speed = Speed{nanoseconds, ratio, 1, {}, {}};
  results.cells.push_back({results.cells.size(), "", squares, {result}});
}

TEST(Growth, IsThePowerThatTheTimesFollow) {
  Results results;
  add_cell(results, 100, 7000);
  add_cell(results, 100, 7000);
  EXPECT_THAT(growth_of(results), testing::IsEmpty());
  for (const Square squares : {36, 400, 10'000})
    add_cell(results, squares, 7 * std::pow(squares, 1.5));
  const Growth growth = growth_of(results).at(0);
  EXPECT_NEAR(growth.exponent, 1.5, 1e-9);
  EXPECT_NEAR(growth.nanoseconds_at_one_square, 7, 1e-6);
  EXPECT_EQ(growth.sizes, 4);
}

TEST(Growth, IsFittedForEachCombinationOfTheOtherOptions) {
  Results results;
  for (const Square side : {10, 20, 40}) {
    for (const int power : {1, 2}) {
      add_cell(results, side * side, std::pow(side * side, power));
      results.cells.back().corpus = "--size " + std::to_string(side) + " --pattern " +
                                    (power == 1 ? "deep" : "maze") + " --count " +
                                    std::to_string(900 / side);
    }
  }
  const std::vector<Growth> growth = growth_of(results);
  ASSERT_EQ(growth.size(), 2);
  EXPECT_NEAR(growth[0].exponent, 1, 1e-9);
  EXPECT_NEAR(growth[1].exponent, 2, 1e-9);
  EXPECT_EQ(growth[1].options, "pattern maze");
}

TEST(Slowdowns, NeedTheWholeIntervalAboveTheLimitOrNoRatioAtAll) {
  Results results;
  add_cell(results, 100, 1, {1.2, 1.04, 1.3});
  EXPECT_THAT(slowdowns(results, 0.05), testing::IsEmpty());
  add_cell(results, 400, 1, {1.07, 1.06, 1.08});
  EXPECT_THAT(slowdowns(results, 0.05), testing::ElementsAre(testing::HasSubstr("in cell 1")));
  for (CellResults& cell : results.cells) cell.solvers[0].speed.reset();
  EXPECT_THAT(slowdowns(results, 0.05), testing::ElementsAre(testing::HasSubstr("not be timed")));
}

}  // namespace
}  // namespace ladders::comparing
