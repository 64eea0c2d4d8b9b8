// Where each language's solver is found, with no compiler.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "compare/languages/outline.hpp"

namespace ladders::comparing {
namespace {

std::string owners_in(const std::string& file, const std::string& text) {
  std::string owners;
  for (const Entry& entry : language_of(file)->entries(text, {})) {
    owners += "[" + entry.owner + "]";
  }
  return owners;
}

const std::string cpp = R"cpp(
  // class No { int snakesAndLadders(Board b) {} };
#if 0
class Off { int snakesAndLadders(Board b) {} };
#endif
#define OPEN {
  const char* text = R"x( )" { )x";
  template <class T>
  struct Box {
    Box() : size{1'000}, mark('{') {}
    bool operator==(Box) {}
  };
  auto lambda = [](int) { return 1; };
  namespace a::b {
  namespace {
  struct Outer {
    class Inner final {
     public:
      [[nodiscard]] static int snakesAndLadders(map<int, int>& board, int depth = 0) noexcept {}
    };
  };
  }
  }
  struct Helper {
    int snakesAndLadders(Board b, int from) {}
  };
  class Late {
    int snakesAndLadders(Board b);
  };
  int Late::snakesAndLadders(Board b) { return snakesAndLadders(b); }
  auto snakesAndLadders(Board b) -> int {}
)cpp";

TEST(Entries, AreDefinitionsWithTheirClassesAndNamespaces) {
  EXPECT_EQ(owners_in("a.cpp", cpp), "[a.b.Outer.Inner][Late][]");
  EXPECT_EQ(owners_in("a.java", R"(package p; interface Game { int snakesAndLadders(int[][] b); }
    public class A<T> { enum E { X, Y } record R(int x) {} int[] all = {1}; static { }
      @Note({"}"}) public static class B implements Game {
        public int snakesAndLadders(int b[][]) throws Exception { } } })"),
            "[A.B]");
  EXPECT_EQ(owners_in("a.py", R"('''
def snakesAndLadders(b): pass
'''
class A:
    table = [
1]
    class B(object):
        def snakesAndLadders(self, b):
            def snakesAndLadders(): pass
    def snakesAndLadders(self,
                         b): pass
def snakesAndLadders(b): pass
)"),
            "[A.B][A][]");
  EXPECT_EQ(owners_in("a.js", R"(const text = `}`; if (snakesAndLadders(b)) { }
    class A extends Base { snakesAndLadders(b) { } }
    const B = class { snakesAndLadders = (b) => 1; };
    var snakesAndLadders = function (b) { const inner = { snakesAndLadders: 1 }; };)"),
            "[A][B][]");
}

TEST(Entries, AreSoughtSafelyInTextThatIsCutOrScrambled) {
  std::minstd_rand random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::string text;
    for (int piece = 0; piece < 4; ++piece)
      text += cpp.substr(random() % cpp.size(), random() % 90);
    for (const Language& language : languages()) {
      for (const Entry& entry : language.entries(text, {})) EXPECT_GT(entry.line, 0);
      language.references(text);
      if (language.adapt == nullptr) continue;
      const std::string adapted = language.adapt(text, Form::function);
      EXPECT_EQ(std::count(adapted.begin(), adapted.end(), '\n'),
                std::count(text.begin(), text.end(), '\n'));
    }
  }
}

TEST(Errors, AreExcusedOnlyWhereTheEntryDoesNotReach) {
  std::vector<Source> sources = {{"a.cpp",
                                  "int used() { return x; }\n"
                                  "int test() { return y; }\n"
                                  "bool operator<(A, A) { return z; }\n"
                                  "int snakesAndLadders(B b) { return used(); }\n"}};
  const Syntax& syntax = language_of("a.cpp")->syntax;
  EXPECT_FALSE(
      erase_unneeded_errors(sources, syntax, {}, "a.cpp:1:1: error: x\na.cpp:3:1: error: z\n"));
  EXPECT_TRUE(erase_unneeded_errors(sources, syntax, {}, "a.cpp:2:1: error: y\n"));
  EXPECT_EQ(sources[0].text.find("test"), std::string::npos);
}

TEST(Errors, EraseATestMacroOnlyWhereTheCompilerOrLinkerBlamesIt) {
  const std::string text =
      "struct SHORTEST_PATH { SHORTEST_PATH() { faces = 6; } };\n"
      "#define TEST_SIZE 10\n"
      "# define\tFASTEST(name) int name()\n"
      "FASTEST(setup) { return 1; }\n"
      "TEST(Boards, Small) { check(); }\n";
  const Language& language = *language_of("a.cpp");
  EXPECT_EQ(language.adapt(text, Form::function), text);
  for (const char* evidence : {"a.cpp:5:5: error: expected", "undefined reference to `testing'"}) {
    std::vector<Source> sources = {{"a.cpp", text}};
    EXPECT_FALSE(erase_failing_tests(sources, language.syntax, "a.cpp:1:1: error: faces"));
    EXPECT_TRUE(erase_failing_tests(sources, language.syntax, evidence));
    EXPECT_EQ(sources[0].text.substr(0, sources[0].text.find_last_not_of(" \n") + 2),
              text.substr(0, text.find("TEST(Boards")));
  }
}

}  // namespace
}  // namespace ladders::comparing
