#include <fmt/core.h>
#include <gmock/gmock.h>

#include "engine/corpus/cases.hpp"
#include "engine/corpus/corpus.hpp"
#include "engine/sweep.hpp"
#include "generators/generator.hpp"
#include "ladders/solver.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Generate : public testing::Test {
 protected:
  std::string output(const std::string& options) const {
    return here.output_of("ladders generate " + options);
  }
  Outcome run(const std::string& options) const { return here.run("ladders generate " + options); }

  Workspace here;
};

std::string line_of(const Board& board, const std::string& more_keys = "") {
  std::string jumps;
  for (const Jump& jump : board.jumps()) {
    jumps += fmt::format("{}[{},{}]", jumps.empty() ? "" : ",", jump.from, jump.to);
  }
  return fmt::format("{{\"squares\":{},\"jumps\":[{}]{}}}\n", board.squares(), jumps, more_keys);
}

// The indices of the first 6×6 boards that take 6 moves.
std::vector<std::uint64_t> slow_boards(std::size_t count) {
  std::vector<std::uint64_t> found;
  for (std::uint64_t index = 0; found.size() < count; ++index) {
    if (solve(generate({"uniform", 36}, index), "min_moves").as_integer() == 6) {
      found.push_back(index);
    }
  }
  return found;
}

TEST_F(Generate, WritesTheBoardsOfTheRecipe) {
  const Recipe recipe = {.squares = 100, .seed = 5};
  EXPECT_EQ(output("--size 10 --seed 5 --skip 7 --count 2"),
            line_of(generate(recipe, 7)) + line_of(generate(recipe, 8)));
}

TEST_F(Generate, WritesAnswersAndRulesBesideEachBoard) {
  EXPECT_EQ(output("--size 3 --ladders 0 --snakes 0 --die 2 --count 1 --metrics min_moves,paths"),
            R"({"squares":9,"jumps":[],"die":2,"answers":{"min_moves":"4","paths":"34"}})"
            "\n");
}

TEST_F(Generate, WritesTheSameBytesAtAnyThreadCount) {
  for (const std::string options :
       {"--size 4,10 --count 20k", "--size 5 --count 30k --skip 3 --to edges",
        "--size 5 --count 3000 --where 'min_moves>=4 and paths>0' --metrics paths",
        "--size 5,6 --count 3000 --where 'min_moves=4' --to edges"}) {
    EXPECT_TRUE(output(options + " --threads 1") == output(options + " --threads 5")) << options;
  }
}

TEST_F(Generate, WritesASweepCellByCellAndNamesWhatItSkips) {
  const Outcome outcome = run("--size 5,2,4 --snakes 3 --count 4");
  EXPECT_EQ(outcome.out,
            output("--size 5 --snakes 3 --count 4") + output("--size 4 --snakes 3 --count 4"));
  EXPECT_THAT(outcome.err, HasSubstr("skipping cell 1"));
}

TEST_F(Generate, WritesTheBoardsThatARunOfALargeSweepSolves) {
  const std::string sweep = "--size 10 --ladders 0..12 --snakes 0..12 --count 1";
  EXPECT_EQ(here.output_of("ladders run " + sweep +
                           " --metrics paths -o a >/dev/null && cut -d, -f3- a/boards.csv"),
            output(sweep + " | ladders solve - --metrics paths | cut -d, -f2-"));
}

TEST_F(Generate, NumbersEdgesByTheirPlaceInTheFile) {
  for (const std::string more : {"", " --where 'min_moves=2'"}) {
    EXPECT_EQ(output("--size 3,4 --skip 9 --count 2 --to edges" + more + " | cut -d, -f1 | uniq"),
              "board\n0\n1\n2\n3\n");
  }
}

TEST_F(Generate, CompressesByExtension) {
  EXPECT_EQ(output("--size 6 --count 100 -o a.jsonl.gz && gzip -dc a.jsonl.gz"),
            output("--size 6 --count 100"));
}

TEST_F(Generate, KeepsTheFirstBoardsThatPassWithTheirIndices) {
  std::string expected;
  for (const std::uint64_t index : slow_boards(20)) {
    expected += line_of(generate({"uniform", 36}, index), fmt::format(",\"index\":{}", index));
  }
  EXPECT_EQ(output("--size 6 --count 20 --where 'min_moves=6'"), expected);
}

TEST_F(Generate, GivesUpAfterExactlyMaxTriesRejectionsInARow) {
  std::uint64_t longest = 0;
  std::uint64_t next = 0;
  std::size_t kept_before = 0;
  const std::vector<std::uint64_t> found = slow_boards(20);
  for (std::size_t i = 0; i < found.size(); next = found[i++] + 1) {
    if (found[i] - next > longest) std::tie(longest, kept_before) = std::pair(found[i] - next, i);
  }
  ASSERT_GT(kept_before, 0);
  const std::string options = "--size 6 --count 20 --where 'min_moves=6' -o a.jsonl --max-tries ";
  const Outcome outcome = run(options + std::to_string(longest));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr(fmt::format("kept {} of ", kept_before)));
  EXPECT_EQ(lines_of(here.read("a.jsonl")).size(), kept_before);
  EXPECT_EQ(run(options + std::to_string(longest + 1)).status, 0);
}

TEST_F(Generate, LeavesAnOldFileAloneWhenNothingPasses) {
  here.write("a.jsonl", "old");
  const Outcome outcome =
      run("--size 4 --count 1 --where 'min_moves>99' --max-tries 50k -o a.jsonl");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("kept 0 of 50,000 boards"));
  EXPECT_THAT(outcome.err, HasSubstr("acceptance rate of 0%"));
  EXPECT_EQ(here.read("a.jsonl"), "old");
}

TEST_F(Generate, GoesOnPastACellThatRunsOutOfTries) {
  const std::string options = " --count 2 --where 'min_moves>=6' --max-tries 1000";
  const Outcome outcome = run("--size 4,10" + options);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("--size 4"));
  EXPECT_EQ(outcome.out, output("--size 10" + options));
}

TEST_F(Generate, WritesAWholeTestSetByDefault) {
  EXPECT_EQ(lines_of(output("--generator judge")).size(), 50);
}

TEST_F(Generate, SiftsAWholeFamilyAndStopsAtItsEnd) {
  // No ladder reaches square 9, so each of these takes 2 moves.
  EXPECT_EQ(lines_of(output("--generator exhaustive --size 3 --where 'min_moves=2'")).size(), 210);
  // A ladder from 2..7 to 10..15 saves a move.
  const std::string options =
      "--generator exhaustive --size 4 --ladders 1 --snakes 0 --where 'min_moves=2'";
  EXPECT_EQ(lines_of(output(options)).size(), 36);
  EXPECT_EQ(lines_of(output(options + " --count 30")).size(), 30);
  const Outcome outcome = run(options + " --count 50");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("kept 36 of 91 boards"));
}

TEST_F(Generate, WritesCasesForAGrader) {
  EXPECT_THAT(lines_of(output("--generator judge --skip 3 --count 2 --to cases -o a/b && ls a/b")),
              ElementsAre("001.in", "001.out", "002.in", "002.out"));
  EXPECT_EQ(here.read("a/b/001.out"), "2\n");
  EXPECT_EQ(here.read("a/b/002.in"), "[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]\n");
  EXPECT_EQ(here.read("a/b/002.out"), "1\n");
  output("--size 2 --ladders 0 --snakes 0 --count 1 --to cases -o c --metrics min_moves,paths");
  EXPECT_EQ(here.read("c/001.out"), "1 4\n");
}

TEST_F(Generate, NeverMixesCasesWithOlderOnes) {
  output("--generator judge --count 2 --to cases -o a");
  const Outcome outcome = run("--size 5 --count 1 --to cases -o a");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("already holds cases"));
  EXPECT_EQ(here.read("a/001.in"), "[[-1,-1],[-1,-1]]\n");
}

TEST_F(Generate, WritesCasesInAJudgesFormatWithTheirList) {
  here.write("mine.jsonl", R"({"squares":100,"jumps":[[2,99],[50,3]],"tag":"a, b","name":"=1"})");
  here.output_of("ladders convert mine.jsonl --to cases --send baekjoon -o a/");
  EXPECT_EQ(here.read("a/001.in"), "1 1\n2 99\n50 3\n");
  EXPECT_EQ(here.read("a/001.out"), "2\n");
  EXPECT_EQ(here.read("a/cases.csv"),
            "case,format,metrics,tag,name\n001,baekjoon,min_moves,\"a, b\",'=1\n");
  output("--size 10 --count 12 --to cases --send hackerrank --metrics min_moves,paths -o b");
  const std::vector<CaseFile> cases = list_cases(here.path() / "b");
  ASSERT_EQ(cases.size(), 12);
  EXPECT_EQ(read_file(cases[11].input), output("--size 10 --skip 11 --count 1 --to hackerrank"));
  EXPECT_EQ(cases[11].format + " " + cases[11].metrics, "hackerrank min_moves paths");
  EXPECT_EQ(list_cases(here.path() / "a").at(0).tag, "a, b");
}

TEST_F(Generate, PutsTheNumberOfBoardsFirstEvenIfItIsKnownLast) {
  const std::string boards = "--size 10 --count 5000";
  const std::string expected = output(boards + " --to hackerrank");
  EXPECT_EQ(lines_of(expected).at(0), "5000");
  EXPECT_TRUE(output(boards + " | ladders convert - --to hackerrank") == expected);
  EXPECT_TRUE(output(boards + " --where 'min_moves>-2' --to hackerrank") == expected);
  const Outcome outcome = run(boards + " | ladders convert - --to baekjoon");
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("baekjoon"));
}

TEST_F(Generate, LeavesNoCasesWhenStoppedAndCanBeRepeated) {
  here.output_of("mkdir old && echo mine >old/notes.txt");
  for (const std::string signal : {"TERM", "KILL"}) {
    for (const auto& [folder, draft] : {std::pair{"new", ".new.part"}, std::pair{"old", "old"}}) {
      here.run(fmt::format(
          "ladders generate --size 2 --count 100k --to cases -o {} &\n"
          "until [[ -e {}/000002.in ]] || ! kill -0 $!; do sleep 0.001; done; kill -{} $!; wait",
          folder, draft, signal));
    }
    EXPECT_FALSE(here.has("new"));
    if (signal == "TERM") {
      EXPECT_EQ(here.output_of("find . -mindepth 1"), "./old\n./old/notes.txt\n");
    }
  }
  EXPECT_THROW(list_cases(here.path() / "old"), InputError);
  EXPECT_EQ(output("--size 2 --count 1 --to cases -o old && ls -A old"),
            "001.in\n001.out\nnotes.txt\n");
  EXPECT_EQ(output("--size 2 --count 1 --to cases -o new && ls -A . new"),
            ".:\nnew\nold\n\nnew:\n001.in\n001.out\n");
}

TEST_F(Generate, LeavesNoCasesAfterAFailedWrite) {
  EXPECT_EQ(here.run("ulimit -f 1; ladders generate --size 30 --count 3 --to cases -o a").status,
            3);
  EXPECT_EQ(here.output_of("ls -A"), "");
}

TEST_F(Generate, NotesAnswersThatAreLeftEmpty) {
  for (const std::string more : {"", " --where 'min_moves>0'"}) {
    const Outcome outcome =
        run("--squares 5M --ladders 0 --snakes 1 --count 1 --metrics all" + more);
    EXPECT_THAT(outcome.out, HasSubstr(R"("paths":"")"));
    EXPECT_THAT(outcome.err, HasSubstr("log10_paths"));
  }
}

TEST_F(Generate, NotesANameThatPromisesAnotherFormat) {
  EXPECT_THAT(run("--size 4 --count 1 -o a.csv").err, HasSubstr("a.csv"));
  EXPECT_EQ(here.read("a.csv"), output("--size 4 --count 1"));
  EXPECT_THAT(here.run("ladders solve a.csv -o rows.npy").err, HasSubstr("rows.npy"));
  EXPECT_EQ(run("--size 4 --count 1 --to edges -o a.csv").err, "");
}

TEST_F(Generate, CompressesToTheSameBytesAtAnyThreadCount) {
  output("--size 10 --count 60k --threads 1 -o a.zst");
  output("--size 10 --count 60k --threads 3 -o b.zst");
  EXPECT_TRUE(here.read("a.zst") == here.read("b.zst"));
}

#ifndef LADDERS_SANITIZED
TEST_F(Generate, GoesOnWithTheThreadsThatCanStart) {
  const std::string options = "--size 6 --count 50k --threads 48";
  // No thread can have a stack as large as the second limit asks.
  for (const std::string limits : {"ulimit -v 1000000", "ulimit -s 2000000 -v 1000000"}) {
    EXPECT_TRUE(here.output_of(fmt::format("{}; ladders generate {}", limits, options)) ==
                output(options));
  }
}
#endif

TEST_F(Generate, ForecastsNothingWhileNoBoardPasses) {
  StreamPlan plan;
  std::vector<std::optional<double>> shares;
  plan.controls.progress = [&](const Progress& progress) { shares.push_back(progress.share); };
  const auto sink = open_corpus({here.path() / "a.jsonl", "jsonl"}, plan);
  const Sieve sieve = {Filter::parse("min_moves>99"), 100'000, true};
  EXPECT_THROW(write_sifted({make_cell({.squares = 100}, 0, 1)}, sieve, plan, *sink), InputError);
  EXPECT_FALSE(shares.empty());
  EXPECT_THAT(shares, testing::Each(std::nullopt));
}

TEST_F(Generate, ListsEveryGeneratorWithItsParameters) {
  const std::string list = output("--list");
  for (const GeneratorKind& kind : generator_kinds()) {
    EXPECT_THAT(list, HasSubstr(fmt::format("\n{} ", kind.name)));
    for (const GeneratorParameter& parameter : kind.parameters) {
      EXPECT_THAT(list, HasSubstr(fmt::format("--{} ", parameter.name)));
    }
  }
}

TEST_F(Generate, RefusesABadRequestWithTheReason) {
  const std::map<std::string, std::string> faults = {
      {"--count 1", "--size"},
      {"--size 3 --count 1 --ladders 4", "do not fit"},
      {"--size 10 --generator exhaustive", "2^63"},
      {"--size 10 --count 1 --generator judge", "chooses its own sizes"},
      {"--size 10 --count 1 --density 0.3", "takes no --density"},
      {"--size 10 --count 1 --generator leetcode --chains follow", "loops"},
      {"--size 10 --count 1 --to case", "Did you mean 'cases'"},
      {"--size 10 --count 1 --to cases", "-o DIR"},
      {"--size 10 --count 1 --to matrix --metrics paths", "no place for --metrics"},
      {"--squares 31 --count 1 --to matrix", "cannot hold 31 squares"},
      {"--size 10 --count 1 --send gfg", "needs --to cases"},
      {"--size 10 --count 2 --to baekjoon", "baekjoon"},
      {"--size 10 --count 1 -o .", "add --to cases"},
      {"--size 10 --count 1 -o ''", "needs a name"},
      {"--size 10 --count 1 --max-tries 5", "needs --where"},
      {"--size 10 --count 1 out.jsonl", "-o FILE"},
      {"--size 4096 --ladders 1 --snakes 1 --count 1 --where 'paths>0'", "log10_paths"}};
  for (const auto& [options, reason] : faults) {
    const Outcome outcome = run(options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_EQ(outcome.out, "") << options;
    EXPECT_THAT(outcome.err, HasSubstr(reason)) << options;
  }
}

TEST_F(Generate, ReportsAFailedWriteAndEndsQuietlyOnAClosedPipe) {
  EXPECT_EQ(run("--size 10 --count 10k >/dev/full").status, 3);
  const Outcome outcome = run("--size 10 --count 1T | head -n 1");
  EXPECT_EQ(lines_of(outcome.out).size(), 1);
  EXPECT_EQ(outcome.err, "");
}

}  // namespace
}  // namespace ladders::test
