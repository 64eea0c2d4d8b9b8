// `solve`, `convert` and `show`, and the files that they write, through the real program.
#include <gmock/gmock.h>

#include "tests/helpers/locations.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Commands : public testing::Test, public Workspace {
 protected:
  Commands() { write("a.json", board); }

  // Counted by hand: 1+1 climbs to 4 at once, and 1+2+1 and 1+3 walk there.
  const std::string board = "{\"squares\":4,\"jumps\":[[2,4]]}\n";
  const std::string header = "board,squares,ladders,snakes,min_moves,shortest_paths,paths\n";
  const std::string rows = header + "0,4,1,0,1,2,3\n";
};

TEST_F(Commands, SolveNumbersBoardsAcrossFilesAndStandardInput) {
  EXPECT_EQ(output_of("echo '-1 -1\n-1 4' | ladders solve a.json - a.json"),
            rows + "1,4,1,0,1,2,3\n2,4,1,0,1,2,3\n");
}

TEST_F(Commands, ThreadsAndCompressionChangeNoByte) {
  output_of(R"(ladders generate --size 6 --count 20000 -o c.jsonl
      ladders solve c.jsonl --threads 1 > one.csv
      gzip -k c.jsonl && ladders solve c.jsonl.gz --threads 5 -o five.csv.zst
      zstd -q c.jsonl && ladders solve - --threads 3 -o three.csv.gz < c.jsonl.zst
      zstd -dc five.csv.zst | cmp - one.csv && gzip -dc three.csv.gz | cmp - one.csv)");
  EXPECT_EQ(lines_of(read("one.csv")).size(), 20001);
}

TEST_F(Commands, KeepGoingKeepsNumbersAndEndsWithACount) {
  write("b.jsonl", board + "{\"squares\":4,\"jumps\":[[2,5]]}\n" + board);
  const Outcome outcome = run("ladders solve b.jsonl --keep-going -o rows.csv");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("b.jsonl, line 2"), HasSubstr("1 of 3 boards was bad")));
  EXPECT_EQ(read("rows.csv"), rows + "2,4,1,0,1,2,3\n");
}

TEST_F(Commands, AFailedJobLeavesTheOldOutputAndNothingElse) {
  write("rows.csv", "old");
  output_of("ladders generate --size 6 --count 20000 | zstd -q > c.zst; truncate -s -9 c.zst");
  const Outcome truncated = run("ladders solve c.zst --keep-going -o rows.csv");
  EXPECT_EQ(truncated.status, 2);
  EXPECT_THAT(truncated.err, HasSubstr("c.zst: the compressed file is truncated"));
  EXPECT_EQ(run("yes \"$(cat a.json)\" | head -5000 > b; ulimit -f 8; ladders solve b -o rows.csv")
                .status,
            3);
  EXPECT_EQ(run("ladders solve a.json > /dev/full").status, 3);
  EXPECT_EQ(run("ladders solve a.json -o nowhere/rows.csv").status, 3);
  EXPECT_EQ(run("ladders solve a.json missing.json -o rows.csv").status, 2);
  EXPECT_EQ(read("rows.csv"), "old");
  EXPECT_EQ(output_of("ls -A"), "a.json\nb\nc.zst\nrows.csv\n");
}

TEST_F(Commands, AnInputIsNeverTheOutput) {
  output_of("ln -s a.json soft; ln a.json hard");
  for (const char* command :
       {"solve a.json -o ./a.json", "convert a.json -o soft", "show hard -o a.json",
        "convert - -o a.json < a.json", "convert a.json >> a.json"}) {
    const Outcome outcome = run(std::string("ladders ") + command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("also an input"));
  }
  EXPECT_EQ(read("a.json"), board);
}

TEST_F(Commands, OutputGoesThroughLinksPipesAndDevices) {
  EXPECT_EQ(
      output_of(R"(echo old > real; chmod 640 real; ln -s real link; ladders solve a.json -o link
                         test -L link && stat -c %a real && cat real)"),
      "640\n" + rows);
  EXPECT_EQ(output_of("mkfifo f; ladders solve a.json -o f & cat f; wait $! && test -p f"), rows);
  EXPECT_EQ(output_of("{ echo first; ladders solve a.json -o /dev/stdout; } > both; cat both"),
            "first\n" + rows);
  EXPECT_EQ(output_of("ladders solve <(cat a.json) -o /dev/null && test -c /dev/null"), "");
}

TEST_F(Commands, PathsPastTheirLimitAreEmptyWithOneNoteOrRefused) {
  write(
      "big.jsonl",
      "{\"squares\":250001,\"jumps\":[[2,250001]]}\n{\"squares\":250002,\"jumps\":[[2,250002]]}\n");
  const Outcome outcome = run("ladders solve big.jsonl");
  EXPECT_EQ(outcome.out, header + "0,250001,1,0,1,1,\n1,250002,1,0,1,1,\n");
  EXPECT_THAT(lines_of(outcome.err), testing::ElementsAre(HasSubstr("log10_paths")));
  EXPECT_EQ(run("ladders solve big.jsonl --metrics paths").status, 2);
}

TEST_F(Commands, ConvertNotesLostRulesAndRefusesWhatCannotBeHeld) {
  const Outcome noted = run("ladders convert a.json a.json --die 2d6 --start 0 --to matrix");
  EXPECT_EQ(noted.out, "[[-1,-1],[-1,4]]\n[[-1,-1],[-1,4]]\n");
  EXPECT_THAT(lines_of(noted.err), testing::ElementsAre(HasSubstr("--die 2d6 --start 0")));
  write("b.jsonl", "{\"squares\":7,\"jumps\":[]}\n" + board);
  EXPECT_THAT(run("ladders convert b.jsonl --to matrix").err,
              HasSubstr("board 0: a matrix cannot hold 7 squares"));
  const Outcome kept = run("ladders convert b.jsonl --to matrix --keep-going");
  EXPECT_EQ(kept.status, 2);
  EXPECT_EQ(kept.out, "[[-1,-1],[-1,4]]\n");
  EXPECT_EQ(output_of("ladders convert b.jsonl --to edges"),
            "board,squares,from,to\n0,7,,\n1,4,2,4\n");
}

TEST_F(Commands, ConvertNamesTheKeysThatItDropsInOneNote) {
  write("b.jsonl", R"({"id":7,"squares":4,"jumps":[]}
                      {"squares":4,"jumps":[],"id":8,"answers":{"paths":"4"}})");
  EXPECT_THAT(lines_of(run("ladders convert b.jsonl").err),
              testing::ElementsAre(HasSubstr("dropped: 'answers', 'id'")));
  EXPECT_EQ(run("ladders solve b.jsonl").err, "");
}

TEST_F(Commands, ShowDrawsTheBoardAndAShortestPath) {
  EXPECT_THAT(output_of("ladders show a.json"), AllOf(HasSubstr("┌────┬────┐\n"
                                                                "│[4] │ 3  │\n"
                                                                "│    │    │\n"
                                                                "├────┼────┤\n"
                                                                "│[1] │(2) │\n"
                                                                "│    │ ▲4 │\n"
                                                                "└────┴────┘\n"),
                                                      HasSubstr("of 1 move: 1+1^2->4")));
  // A game rests on 3 with chance 1/3, and then waits six rolls for a 1.
  EXPECT_THAT(output_of("ladders show a.json --heat"), HasSubstr("2.000"));
}

TEST_F(Commands, ShowUsesColourOnlyOnATerminalThatWantsIt) {
  const std::string on_terminal =
      " TERM=xterm script -qec 'ladders show a.json' /dev/null </dev/null";
  EXPECT_THAT(output_of("NO_COLOR=" + on_terminal), HasSubstr("\033[1;32m▲4"));
  EXPECT_THAT(output_of("NO_COLOR=1" + on_terminal),
              AllOf(HasSubstr("▲4"), Not(HasSubstr("\033"))));
}

TEST_F(Commands, ShowNeedsOneBoardOfASizeThatCanBeDrawn) {
  write("b.jsonl", "{\"squares\":16777216,\"jumps\":[]}\n" + board);
  EXPECT_THAT(run("ladders show b.jsonl").err, HasSubstr("--board I"));
  EXPECT_THAT(run("ladders show b.jsonl --board 2").err, HasSubstr("holds 2 boards"));
  EXPECT_THAT(run("ladders show b.jsonl --board 0").err, HasSubstr("limit of 10,000"));
  EXPECT_EQ(output_of("ladders show b.jsonl --board 1"), output_of("ladders show a.json"));
}

TEST_F(Commands, JoinReadsFilesAsOneBoard) {
  write("ladders.csv", "head,tail\n14,4\n");
  write("snakes.csv", "squares: 30\ntop,bottom\n17,7\n");
  write("up.json", R"({"4": 14})");
  write("down.txt", "# the snakes\n17 7\n4 2\n");
  EXPECT_EQ(output_of("ladders convert ladders.csv snakes.csv --join"),
            "{\"squares\":30,\"jumps\":[[4,14],[17,7]]}\n");
  EXPECT_EQ(output_of("ladders paths ladders.csv snakes.csv --join --count-only"),
            output_of("echo '{4: 14, 17: 7}' | ladders paths - --squares 30 --count-only"));
  const Outcome apart = run("ladders convert up.json down.txt");
  EXPECT_EQ(lines_of(apart.out).size(), 2);
  EXPECT_THAT(apart.err, HasSubstr("up.json has only ladders and down.txt only snakes"));
  EXPECT_THAT(run("ladders convert up.json down.txt --join").err,
              HasSubstr("up.json, line 1 and down.txt, line 3: two jumps start on square 4"));
  EXPECT_THAT(run("ladders convert a.json snakes.csv --join").err,
              HasSubstr("two sizes, 4 and 30"));
  EXPECT_THAT(run("cat a.json a.json | ladders convert - up.json --join").err,
              HasSubstr("holds several boards"));
}

TEST_F(Commands, APipeGetsEachAnswerBeforeItsNextBoard) {
  write("ask.sh", R"(coproc ladders convert - --from "$1"
      for turn in 1 2 3; do
        echo "$2" >&"${COPROC[1]}"
        read -r -t 60 answer <&"${COPROC[0]}" && echo "$answer"
      done)");
  for (const char* question : {R"(jsonl '{"squares":4,"jumps":[[2,4]]}')",
                               "matrix [[-1,-1],[-1,4]]", "flat [-1,3,-1,-1]"}) {
    EXPECT_EQ(output_of(std::string("bash ask.sh ") + question), board + board + board);
  }
}

TEST_F(Commands, CompressedFilesAreReadHoweverTheyWereMade) {
  EXPECT_EQ(output_of("zstd -q --long=30 < a.json | ladders solve -"), rows);
  EXPECT_EQ(output_of("{ gzip < a.json; head -c 100000 /dev/zero; } | ladders solve -"), rows);
  EXPECT_EQ(run("{ gzip < a.json; head -c 9 /dev/zero; echo x; } | ladders solve -").status, 2);
}

}  // namespace
}  // namespace ladders::test
