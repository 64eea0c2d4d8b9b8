// --exec. Every 2×2 board takes one move, so a few words of shell can be a right solver.
#include "tests/commands/compare/comparing.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Programs : public Comparing {
 protected:
  // Judges each script under its name.
  int judge(const std::map<std::string, std::string>& scripts, std::string options) {
    for (const auto& [name, script] : scripts) {
      here.write(name, "#!/bin/sh\n" + script + "\n");
      std::filesystem::permissions(here.path() / name, std::filesystem::perms::owner_all);
      options += " --exec " + name;
    }
    return compare(options + " --no-timing --threads 4");
  }
};

TEST_F(Programs, MayFlushEachLineOrOnlyAtTheEndWithPipesFullBothWays) {
  EXPECT_EQ(judge({{"./eager", "sed -u 's/.*/1/'"},
                   {"./late", "tac | sed 's/.*/   +000000000000000001  \\r\\n/'"},
                   {"./chatty", "tee /dev/stderr | sed 's/.*/1/' | head -c -1"}},
                  "--size 2 --count 15000 --timeout 60"),
            0)
      << outcome.out;
  EXPECT_EQ(rows["./late"]["passed"], "15000");
}

TEST_F(Programs, BadOutputAndCrashesGetTheirVerdicts) {
  EXPECT_EQ(judge({{"./garbage", "sed 's/.*/\\x1b[2J=one\\xff/'"},
                   {"./lines", "yes 1"},
                   {"./endless", "cat /dev/zero"},
                   {"./debugging", "sed 's/.*/1\\nsolved/'"},
                   {"./thinking", "sed 's/.*/hmm\\n1/'"},
                   {"./signal", "kill -SEGV $$"},
                   {"./status", "sed 's/.*/1/'; echo sorry >&2; exit 3"},
                   {"./silent", "true"},
                   {"./once", "echo 1"},
                   {"./right", "sed 's/.*/1/'"}},
                  "--size 2 --count 3 --timeout 60 --exec ./absent"),
            1);
  expect_verdict("./garbage", "wrong", "expected 1, got  [2J=oneÿ");
  expect_verdict("./lines", "wrong", "more lines than");
  expect_verdict("./endless", "wrong", "flooded");
  expect_verdict("./debugging", "wrong", "'solved'");
  expect_verdict("./thinking", "wrong", "'hmm'; debug output belongs on standard error");
  expect_verdict("./signal", "crashed", "Segmentation");
  expect_verdict("./status", "crashed", "status 3: sorry");
  expect_verdict("./silent", "crashed", "without an answer");
  expect_verdict("./once", "crashed", "right on this board alone");
  expect_verdict("./absent", "crashed", "not found");
  EXPECT_EQ(rows["./absent"]["first_failure"], "");
  expect_verdict("./right", "ok");
  EXPECT_THAT(outcome.out, HasSubstr("11 solvers: 1 ok, 5 wrong, 5 crashed"));
}

TEST_F(Programs, AHangIsBlamedOnItsBoardEvenIfAnswersAreHeldBack) {
  std::string boards;
  for (int i = 0; i < 12; ++i) boards += i == 5 ? "[[-1,-1],[-1,3]]\n" : "[[-1,-1],[-1,-1]]\n";
  here.write("boards.json", boards);
  EXPECT_EQ(judge({{"./holds",
                    "all=$(cat); case $all in *-1,3*) sleep 600;; esac\n"
                    "echo \"$all\" | sed 's/.*/1/'"}},
                  "boards.json --timeout 1"),
            1);
  expect_verdict("./holds", "timeout");
  EXPECT_EQ(rows["./holds"]["first_failure"], "5");
  EXPECT_EQ(rows["./holds"]["passed"], "11");
}

TEST_F(Programs, MemoryCountsInAChild) {
  EXPECT_EQ(judge({{"./hoards", "head -c 200M /dev/zero | tail -c 200M | sleep 600"}},
                  "--size 2 --ladders 0 --count 1 --memory-limit 50M --timeout 60"),
            1);
  expect_verdict("./hoards", "memory", "50 MiB");
}

TEST_F(Programs, MemoryIsSeenPastALongListOfGroups) {
  const std::string groups = "setpriv --groups $(seq -s, 1000 2999) ";
  if (here.run(groups + "true").status != 0) GTEST_SKIP() << "only root may join 2,000 groups";
  EXPECT_EQ(judge({{"./hoards", "exec " + groups +
                                    "sh -c 'head -c 200M /dev/zero | tail -c 200M | sleep 600'"}},
                  "--size 2 --ladders 0 --count 1 --memory-limit 50M --timeout 60"),
            1);
  expect_verdict("./hoards", "memory");
}

TEST_F(Programs, ChildrenLeftRunningAreEndedAndAreNoFailure) {
  EXPECT_EQ(judge({{"./leaves",
                    "sleep 600 & echo $! >> ids\n"
                    "setsid sh -c 'sleep 600 & echo $! >> ids'\n"
                    "sed 's/.*/1/'"}},
                  "--size 2 --count 9 --timeout 60"),
            0);
  EXPECT_THAT(survivors("ids"), IsEmpty());
}

TEST_F(Programs, NoProcessOutlivesAKilledComparison) {
  here.output_of(R"sh(
    ladders compare --size 2 --timeout 600 --exec 'setsid sleep 600 & echo $! > ids; wait' &
    until [ -s ids ]; do sleep 0.05; done
    kill -KILL $!
    for _ in $(seq 400); do [ -d "/proc/$(cat ids)" ] && sleep 0.05; done; true)sh");
  EXPECT_THAT(survivors("ids"), IsEmpty());
}

TEST_F(Programs, GetTheFormatThatWasAskedFor) {
  here.write("board.jsonl", R"({"squares":4,"jumps":[[2,4]]})");
  for (const auto& [format, line] :
       std::map<std::string, std::string>{{"matrix", "[[-1,-1],[-1,4]]\n"},
                                          {"offsets", "[[0,0],[0,2]]\n"},
                                          {"jsonl", "{\"squares\":4,\"jumps\":[[2,4]]}\n"}}) {
    EXPECT_EQ(judge({{"./keeps", "cat > got; echo 1"}}, "board.jsonl --send " + format), 0);
    EXPECT_EQ(here.read("got"), line);
  }
}

TEST_F(Programs, CountsPastSixtyFourBitsAreCheckedInFull) {
  EXPECT_EQ(judge({{"./exact", "ladders solve - --metrics paths | tail -n +2 | cut -d, -f5"},
                   {"./rounded", "./exact | sed 's/.$/0/'"}},
                  "--size 12 --snakes 0 --count 1 --metrics paths --send jsonl --timeout 60"),
            1);
  expect_verdict("./exact", "ok");
  expect_verdict("./rounded", "wrong");
}

TEST_F(Programs, ACounterexampleKeepsTheCorpusSizeAndIsShownAsItWasSent) {
  EXPECT_EQ(judge({{"./same", "sed 's/.*/17/'"}}, "--size 10 --count 9 --send jsonl"), 1);
  EXPECT_THAT(outcome.out, HasSubstr("100 squares, 1 ladder, 0 snakes"));
  EXPECT_THAT(outcome.out, HasSubstr(R"(As input: {"squares":100,"jumps":[[)"));
}

TEST_F(Programs, RealsAreCheckedWithinTheTolerance) {
  // Each roll ends the game on this board with a chance of 1 in 6.
  const std::map<std::string, std::string> scripts = {{"./near", "sed 's/.*/6.000003/'"},
                                                      {"./far", "sed 's/.*/6.00001/'"},
                                                      {"./nan", "sed 's/.*/nan/'"},
                                                      {"./words", "sed 's/.*/6 moves/'"}};
  const std::string boards = "--size 2 --ladders 0 --snakes 0 --count 1 --metrics expected_moves";
  EXPECT_EQ(judge(scripts, boards), 1);
  expect_verdict("./near", "ok");
  expect_verdict("./far", "wrong", "expected 6, got 6.00001");
  expect_verdict("./nan", "wrong");
  expect_verdict("./words", "wrong", "not a number");
  EXPECT_EQ(judge(scripts, boards + " --tolerance 1e-5"), 1);
  expect_verdict("./far", "ok");

  here.write("stuck.jsonl", R"({"squares":9,"jumps":[[2,1],[3,1],[4,1],[5,1],[6,1],[7,1]]})");
  EXPECT_EQ(judge({{"./java", "echo Infinity"}, {"./large", "echo 1e300"}},
                  "stuck.jsonl --metrics expected_moves"),
            1);
  expect_verdict("./java", "ok");
  expect_verdict("./large", "wrong");
}

TEST_F(Programs, AListingMayBeInAnyOrderButNotMissAddOrRepeatAPath) {
  here.write("boards.jsonl", R"({"squares":4,"jumps":[]}
{"squares":6,"jumps":[[2,4],[5,1]]})");
  EXPECT_EQ(judge({{"./counted", "ladders paths -"},
                   {"./reversed", "ladders paths - | head -n -1 | tac"},
                   {"./missing", "./reversed | grep -v '\\^' || true"},
                   {"./repeating", "./reversed | sed 1p"},
                   {"./extra", "./reversed; echo '1+9->10'"},
                   {"./miscounting", "./reversed; echo 999 paths"}},
                  "boards.jsonl --listing --send jsonl --timeout 60"),
            1);
  expect_verdict("./counted", "ok");
  expect_verdict("./reversed", "ok");
  expect_verdict("./missing", "wrong", "is missing a path: 1+1^2->4");
  expect_verdict("./repeating", "wrong", "repeated a path: 1+3->4");
  expect_verdict("./extra", "wrong", "extra path: 1+9->10");
  expect_verdict("./miscounting", "wrong", "but counted 999");
  EXPECT_THAT(outcome.out, HasSubstr("The smallest failing board found: is missing a path"));
}

TEST_F(Programs, ABudgetBoundsTheWholeTime) {
  EXPECT_EQ(judge({{"./slow", "while read -r _; do sleep 0.1; echo 1; done"}},
                  "--size 2 --count 5000 --budget 500ms --timeout 60"),
            1);
  expect_verdict("./slow", "timeout", "budget of 0.5 s");
  EXPECT_EQ(rows["./slow"]["failed"], "0");
  EXPECT_GT(std::stoi(rows["./slow"]["not_run"]), 4900);
}

// It needs 0.1 s of a core that it shares with nine others.
TEST_F(Programs, AreNotChargedForWaitingForACore) {
  here.write("work.py", "import time\nwhile time.process_time() < 0.1: pass\nprint(1)\n");
  here.output_of(R"sh(
    taskset -cp "$(taskset -cp $$ | sed 's/.*[ ,-]//')" $$
    for _ in $(seq 9); do timeout 60 setsid sh -c 'echo $$ >> ids; while :; do :; done' & done
    trap 'kill $(cat ids)' EXIT
    ladders compare --size 2 --count 1 --no-timing --timeout 0.6 --budget 0.6 \
      --exec 'exec /usr/bin/python3 -S work.py')sh");
}

TEST_F(Programs, ACounterexampleKeepsTheSpellingThatFails) {
  // On 3×3 with no ladder it takes two moves. This fails where the middle square holds its own 5.
  EXPECT_EQ(judge({{"./plain", "sed -E -e 's/.*,5,[^,]*],[^]]*]]/0/' -e '/^0/!s/.*/2/'"}},
                  "--size 3 --ladders 0 --snakes 2 --count 200"),
            1);
  EXPECT_THAT(outcome.out, testing::ContainsRegex("holds its own number.*As input: [^ ]*,5,"));
}

TEST_F(Programs, AreTimedWithTheirStartUpApart) {
  EXPECT_EQ(compare("--size 2 --count 50 --rounds 6 --timeout 60 --exec 'sed s/.*/1/'"), 0);
  Row& row = rows["sed s/.*/1/"];
  EXPECT_EQ(row["includes_io"], "1");
  EXPECT_NE(row["startup_ms"], "");
  EXPECT_GT(std::stod(row["ratio"]), 0);
  EXPECT_THAT(outcome.out, HasSubstr("* includes"));
}

}  // namespace
}  // namespace ladders::test
