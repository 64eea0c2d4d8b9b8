#include <map>
#include <string>

#include "tests/commands/compare/comparing.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Marking : public Comparing {
 protected:
  void mark(const std::string& options) {
    EXPECT_EQ(compare("--class class " + options), 1) << outcome.err;
    for (Row& row : csv_rows(here.read("out/marks.csv"))) marks[row["student"]] = row;
  }

  // The right solution, with other words for its last line.
  void add_student(const std::string& file, const std::string& ending) {
    std::string text = read_file(source_root() / "tests/commands/compare/right/solution.py");
    const std::string last = "return moves.get(len(ends) - 1, -1)";
    here.write("class/" + file, text.replace(text.find(last), last.size(), ending));
  }

  std::map<std::string, Row> marks;
};

TEST_F(Marking, EveryoneHasARowAndAPageAndASlipLosesOnlyItsGroups) {
  add_student("ann/src/main.py", "return moves.get(len(ends) - 1, -1)");
  here.write("class/ann/test_main.py", "def snakesAndLadders(board): return 0\n");
  here.write("class/ann/helper.py", "ONE = 1\n");
  add_student("bob.py", "return moves.get(len(ends) - 1, 0)");
  add_student("cy/a.py",
              "while len(ends) - 1 not in moves: __import__('time').sleep(1)\n"
              "        return moves[len(ends) - 1]");
  here.write("class/di <b>/notes.txt", "sorry\n");
  here.write("class/eve/solution.rb", "def snakes_and_ladders(board) end\n");
  here.write("class/Fay.java",
             "class Solution {\nint snakesAndLadders(int[][] b) {\nreturn first;\n}\n"
             "int unused() { return 1; }\nint one = second; }");
  here.write("class/gus/a.py", "rows = [\ndef snakesAndLadders(board): pass\n");
  here.write("class/run.py", "print(Solution().snakesAndLadders([]))\n");
  here.write("class/README.md", "Write snakesAndLadders.\n");
  here.write("class/utilities.py", "def flatten(rows): pass\n");
  mark("--generator judge --count 20 --timeout 2 --budget 5m");

  EXPECT_THAT(here.read("out/marks.csv"), testing::StartsWith("student,verdict,mark,"));
  std::map<std::string, std::string> given;
  for (auto& [name, row] : marks) given[name] = row["verdict"] + " " + row["mark"];
  // Of the first 20 tags, two cannot be finished.
  EXPECT_EQ(given, (std::map<std::string, std::string>{{"ann", "ok 100"},
                                                       {"bob", "wrong 90"},
                                                       {"cy", "timeout 90"},
                                                       {"di <b>", "missing 0"},
                                                       {"eve", "unsupported 0"},
                                                       {"Fay", "compile_error 0"},
                                                       {"gus", "compile_error 0"}}));
  EXPECT_EQ(marks["cy"]["failed_groups"], "stuck-at-start wall-before-goal");
  EXPECT_THAT(here.read("out/groups.csv"), HasSubstr("bob,stuck-at-start,wrong,0,1\n"));
  EXPECT_THAT(outcome.err, HasSubstr("class/README.md, class/run.py, class/utilities.py"));

  const auto page = [&](const std::string& name) {
    return here.read("out/" + marks[name]["page"]);
  };
  EXPECT_THAT(page("bob"), HasSubstr("<svg"));
  EXPECT_THAT(page("bob"), HasSubstr(R"(href="data:image/svg+xml,%3C)"));
  EXPECT_THAT(page("bob"), Not(HasSubstr("class/ann")));
  EXPECT_THAT(page("Fay"), HasSubstr("class/Fay.java:3: error"));
  EXPECT_THAT(page("di <b>"), HasSubstr("di &lt;b&gt;: 0%"));
  EXPECT_THAT(here.read("out/report.html"), HasSubstr(R"(href="students/bob.html")"));
  here.output_of("ladders report out -o again && cmp out/report.html again/report.html");
}

TEST_F(Marking, ATeachersOwnMarksAreKeptAndAFormerStudentsPageIsNot) {
  here.write("class/ann.py", "def snakesAndLadders(board): return 2\n");
  here.write("class/bob.py", "");
  here.write("out/marks.csv", "student,verdict,mark\n");
  EXPECT_EQ(compare("--class class --size 2 --count 1"), 2);
  here.output_of("rm out/marks.csv");
  mark("--size 2 --count 1");
  EXPECT_EQ(marks["bob"]["verdict"], "missing");
  here.output_of("rm class/bob.py");
  mark("--size 2 --count 1");
  EXPECT_EQ(here.output_of("ls out/students"), "ann.html\n");
}

TEST_F(Marking, APatternJoinsAStudentsFilesAndNobodySeesAnothersWork) {
  const std::string uses_one = "def snakesAndLadders(board): return ONE\n";
  here.write("class/ann_1_10_solution.py", "from helper import ONE\n" + uses_one);
  here.write("class/ann_1_11_helper.py", "from handout import ONE\n");
  here.write("class/handout.py", "ONE = 1\n");
  here.write("class/bob_2_12_solution.py", "from ann_1_11_helper import ONE\n" + uses_one);
  here.write("class/cy/a.js", "module.exports = snakesAndLadders = () => 1;");
  here.write("class/di/a.js", "var snakesAndLadders = (b) => require('../cy/a.js')(b);");
  here.write("class/eve/a.js", "var snakesAndLadders = require('" +
                                   canonical(here.path() / "class/cy/a.js").string() + "');");
  here.output_of("mkdir class/fay; ln -s ../cy/a.js class/fay/a.js");
  mark(R"(--size 2 --count 1 --timeout 60 --student '([^_]+)_\d+_\d+_')");
  std::string given;
  for (auto& [name, row] : marks) given += name + " " + row["mark"] + " ";
  EXPECT_EQ(given, "ann 100 bob 0 cy 100 di 0 eve 0 fay 0 ");
}

}  // namespace
}  // namespace ladders::test
