// Programs for the judges that give standard input, and folders of cases.
#include <fmt/core.h>

#include <map>
#include <string>

#include "tests/commands/compare/comparing.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;
using Judges = Comparing;

// Reads any of the three formats, and makes the mistake that it is told to.
const std::string awk_program = R"(
function take() { return words[++taken] }
function pairs(count,  from) { while (count-- > 0) { from = take(); jump[from] = take() } }
function visit(square, from) {
  if (!(square in moves)) { moves[square] = moves[from] + 1; queue[++last] = square }
}
function solve(goal,  at, from, square, end) {
  split("", moves); queue[last = 1] = 1; moves[1] = 0
  for (at = 1; at <= last; ++at) {
    from = queue[at]
    for (square = from + 1; square <= from + 6 && square <= goal; ++square) {
      end = square in jump ? jump[square] : square
      if (mistake == "no-snakes" && end < square) continue
      if (mistake == "optional-ladders" && end > square) visit(square, from)
      visit(end, from)
    }
  }
  print goal in moves ? moves[goal] : mistake == "never-minus-one" ? 0 : -1
}
{ for (i = 1; i <= NF; ++i) words[++total] = $i }
END {
  for (cases = judge == "baekjoon" ? 1 : take(); cases > 0; --cases) {
    if (mistake != "stale") split("", jump)
    if (judge == "baekjoon") pairs(take() + take()); else pairs(take())
    if (judge == "hackerrank") pairs(take())
    solve(judge == "gfg" ? 30 : 100)
  }
})";

std::string awk(const std::string& judge, const std::string& mistake) {
  return "awk -f game.awk -v judge=" + judge + " -v mistake=" + mistake;
}

TEST_F(Judges, TheirStandardSetsPassARightProgramAndExposeTheUsualMistakes) {
  here.write("game.awk", awk_program);
  for (const std::string judge : {"baekjoon", "hackerrank", "gfg"}) {
    std::map<std::string, std::string> verdicts = {
        {"none", "ok"}, {"no-snakes", "wrong"}, {"optional-ladders", "wrong"}};
    verdicts["never-minus-one"] = judge == "hackerrank" ? "wrong" : "ok";
    if (judge != "baekjoon") verdicts["stale"] = "wrong";
    std::string options = "--no-timing --timeout 60 --send " + judge;
    for (const auto& entry : verdicts) options += " --exec '" + awk(judge, entry.first) + "'";
    EXPECT_EQ(compare(options), 1);
    for (const auto& [mistake, verdict] : verdicts) expect_verdict(awk(judge, mistake), verdict);
    EXPECT_EQ(rows[awk(judge, "none")]["skipped"], "0");

    // Its counterexamples are within the constraints, or they would be skipped.
    const std::string right = " --exec '" + awk(judge, "none") + "'";
    here.output_of("mv out/counterexamples.jsonl found.jsonl");
    EXPECT_EQ(compare(fmt::format("found.jsonl --no-timing --send {}{}", judge, right)), 0);
    EXPECT_EQ(rows[awk(judge, "none")]["skipped"], "0");
  }
}

TEST_F(Judges, AProgramInEachLanguageIsBuiltAndRunAsTheJudgeWould) {
  here.write("board.txt", "1\n1\n2 100\n1\n50 4\n");
  here.write("p/a.cpp", R"(#include <cstdio>
int count;
int main() {
#ifndef ONLINE_JUDGE
  return 1;
#endif
  std::scanf("%d", &count);
  std::printf("%d", count);
})");
  here.write("p/B.java", R"(package week3;
public class Main { public static void main(String[] words) {
  System.out.print(new java.util.Scanner(System.in).nextInt()); } })");
  here.write("p/c.py", R"(import os
if __name__ == "__main__":
    print("debugging")
    open(os.environ["OUTPUT_PATH"], "w").write(input() + "\n")
)");
  here.write("p/d.js", R"(let text = "";
process.stdin.on("data", (part) => (text += part)).on("end", () => console.log(parseInt(text)));)");
  here.write("p/f.js", "console.log(parseInt(require('fs').readFileSync('dev/stdin')));");
  here.write("p/e.py", "input()\nprint([][0])\n");
  EXPECT_EQ(compare("board.txt --from hackerrank --send hackerrank --solutions p --no-timing "
                    "--timeout 60"),
            1);
  for (const char* name : {"p/a.cpp", "p/B.java", "p/c.py", "p/d.js", "p/f.js"})
    expect_verdict(name, "ok");
  expect_verdict("p/e.py", "crashed", "IndexError: list index out of range in p/e.py (line 2)");
  EXPECT_THAT(outcome.out, HasSubstr("As input:\n1\n1\n"));
}

TEST_F(Judges, AFolderOfCasesIsReadBackAndItsFailingFileNamed) {
  here.write("boards.jsonl", R"({"squares":30,"jumps":[[2,30]],"tag":"short"}
{"squares":30,"jumps":[[9,4]],"tag":"long"})");
  for (const std::string format : {"gfg", "jsonl"}) {
    here.output_of(
        fmt::format("ladders convert boards.jsonl --to cases -o {0} --send {0}", format));
    EXPECT_EQ(compare(fmt::format("{0} --no-timing --exec 'echo 1' --send {0}", format)), 1);
    expect_verdict("echo 1", "wrong", "(in " + format + "/002.in; the board's tag is long)");
  }
}

// The one ladder goes from 2 to the goal, so each of these gives 1 only for the right arguments.
TEST_F(Judges, TheirFunctionsAreCalledWhereThereIsNoDriver) {
  here.write("boards.jsonl", R"({"squares":30,"jumps":[[2,30]]}
{"squares":100,"jumps":[[2,100],[9,4]]})");
  here.write("gfg/a.py", "def minThrow(N, arr): return int(N == 1 and arr == [2, 30])\n");
  here.write("gfg/b.js",
             "class Solution { minThrows(n, lad, sn) { return +(`${n} ${lad} ${sn}` == '10 2,100 "
             "9,4'); } }");
  here.write("C.java", R"(class Result {
    static int quickestWayUp(List<List<Integer>> up, List<List<Integer>> down) {
      return (up + " " + down).equals("[[2, 100]] [[9, 4]]") ? 1 : 0; } })");
  const std::string options = "boards.jsonl --no-timing --timeout 60 --send ";
  EXPECT_EQ(compare(options + "gfg --solutions gfg"), 0) << outcome.out;
  EXPECT_EQ(compare(options + "hackerrank --solution C.java"), 0) << outcome.out;
}

}  // namespace
}  // namespace ladders::test
