#include <gmock/gmock.h>

#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

class RareCommand : public testing::Test, protected Workspace {};

TEST_F(RareCommand, WritesTheSameFilesOnAnyThreads) {
  const std::string command = "ladders rare --size 6 --at-least min_moves=6 --steps 100k --count 3";
  const std::string csv = output_of(command + " --threads 1 -o one");
  output_of(command + " --threads 3 -o three && diff -r one three");
  EXPECT_EQ(read("one/tail.csv"), csv);
  EXPECT_EQ(lines_of(csv).front(), "value,share,ci95_low,ci95_high");
  EXPECT_EQ(csv_rows(csv).back().at("value"), "6");
  const auto boards = csv_rows(output_of("ladders solve one/boards.jsonl --metrics min_moves"));
  ASSERT_EQ(boards.size(), 3U);
  for (const auto& board : boards) EXPECT_GE(std::stoi(board.at("min_moves")), 6);
  EXPECT_THAT(read("one/report.html"), testing::HasSubstr("min_moves of at least 6"));
}

TEST_F(RareCommand, LeavesEmptyWhatItDoesNotReach) {
  const Outcome outcome = run("ladders rare --size 4 --at-least min_moves=9 --steps 30k -o none");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(lines_of(outcome.out).back(), "9,,,");
  EXPECT_THAT(outcome.err, testing::HasSubstr("did not reach"));
}

TEST_F(RareCommand, RefusesWithAReason) {
  write("mine.txt", "");
  const std::pair<const char*, const char*> refusals[] = {
      {"", "--at-least"},
      {"--at-least min_moves", "like"},
      {"--at-least min_moves=6 --generator classic", "uniform and leetcode"},
      {"--at-least min_moves=6 --precision 0", "--precision"},
      {"--at-least min_moves=6 --seed 1,2", "one recipe"},
      {"--at-least min_moves=6 --count 3", "needs -o"},
      {"--at-least min_moves=6 -o .", "other files"}};
  for (const auto& [options, reason] : refusals) {
    const Outcome outcome = run(std::string("ladders rare --size 6 ") + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.err, testing::HasSubstr(reason)) << options;
  }
}

}  // namespace
}  // namespace ladders::test
