// Solutions as people keep them. On an empty 2×2 board, `return 1` is a right solver.
#include <map>
#include <string>

#include "tests/commands/compare/comparing.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Shapes : public Comparing {
 protected:
  using Files = std::map<std::string, std::string>;

  int judge(const Files& files, std::string options = "") {
    for (const auto& [name, text] : files) {
      here.write(name, text);
      options += " --solution " + name;
    }
    return compare("--size 2 --ladders 0 --snakes 0 --count 2 --no-timing --timeout 60" + options);
  }

  void expect_all_right(const Files& files, const std::string& options = "") {
    EXPECT_EQ(judge(files, options), 0) << outcome.out << outcome.err;
  }
};

TEST_F(Shapes, OfPythonAreJudged) {
  here.write("helpers/one.py", "ONE = 1\n");
  here.write("sibling.py", "def one(): return 1\n");
  expect_all_right({
      {"nested.py",
       "class A:\n  class B:\n    @staticmethod\n    def snakesAndLadders(b): return 1\n"},
      {"heir.py",
       "class Base:\n  def snakesAndLadders(self, b): return self.one\n"
       "class Solution(Base):\n  one = 1\n"},
      {"based.py",
       "import kit\nclass Solution(kit.Solution):\n  def snakesAndLadders(self, b): return 1\n"},
      {"helpers/packaged.py", "from helpers.one import ONE\ndef snakesAndLadders(b): return ONE\n"},
      {"imports.py",
       "from helpers.one import ONE\nfrom .sibling import one\n"
       "def snakesAndLadders(self, b): return ONE * one()\n"},
      {"tests.py", R"(import unittest, private_kit
from kit.nodes import Node
class Game:
    def snakesAndLadders(self, board: Node) -> int:
        while not board: pass
        return ONE
def test(): Game().snakesAndLadders([])
test()
assert 1 == 2
input()
unittest.main()
ONE = 1
)"},
  });
}

TEST_F(Shapes, OfJavaScriptAreJudged) {
  here.write("lib/one.mjs",
             "export const one = 1;\nexport default function same(x) { return x; }\n");
  here.write("node_modules/unit/index.js", "module.exports = 1;\n");
  expect_all_right({
      {"static.js", "class Game { static snakesAndLadders(b) { return /}/.test('}') ? 1 : 0; } }"},
      {"object.js",
       "const games = { graphs: { one: 1, snakesAndLadders() { return this.one; } } };"},
      {"inside.js", "(function () {\nfunction snakesAndLadders() { return 1; }\n})();"},
      {"early.js",
       "var snakesAndLadders = () => One.value;\nconsole.log(check());\nclass One { static value = "
       "1; }"},
      {"prototype.js", "function Game() {}\nGame.prototype.snakesAndLadders = () => 1;"},
      {"exported.js", "module.exports = function (board) { return require('unit'); };"},
      {"module.mjs",
       "import same, {\n  one as unit } from './lib/one.mjs';\n"
       "export function snakesAndLadders(b) { return same(unit); }"},
      {"tests.js", R"(const { check } = require("../private/kit");
const { MinPriorityQueue } = require("@datastructures-js/priority-queue");
const snakesAndLadders = () => MinPriorityQueue.fromArray([3, 1, 2]).front();
describe("it", () => { for (;;); });
check(snakesAndLadders, 4);
require("assert").equal(snakesAndLadders(), 2);
)"},
  });
}

TEST_F(Shapes, OfJavaAreJudged) {
  here.write("src/util/Unit.java",
             "package util;\npublic class Unit { public static int one = 1; }");
  here.write("src/games/Queue.java", "this has nothing to do with it");
  expect_all_right({
      {"src/games/Outer.java", R"(package games;
import static util.Unit.one;
import static org.junit.Assert.*;
import org.junit.Test;
import kit.Problem;
@Problem(number = 909)
public class Outer extends BaseTest {
  class Inner {
    private int snakesAndLadders(int[][] board) { return one; }
  }
  @Test
  public void snakesAndLadders() {
    assertEquals(1, new Inner().snakesAndLadders(Kit.parse("[]")));
  }
  @Test void board() { Kit.check(); }
  public static void main(String[] words) { Kit.run(); }
})"},
  });
}

TEST_F(Shapes, OfCppAreJudged) {
  here.write("unit.h", "int unit();\n");
  here.write("unit.cpp", "#include \"unit.h\"\nint unit() { return 1; }\n");
  here.write("include/flagged.h", "const int flagged = FLAG;\n");
  expect_all_right({{"a.cpp", R"(#include "../private/pch.h"
#include <execution>
#include <flagged.h>
#include "unit.h"
namespace leet::graphs {
int snakesAndLadders(const vector<vector<int>>& board) {
  vector<int> parts = {unit(), flagged, string("C++23").contains("23")};
  return reduce(execution::par, parts.begin(), parts.end()) - 2;
}
}
void check() { EXPECT_SAME(leet::graphs::snakesAndLadders(parse("[]")), 1); }
TEST(Boards, Small) { check(); }
int main() { return run_tests(); }
)"}},
                   " --cxxflags='-Iinclude -DFLAG=1'");
}

TEST_F(Shapes, SolutionAloneIsJudgedOrElseEachOrTheEntry) {
  const auto two_classes = [](const std::string& first) {
    return "class " + first + ":\n  def snakesAndLadders(self, b): return 1\n" +
           "class Old:\n  def snakesAndLadders(self, b): return 2\n";
  };
  expect_all_right({{"a.py", two_classes("Solution")}});
  EXPECT_EQ(judge({{"a.py", two_classes("New")}}), 1);
  expect_verdict("a.py:New", "ok");
  expect_verdict("a.py:Old", "wrong");
  expect_all_right({{"a.py", two_classes("New")}}, " --entry New");
  EXPECT_EQ(judge({{"a.py", two_classes("Solution")}}, " --entry Old"), 1);
  expect_all_right({{"b.py", "class Game:\n  def by_search(self, b): return 1\n"},
                    {"b.js", "const by_search = (b) => 1;"}},
                   " --entry by_search");
}

TEST_F(Shapes, Python2IsNamedWithWhatToChangeAndNoBoard) {
  EXPECT_EQ(judge({{"print.py", "def snakesAndLadders(b):\n  print 'x', b\n"},
                   {"xrange.py", "def snakesAndLadders(b):\n  return len(xrange(1))\n"},
                   {"slash.py", "def snakesAndLadders(b):\n  row = 3 / 2\n  return b[row][0]\n"}}),
            1);
  expect_verdict("print.py", "compile_error", "Python 2 in print.py (line 2)");
  expect_verdict("xrange.py", "crashed", "write range for xrange");
  expect_verdict("slash.py", "crashed", "write // for /");
  EXPECT_THAT(outcome.out, Not(HasSubstr("board")));
  EXPECT_EQ(here.read("out/counterexamples.jsonl"), "");
}

TEST_F(Shapes, AReadOutOfBoundsIsACrashAndALeakIsNot) {
  const std::string head = "struct Solution {\nint snakesAndLadders(vector<vector<int>>& b) {\n";
  EXPECT_EQ(
      judge({{"past.cpp", head + "int unused = b[0][2];\nreturn 1; } };"},
             {"leak.cpp", head + "return *new int(1); } };"},
             {"signature.cpp", "struct Solution {\nint snakesAndLadders(int n) { return 1; } };"}}),
      1);
  expect_verdict("past.cpp", "crashed", "read out of bounds");
  expect_verdict("past.cpp", "crashed", "past.cpp (line 3)");
  expect_verdict("leak.cpp", "ok");
  expect_verdict("signature.cpp", "compile_error", "signature.cpp:2:");
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Shapes, WhereTheSanitizerCannotRunItSaysSoAndGoesOn) {
  here.write("small", "#!/bin/sh\nulimit -v 4000000; exec \"$@\"\n");
  here.output_of("chmod +x small");
  expect_all_right({{"a.cpp",
                     "#include <cstdint>\nextern \"C\" void ladders_solve(size_t n, const "
                     "uint32_t*, const size_t*, const uint32_t*, int64_t* answers) {\n"
                     "while (n > 0) answers[--n] = 1; }"}},
                   " --wrap ./small");
  EXPECT_THAT(outcome.err, HasSubstr("AddressSanitizer cannot run here"));
}

TEST_F(Shapes, JavaIgnoresTheEnvironmentsCollector) {
  here.write("A.java", "class A { static int snakesAndLadders(int[][] b) { return 1; } }");
  here.output_of(
      "JAVA_TOOL_OPTIONS=-XX:+UseG1GC ladders compare --solution A.java --size 2 --count 1 "
      "--no-timing");
}

TEST_F(Shapes, OurQueuesBehaveAsTheRealPackagesDo) {
  const auto packages = source_root() / "build-node/node_modules";
  if (!exists(packages)) GTEST_SKIP() << "tests/commands/compare/queues/install.sh has not run";
  std::filesystem::create_directory_symlink(packages, here.path() / "node_modules");
  copy_in("commands/compare/queues/same_as_real.cjs", "same_as_real.cjs");
  copy_in("../lib/compare/languages/harness/javascript/queues.cjs", "queues.cjs");
  EXPECT_EQ(here.output_of("node same_as_real.cjs"), "15 kinds agree\n");
}

}  // namespace
}  // namespace ladders::test
