#include "engine/own_metrics.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "engine/filter.hpp"
#include "engine/solving.hpp"

namespace ladders {
namespace {

// Of a board of 13 squares with no jumps, unless another is given: min_moves is 2.
Value defined_as(const std::string& expression, const Board& board = Board(13, {})) {
  const OwnMetrics own({"two=min_moves", "x=" + expression});
  Answers answers = make_answers({&own.find("x")});
  const BoardView view = board;
  solve_boards({&view, 1}, answers);
  return answers[0][0];
}

Board walled_board() { return {20, {{8, 2}, {9, 2}, {10, 2}, {11, 2}, {12, 2}, {13, 2}}}; }

TEST(Definitions, FollowTheUsualArithmetic) {
  const std::map<std::string, std::string> results = {
      {"1+two*3", "7"},        {"(1+two)*3", "9"},         {"10-two-3", "5"},
      {"12/two/3", "2"},       {"-two^2", "-4"},           {"two^3^2", "512"},
      {"two^-1", "0.5"},       {"(-two)^3", "-8"},         {"two-3", "-1"},
      {"two*-1", "-2"},        {"abs(two-squares)", "11"}, {"min(5,two,3)", "2"},
      {"MAX(-1, -two)", "-1"}, {"log10(500*two)", "3"},    {"1e-3*two+1k", "1000.002"},
      {"-(two-2)", "0"},       {"10^400*two", "2e+400"},   {"log10(two^1e6)", "301029.995664"}};
  for (const auto& [expression, text] : results) {
    EXPECT_EQ(defined_as(expression).text(), text) << expression;
  }
  for (const double exponent : {0.5, 0.3, -7.25, 100.1}) {
    EXPECT_NEAR(
        defined_as("squares^" + std::to_string(exponent)).approximate() / std::pow(13, exponent), 1,
        1e-13);
  }
}

TEST(Definitions, AreEmptyWhereAMetricHasNoValueOrAStepIsNotFinite) {
  for (const char* expression : {"1/(two-2)", "log10(two-2)", "log10(-two)", "(-two)^0.5",
                                 "min(two/0,1)", "two+inf", "two^two^99", "two^1e6"}) {
    EXPECT_EQ(defined_as(expression).text(), "") << expression;
  }
  for (const char* expression : {"min_moves", "two*0", "max(expected_moves,1)", "-log10_paths"}) {
    EXPECT_EQ(defined_as(expression, walled_board()).text(), "") << expression;
  }
}

TEST(Definitions, TakeCountsPastTheRangeOfADouble) {
  const Board large(2000, {});
  const double logarithm = solve(large, "log10_paths").approximate();
  ASSERT_GT(logarithm, 400);
  EXPECT_NEAR(defined_as("log10(paths)", large).approximate(), logarithm, 1e-10);
  EXPECT_EQ(defined_as("(paths+paths)/paths", large).text(), "2");
}

TEST(Definitions, SayWhatIsWrong) {
  const std::map<std::string, std::string> faults = {
      {"x", "reads like"},          {"x=", "reads like"},
      {"x=x+1", "unknown metric"},  {"x=1;X=2", "is taken"},
      {"paths=1", "is taken"},      {"all=1", "is taken"},
      {"a,b=1", "cannot name"},     {"x=sqrt(2)", "unknown function"},
      {"x=min(1)", "expected ','"}, {"x=abs(1,2)", "expected ')'"},
      {"x=paths>1", "found '>'"},   {"x=" + std::string(9999, '-'), "past the limit"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { OwnMetrics().define({fault.first}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(fault.second)));
  }
}

TEST(Definitions, ShareTheLanguageOfConditions) {
  BoardBatch batch;
  batch.add(Board(13, {}));
  batch.add(walled_board());
  const auto rows = [&](std::string_view text) {
    return Filter::parse(text, OwnMetrics({"half=min_moves/2"})).passing_rows(batch);
  };
  EXPECT_THAT(rows("(min_moves)<5"), testing::ElementsAre(0, 1));
  EXPECT_THAT(rows("min_moves+0<5"), testing::ElementsAre(0));
  EXPECT_THAT(rows("((half+1)*2=4 or snakes>9) and min_moves/6=1/3"), testing::ElementsAre(0));
}

}  // namespace
}  // namespace ladders
