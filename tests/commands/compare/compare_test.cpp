// The built-in variants, the files under -o, and bad usage.
#include <fmt/core.h>

#include "engine/solving.hpp"
#include "tests/commands/compare/comparing.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;
using CompareCommand = Comparing;

TEST_F(CompareCommand, EveryVariantIsListedAndPassesTheStandardChecks) {
  const std::string list = here.output_of("ladders compare --list");
  for (const std::string metric : {"min_moves", "paths"}) {
    EXPECT_EQ(compare("--no-timing --timeout 120 --metrics " + metric), 0);
    for (const Solver& solver : solvers()) {
      EXPECT_THAT(list, HasSubstr(solver.description));
      if (computes(solver, metric)) expect_verdict(solver.name, "ok");
    }
    EXPECT_EQ(rows["auto"]["skipped"], "0");
    EXPECT_EQ(outcome.err.find("will be replaced") != std::string::npos, metric == "paths");
  }
}

TEST_F(CompareCommand, ASweepHasARowForEachCellAndNeverTimesASkippedSolver) {
  EXPECT_EQ(compare("--size 6,40 --count 8 --solver lanes,textbook,textbook --rounds 6"), 0);
  const auto table = csv_rows(here.read("out/compare.csv"));
  ASSERT_EQ(table.size(), 6);
  EXPECT_EQ(table[0].at("difference"), "baseline");
  EXPECT_EQ(table[1].at("squares"), "36");
  EXPECT_NE(table[1].at("ratio_high"), "");
  EXPECT_EQ(rows["textbook#2"]["cell"], "1");
  expect_verdict("lanes", "skipped");
  EXPECT_EQ(rows["lanes"]["skipped"], "8");
  EXPECT_EQ(rows["lanes"]["ns_per_board"] + rows["lanes"]["rank"], "");
  EXPECT_EQ(csv_rows(here.read("out/rounds.csv")).size(), 5 * 6);
  EXPECT_TRUE(here.has("out/report.html"));
}

TEST_F(CompareCommand, TheTableFollowsFromTheRawRounds) {
  EXPECT_EQ(compare("--size 6 --count 20 --solver queue --baseline bgl --rounds 7"), 0);
  std::vector<double> ratios;
  for (const Row& round : csv_rows(here.read("out/rounds.csv"))) {
    if (round.at("solver") != "queue") continue;
    ratios.push_back(std::stod(round.at("ns_per_board")) /
                     std::stod(round.at("baseline_ns_per_board")));
  }
  ASSERT_EQ(ratios.size(), 7);
  std::sort(ratios.begin(), ratios.end());
  EXPECT_NEAR(std::stod(rows["queue"]["ratio_low"]) / ratios[0], 1, 1e-4);
  EXPECT_NEAR(std::stod(rows["queue"]["ratio"]) / ratios[3], 1, 1e-4);
  EXPECT_NEAR(std::stod(rows["queue"]["ratio_high"]) / ratios[6], 1, 1e-4);
}

TEST_F(CompareCommand, ASolverThatFailsInOneCellIsRankedInNone) {
  EXPECT_EQ(compare("--size 2,3 --ladders 0 --count 2 --rounds 6 --exec 'sed s/.*/1/'"), 1);
  const auto table = csv_rows(here.read("out/compare.csv"));
  EXPECT_EQ(table[1].at("verdict"), "ok");
  EXPECT_EQ(table[1].at("rank") + table[1].at("ns_per_board"), "");
  EXPECT_EQ(table[3].at("verdict"), "wrong");
  EXPECT_EQ(table[2].at("rank"), "1");
}

TEST_F(CompareCommand, NamesStayTextAndTheRecordedCommandRunsAgain) {
  EXPECT_EQ(compare(R"x(--size 2 --count 1 --no-timing --exec '=SUM(1,"2")' --exec "echo '1'")x"),
            1);
  EXPECT_TRUE(rows.contains(R"x('=SUM(1,"2"))x"));
  const std::string first = here.read("out/counterexamples.jsonl");
  const std::string command = here.output_of(
      R"sh(python3 -c 'import json; print(json.load(open("out/compare.json"))["command"])')sh");
  EXPECT_EQ(here.run("rm -r out; " + command).status, 1);
  EXPECT_EQ(here.read("out/counterexamples.jsonl"), first);
  EXPECT_THAT(here.read("out/compare.csv"), HasSubstr("echo '1',ok"));
}

TEST_F(CompareCommand, BadBoardsThatAreLeftOutKeepTheirNumbersAndGiveStatusTwo) {
  here.write("boards.jsonl", "{\"squares\":9,\"jumps\":[[2,99]]}\n{\"squares\":9,\"jumps\":[]}\n");
  EXPECT_EQ(compare("boards.jsonl --keep-going --no-timing --exec 'echo 4'"), 2);
  EXPECT_THAT(outcome.out, HasSubstr("wrong on board 1"));
  EXPECT_THAT(outcome.err, HasSubstr("board 0 is left out"));
}

TEST_F(CompareCommand, FilesThatAreNotOursAreNeverOverwritten) {
  for (const std::string name : {"report.html", "rounds.csv", "benchmark.json", "compare.csv"}) {
    here.output_of("rm -rf out");
    here.write("out/" + name, "mine\n");
    EXPECT_EQ(compare("--size 2 --count 1 --no-timing --solver queue"), 2) << name;
    EXPECT_THAT(outcome.err, HasSubstr(name));
    EXPECT_EQ(here.output_of("cat out/*"), "mine\n");
  }
}

TEST_F(CompareCommand, TheOriginalOfAFailureIsWhereItSays) {
  here.write("a.jsonl", "{\"squares\":4,\"jumps\":[]}\n");
  here.write("b.jsonl", "{\"squares\":4,\"jumps\":[]}\n{\"squares\":9,\"jumps\":[]}\n");
  const std::string ones = "sed s/.*/1/";
  EXPECT_EQ(compare("a.jsonl b.jsonl --no-timing --exec '" + ones + "'"), 1);
  EXPECT_EQ(rows[ones]["first_failure"], "2");
  EXPECT_EQ(rows[ones]["original"], "ladders show b.jsonl --board 1");

  EXPECT_EQ(compare("--generator judge --skip 1 --count 9 --no-timing --exec '" + ones + "'"), 1);
  EXPECT_THAT(outcome.out, HasSubstr("The original board: " + rows[ones]["original"]));
  EXPECT_THAT(here.output_of(rows[ones]["original"]), HasSubstr("no-jumps-odd-side"));
}

TEST_F(CompareCommand, EveryVariantIsRightUnderHouseRules) {
  for (const std::string rules : {"--enter 1,6", "--again 6", "--start 20"}) {
    for (const std::string metric : {"min_moves", "paths", "expected_moves"}) {
      EXPECT_EQ(
          compare(fmt::format("--size 6 --count 20 --no-timing --metrics {} {}", metric, rules)), 0)
          << rules << outcome.out << outcome.err;
    }
  }
  EXPECT_EQ(compare("--size 6 --count 5 --start 20 --no-timing --exec 'sed s/.*/9/' --send jsonl"),
            1);
  EXPECT_THAT(outcome.out, HasSubstr(R"("start":20)"));
}

TEST_F(CompareCommand, BadUsageIsRefusedWithItsCause) {
  here.write("a.rb", "");
  here.write("run/run.json", "{}");
  here.write("mine.py", "def snakesAndLadders(board): pass\n");
  here.write("empty/notes.txt", "");
  for (const auto& [arguments, cause] : std::map<std::string, std::string>{
           {"--solver textbok", "textbook"},
           {"--solver window", "computes paths"},
           {"--baseline nobody", "unknown baseline"},
           {"--tolerance 0.1", "real-valued"},
           {"--fail-if-slower 5", "such as 5%"},
           {"--fail-if-slower 5% --no-timing", "no use"},
           {"--listing", "--exec"},
           {"--class empty", "holds a solution"},
           {"--class empty --exec cat", "no use"},
           {"--solution mine.py --entry Other", "no such class"},
           {"--solution mine.py --send jsonl", "baekjoon"},
           {"--metrics min_moves,paths", "one metric"},
           {"--solution absent.py", "no such file"},
           {"--solution a.rb", "--exec"},
           {"--solutions empty", "holds no file"},
           {"--exec cat --send edges", "matrix"},
           {"--memory-limit 256", "such as 256M"},
           {"--exec cat --wrap no-such-sandbox", "not found"},
           {"mine.py", "put --solution before"},
           {"--count 50", "--generator judge"},
           {"--size 6 --where min_moves=3", "ladders generate --where"},
           {"run run", "ladders report run run"},
           {"--student '(a)'", "--class"},
           {"--class empty --student a", "needs a group"},
           {"--class empty --student '(a'", "no regular expression"},
           {"--slowest 3 --no-timing", "no use"},
           {"--solution mine.py --metrics paths", "ladders_solve"},
           {"--die 4", "needs boards"},
           {"--size 10 --count 1G", "limit"},
           {"absent.jsonl", "absent.jsonl"}}) {
    EXPECT_EQ(compare(arguments), 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << arguments;
    EXPECT_FALSE(here.has("out")) << arguments;
  }
}

}  // namespace
}  // namespace ladders::test
