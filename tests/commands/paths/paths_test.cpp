#include <gmock/gmock.h>

#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Paths : public testing::Test, public Workspace {
 protected:
  Paths() {
    write("small.json", "[[-3,0,0],[3,0,0],[0,1,0]]");
    write("empty.jsonl", R"({"squares":100,"jumps":[]})");
  }
};

TEST_F(Paths, ListsLowestRollsFirstAndEndsWithTheirNumber) {
  const auto lines = lines_of(output_of("ladders paths small.json"));
  ASSERT_EQ(lines.size(), 35U);
  EXPECT_EQ(lines[0], "1+1^1->3 3+1->4 4+1->5 5+1^3->9");
  EXPECT_EQ(lines[33], "1+5^3->9");
  EXPECT_EQ(lines[34], "34 paths");
}

// Worked by hand. Squares 3 and 5 are snakes' heads, so a piece stands only on 1, 4, 6 and 7.
TEST_F(Paths, GivesTheKnownListing) {
  write("board.jsonl", R"({"squares":7,"jumps":[[2,6],[3,1],[5,4]]})");
  EXPECT_EQ(output_of("ladders paths board.jsonl"),
            "1+1^4->6 6+1->7\n"
            "1+3->4 4+2->6 6+1->7\n"
            "1+3->4 4+3->7\n"
            "1+5->6 6+1->7\n"
            "1+6->7\n"
            "5 paths\n");
}

TEST_F(Paths, LimitsAndCounts) {
  EXPECT_EQ(lines_of(output_of("ladders paths small.json --limit 10")).at(10), "10 of 34 paths");
  EXPECT_EQ(output_of("ladders paths empty.jsonl --count-only"),
            "146239659652348207816448509469\n");
  EXPECT_EQ(output_of("ladders paths empty.jsonl --shortest --count-only"), "969\n");
}

TEST_F(Paths, SkipsToAnyPlaceInTheListing) {
  write("mixed.jsonl", R"({"squares":14,"jumps":[[2,6],[7,3],[9,12]],"die":4})");
  for (const char* options : {"", "--shortest", "--overshoot win", "--start 0 --enter 2",
                              "--shortest --overshoot bounce"}) {
    const std::string command = std::string("ladders paths mixed.jsonl ") + options;
    EXPECT_EQ(output_of(command + " --skip 1 | sed '$d'"), output_of(command + " | sed '1d;$d'"));
  }
  const auto last =
      lines_of(output_of("ladders paths empty.jsonl --skip 146239659652348207816448509468"));
  EXPECT_THAT(last, testing::ElementsAre(testing::EndsWith("91+6->97 97+3->100"),
                                         "1 of 146239659652348207816448509469 paths"));
  EXPECT_EQ(output_of("ladders paths small.json --skip 34"), "0 of 34 paths\n");
}

TEST_F(Paths, SamplesEachWithTheSameChance) {
  auto drawn = lines_of(output_of("ladders paths small.json --sample 3400 --seed 1"));
  drawn.pop_back();
  auto all = lines_of(output_of("ladders paths small.json"));
  all.pop_back();
  double chi_squared = 0;
  for (const std::string& listed : all) {
    const auto excess = static_cast<double>(std::ranges::count(drawn, listed) - 100);
    chi_squared += excess * excess / 100;
  }
  EXPECT_LT(chi_squared, 64);  // The 99.9th percentile for 33 degrees of freedom.
}

TEST_F(Paths, CountsByLength) {
  write("board.jsonl", R"({"squares":7,"jumps":[[2,6],[3,1],[5,4]]})");
  EXPECT_EQ(output_of("ladders paths board.jsonl --by-length"), "moves,paths\n1,1\n2,3\n3,1\n");
  EXPECT_EQ(output_of("ladders paths empty.jsonl --by-length --shortest"), "moves,paths\n17,969\n");
  write("35.jsonl", R"({"squares":35,"jumps":[],"start":0})");
  std::uint64_t total = 0;
  for (const auto& row : csv_rows(output_of("ladders paths 35.jsonl --by-length"))) {
    total += std::stoull(row.at("paths"));
  }
  EXPECT_EQ(total, 13'435'170'943U);
  EXPECT_EQ(output_of("ladders paths 35.jsonl --count-only"), "13435170943\n");
}

TEST_F(Paths, WritesASnakeInAShortestPath) {
  write("snake.jsonl", R"({"squares":100,"jumps":[[2,60],[55,100],[61,50]]})");
  EXPECT_EQ(output_of("ladders paths snake.jsonl --shortest"),
            "1+1^58->60 60+1^-11->50 50+5^45->100\n1 paths\n");
}

TEST_F(Paths, ListsMillionsInFull) {
  write("six.json",
        "[[0,-13,0,0,0,-12],[0,0,0,0,0,0],[0,0,0,11,0,0],[0,-3,10,0,-13,2],"
        "[-10,0,0,0,0,0],[0,0,13,0,2,0]]");
  EXPECT_EQ(output_of("ladders paths six.json | wc -l"), "11115067\n");
}

TEST_F(Paths, RefusesToFillAFileUnasked) {
  for (const std::string target : {"> list", "-o list"}) {
    const Outcome outcome = run("ladders paths empty.jsonl " + target);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("146239659652348207816448509469"), HasSubstr("--limit"),
                      HasSubstr("--count-only"), HasSubstr("--all")));
  }
}

TEST_F(Paths, StreamsIntoAPipeAndEndsQuietlyWithIt) {
  const Outcome outcome = run("trap '' PIPE; ladders paths empty.jsonl | head -2");
  EXPECT_EQ(lines_of(outcome.out).size(), 2U);
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Paths, ReportsAFailedWrite) {
  EXPECT_EQ(run("ladders paths small.json > /dev/full").status, 3);
}

}  // namespace
}  // namespace ladders::test
