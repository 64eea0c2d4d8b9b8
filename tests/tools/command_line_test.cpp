#include <gmock/gmock.h>

#include "solvers/vector_target.hpp"
#include "tests/helpers/locations.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test, public Workspace {
 protected:
  std::string refusal(const std::string& arguments) const {
    const Outcome outcome = run("ladders " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    return outcome.err;
  }
};

TEST_F(CommandLine, GivesEveryCommandHelpWithAnExample) {
  const auto names =
      lines_of(output_of(R"(ladders --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\).*/\1/p')"));
  ASSERT_THAT(names, testing::Contains("paths"));
  for (const std::string& name : names) {
    const std::string help = output_of("ladders " + name + " --help");
    EXPECT_THAT(help.substr(help.find("Examples:")), HasSubstr("ladders " + name + " "));
  }
}

TEST_F(CommandLine, DescribesMetricsAndFormatsInOnePlace) {
  EXPECT_THAT(output_of("ladders help metrics"), testing::ContainsRegex("min_moves +fewest moves"));
  EXPECT_THAT(output_of("ladders help formats"), testing::ContainsRegex("baekjoon +problem 16928"));
  const std::string help = output_of("ladders convert --help");
  EXPECT_THAT(help, AllOf(HasSubstr("late_snakes"), HasSubstr("baekjoon")));
  EXPECT_THAT(help, Not(AnyOf(HasSubstr("fewest moves"), HasSubstr("16928"))));
  EXPECT_THAT(refusal("help metric"), HasSubstr("Did you mean 'metrics'?"));
}

TEST_F(CommandLine, KeepsControlCharactersAndStrayBytesOfNamesOutOfItsTextAndTables) {
  const std::string text = output_of(R"(exec 2>&1; name=$'caf\xe9\e[2J\a\r\xc2\x9b'
    ladders solve "$name"
    echo '[[2,99]]' >"$name.bad"; ladders solve "$name.bad" --squares 9
    ladders generate --size 4 --count 2 -o "$name.jsonl"; ladders show "$name.jsonl"
    ladders run "$name.jsonl" -o "$name" --dry-run --slurm 2
    ladders run "$name.jsonl" -o "$name"; ladders status "$name"
    ladders run --size 4 --count 2 -o "$name"
    ladders compare "$name.jsonl" --exec "sed s/.*/9/ # $name" --no-timing
    ladders run --size 4 --count 2 -o plain; ladders report "$name" plain -o "$name.both")");
  EXPECT_THAT(text, HasSubstr("Report: café [2J   /report.html"));
  EXPECT_EQ(text.find_first_of("\033\a\r\x9b\xe9"), std::string::npos) << text;
  const std::string tables = output_of("cat caf*.both/*.csv");
  EXPECT_THAT(tables, HasSubstr("café [2J"));
  EXPECT_EQ(tables.find_first_of("\033\a\x9b\xe9"), std::string::npos) << tables;
}

TEST_F(CommandLine, SuggestsWhatWasMeant) {
  EXPECT_THAT(refusal("slove x"), HasSubstr("Did you mean 'solve'?"));
  EXPECT_THAT(refusal("solve x --metrcis all"), HasSubstr("Did you mean --metrics?"));
  EXPECT_THAT(refusal("solve x --met all"), HasSubstr("Did you mean --metrics?"));
  EXPECT_THAT(refusal("solve x --metrics min_move"), HasSubstr("Did you mean 'min_moves'?"));
  EXPECT_THAT(refusal("solve x --overshoot bounse"), HasSubstr("Did you mean 'bounce'?"));
}

TEST_F(CommandLine, RefusesBadRecipes) {
  EXPECT_THAT(refusal("generate --size 10 --count -1"), HasSubstr("--count"));
  EXPECT_THAT(refusal("generate --size 10 --count 1.5"), HasSubstr("not a whole number"));
  EXPECT_THAT(refusal("generate --size --count 1"), HasSubstr("size"));
  EXPECT_THAT(refusal("generate --size 4 --size 5 --count 1"), HasSubstr("twice"));
  EXPECT_THAT(refusal("generate --size 4097 --count 1"), HasSubstr("limit"));
  EXPECT_THAT(refusal("generate --size 3 --ladders 4 --count 1"), HasSubstr("do not fit"));
  EXPECT_THAT(refusal("generate --size 9..3 --count 1"), HasSubstr("backwards"));
  EXPECT_THAT(refusal("generate --size 9 --snakes 0..5% --count 1"), HasSubstr("mixes"));
  EXPECT_THAT(refusal("generate --size 9 --seed 0..1e9 --count 1"), HasSubstr("limit"));
}

TEST_F(CommandLine, ExpandsListsAndRangesIntoTheSameBoardsAsAlone) {
  EXPECT_EQ(output_of("ladders generate --size 5,10 --snakes 0%..8%:4% --count 2"),
            output_of("for n in 5 10; do for s in 0% 4% 8%; do "
                      "ladders generate --size $n --snakes $s --count 2; done; done"));
}

TEST_F(CommandLine, NamesAndForcesTheVectorTarget) {
  const std::string solve =
      "ladders generate --size 10 --count 999 | "
      "ladders solve - --metrics min_moves,shortest_paths,log10_paths";
  const std::string usual = output_of(solve);
  for (const std::string& target : vector_targets()) {
    const std::string force = "export LADDERS_TARGET=" + target + "; ";
    EXPECT_THAT(output_of(force + "ladders --version"), HasSubstr("target: " + target + " "));
    EXPECT_EQ(output_of(force + solve), usual);
  }
  EXPECT_EQ(run("LADDERS_TARGET=abacus ladders --version").status, 2);
}

TEST_F(CommandLine, RefusesASolverThatDoesNotApply) {
  write("large.jsonl", R"({"squares":5000,"jumps":[]})");
  EXPECT_THAT(refusal("solve large.jsonl --solver lanes -o rows"), HasSubstr("does not apply"));
}

TEST_F(CommandLine, SolvesTheRealBoards) {
  write("real.jsonl", read_file(source_root() / "data/real_boards.jsonl"));
  EXPECT_EQ(output_of("ladders solve real.jsonl | cut -d, -f5-"),
            "min_moves,shortest_paths,paths\n"
            "7,423,215958549853901852317178\n"
            "7,438,208551798508974147202230\n"
            "6,24,206647360836192041648137\n"
            "3,2,2\n"
            "3,12,190436\n"
            "3,7,539541\n"
            "5,11,23044176294065624168\n");
}

}  // namespace
}  // namespace ladders::test
