// A batch solver, its growth, the gate on its speed, and benchmark.json.
#include <string>

#include "tests/commands/compare/comparing.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;
using Tuning = Comparing;

TEST_F(Tuning, ABatchSolverIsJudgedAndTimedOverSizesThatAreNotSquare) {
  copy_in("commands/compare/right/batch.cpp", "batch.cpp");
  EXPECT_EQ(compare("--solution batch.cpp --squares 30,200 --count 40 --rounds 6 --timeout 60"), 0)
      << outcome.out;
  EXPECT_EQ(rows["batch.cpp"]["passed"], "40");
  EXPECT_EQ(rows["batch.cpp"]["includes_io"], "0");
  const auto exponents = csv_rows(here.read("out/exponents.csv"));
  ASSERT_EQ(exponents.size(), 2);
  EXPECT_EQ(exponents[1].at("most_squares"), "200");
  EXPECT_THAT(outcome.out, testing::ContainsRegex("batch.cpp +N\\^"));
  EXPECT_THAT(here.read("out/plots/time-by-size.svg"), HasSubstr("N^"));
}

// It counts the paths of an empty board, which pass 2^64 from 10×10 on.
TEST_F(Tuning, EachSetOfFlagsIsAVariantAndCountsAreComparedModulo64Bits) {
  here.write(
      "count.cpp",
      R"(extern "C" void ladders_solve(size_t boards, const uint32_t* squares, const size_t*, const uint32_t*, int64_t* answers) {
  for (size_t i = 0; i < boards; ++i) {
    uint64_t paths[101] = {0, 1};
    for (int to = 2; to <= squares[i]; ++to)
      for (int from = to - 1; from >= 1 && from >= to - FACES; --from) paths[to] += paths[from];
    answers[i] = paths[squares[i]];
  } })");
  here.write("cxx", "case $* in *sanitize*) exit 1; esac; exec c++ -DFACES=6 \"$@\" -O0\n");
  outcome = here.run(
      "CXX='sh cxx' ladders compare --solution count.cpp --metrics paths --size 10 --ladders 0 "
      "--snakes 0 --count 1 --no-timing --timeout 60 --cxxflags=-DOTHER --cxxflags=-DFACES=5");
  EXPECT_THAT(outcome.out, testing::ContainsRegex(R"(count.cpp \[-DOTHER\] +ok)"));
  EXPECT_THAT(outcome.out, testing::ContainsRegex(R"(count.cpp \[-DFACES=5\] +wrong)"));
}

TEST_F(Tuning, TheSlowestBoardIsNamedAndPlotted) {
  here.write("boards.json", "[[-1,-1],[-1,-1]]\n[[-1,-1],[-1,4]]\n[[-1,1],[-1,-1]]\n");
  here.write(
      "a.py",
      "def snakesAndLadders(b):\n  if b[1][1] == 4: time.sleep(1e-3)\n  return 1\nimport time\n");
  EXPECT_EQ(compare("boards.json --solution a.py --rounds 6 --timeout 60 --slowest 1"), 0);
  EXPECT_THAT(lines_of(here.read("out/slowest.jsonl")),
              testing::ElementsAre(HasSubstr(R"([[2,4]],"solver":"a.py","ratio":)")));
  EXPECT_THAT(here.read("out/plots/time-by-board-a-py.svg"), HasSubstr("board 2: "));
  here.output_of("ladders report out -o again && cmp out/report.html again/report.html");
}

TEST_F(Tuning, ASweepHasOneTableAndOnePlotAgainstWhatWasSwept) {
  EXPECT_EQ(compare("--size 6 --snakes 1,3 --count 4 --solver queue --rounds 6"), 0);
  EXPECT_THAT(outcome.out, testing::ContainsRegex("snakes 1 +snakes 3"));
  EXPECT_EQ(here.output_of("ls out/plots"), "time-by-snakes.svg\n");
  here.output_of("ladders report out -o again && cmp out/report.html again/report.html");
}

TEST_F(Tuning, EachSweptShareHasAnExponentThoughItsCountGrowsWithTheSize) {
  EXPECT_EQ(compare("--size 6,10 --snakes 5%,10% --count 4 --solver textbook --rounds 6"), 0);
  const auto exponents = csv_rows(here.read("out/exponents.csv"));
  ASSERT_EQ(exponents.size(), 2);
  EXPECT_EQ(exponents[0].at("options"), "snakes 5%");
  EXPECT_EQ(exponents[1].at("options"), "snakes 10%");
}

TEST_F(Tuning, GoogleBenchmarksOwnScriptComparesTwoResults) {
  const std::string options = "--size 4,5 --count 9 --rounds 9 --solver queue";
  EXPECT_EQ(compare(options), 0);
  here.output_of("mv out old");
  EXPECT_EQ(compare(options), 0);
  // Debian's libbenchmark-tools, with the Python that its SciPy is for.
  const std::string table = here.output_of(
      "/usr/bin/python3 /usr/share/benchmark/compare.py --no-color benchmarks "
      "old/benchmark.json out/benchmark.json");
  EXPECT_THAT(table, HasSubstr("queue/25_median"));
  EXPECT_THAT(table, testing::ContainsRegex("textbook/16_pvalue .*U Test, Repetitions: 9 vs 9"));
}

// A shell's loop is thousands of times slower than compiled code, however busy the machine.
TEST_F(Tuning, TheGateFailsASlowerSolverAndPassesAFasterOne) {
  const std::string options =
      "--size 2 --count 20 --rounds 6 --timeout 60 --fail-if-slower 5% --solver textbook "
      "--exec 'sh slow'";
  here.write("slow", "while read -r _; do /bin/echo 1; done\n");
  EXPECT_EQ(compare(options), 1);
  EXPECT_THAT(outcome.err, HasSubstr("sh slow is more than 5% slower than textbook"));
  EXPECT_EQ(compare(options + " --baseline 'sh slow'"), 0);
}

}  // namespace
}  // namespace ladders::test
