// A run with a metric and a generator that are functions.
#include <gmock/gmock.h>

#include "ladders/run.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

Boards one_ladder(std::uint64_t first, std::size_t count,
                  const std::map<std::string, std::string>& parameters) {
  Boards boards;
  for (std::uint64_t number = first; number < first + count; ++number) {
    const auto foot = static_cast<Square>(2 + number % 10);
    const auto length = static_cast<Square>(std::stoi(parameters.at("spread")));
    boards.push_back(Board(40, {{foot, foot + length}}));
  }
  return boards;
}

// It calls back into the library, on the run's own thread.
std::vector<double> moves_saved(const Boards& boards) {
  const MetricColumn moves = solve(boards, {"min_moves"}).front();
  std::vector<double> saved;
  for (const std::int64_t each : moves.integers()) saved.push_back(7 - static_cast<double>(each));
  return saved;
}

class UserCode : public ::testing::Test, protected Workspace {
 protected:
  RunRequest request_into(const std::string& name) const {
    return {.generator = "one_ladder",
            .sweep = {{"spread", "6,18"}},
            .count = 200,
            .metrics = {"saved", "total"},
            .output = path() / name,
            .define = {"total=saved+min_moves"},
            .metric_functions = {{"saved", moves_saved}},
            .generator_function = one_ladder};
  }
};

TEST_F(UserCode, IsSweptAndSummarisedAsOursIs) {
  const RunResult result = ladders::run(request_into("a"), {.threads = 2});
  ASSERT_EQ(result.cell_count(), 2U);
  EXPECT_EQ(result.cell(1).swept.at("spread"), "18");
  EXPECT_EQ(result.cell(1).metrics.at("saved").max.text(), "3");  // 21 squares take 4 moves.
  EXPECT_EQ(result.cell(1).metrics.at("total").min.text(), "7");
  EXPECT_EQ(result.cell(1).metrics.at("total").max.text(), "7");
}

TEST_F(UserCode, ThrowsToTheCallerAndLeavesARunThatNeedsItToResume) {
  RunRequest failing = request_into("a");
  failing.generator_function = [](std::uint64_t first, std::size_t count, const auto& parameters) {
    if (first > 50) throw 42;
    return one_ladder(first, count, parameters);
  };
  EXPECT_THROW(ladders::run(failing), int);
  RunRequest resumed = request_to_resume(path() / "a");
  resumed.generator_function = one_ladder;
  EXPECT_THAT([&] { ladders::run(resumed); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("the metric saved")));
  resumed.metric_functions["saved"] = moves_saved;
  ladders::run(resumed);
  ladders::run(request_into("b"));
  EXPECT_EQ(read("a/boards.csv"), read("b/boards.csv"));
  EXPECT_EQ(read("a/summary.csv"), read("b/summary.csv"));
}

}  // namespace
}  // namespace ladders::test
