#include <gmock/gmock.h>

#include <regex>

#include "tests/formats/read_text.hpp"
#include "tests/helpers/locations.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

TEST(Choice, TheHeadOfAFileTellsItsLayout) {
  for (const auto& [kind, text] : std::vector<std::pair<Layout::Kind, std::string>>{
           {Layout::literals, R"({"boards" : [{"jumps": []}]})"},
           {Layout::literals, "[[-1,-1],[-1,3]]\n[[-1,-1],[-1,4]]"},
           {Layout::documents, R"({"die": 4, "boards": [{"jumps": []}]})"},
           {Layout::documents, "{\"from\":4,\"to\":14}\n{\"from\":17,\"to\":7}"},
           {Layout::yaml, "pieces:\n- {up: 1, down: 2}"},
           {Layout::yaml, "snakes:\n  - from: 17\n   to: 4"},
           {Layout::code, "snakes = {17: 4}"},
           {Layout::code, "def add(start, end):\n  pass\nadd_snake(17, 4)"},
           {Layout::grids, "0 0 0\n0 0 0\n0 4 0"},
           {Layout::grids, "[-1, 3, -1]\n[-1, -1, -1]\n[-1, 6, -1]"},
           {Layout::edges, "Ladders: 4-14\nSnakes: 17-7"},
           {Layout::edges, "from,to,note\n4,14,see f(1);"},
           {Layout::counted_lists, "2\n17 4\n27 1\n1\n3 22"}}) {
    for (const std::string& saved : {text, text + "\n", "\n" + text + " \n\n"}) {
      TextInput input("in", saved);
      EXPECT_EQ(choose_layout(input, nullptr, {}).kind, kind) << saved;
    }
  }
}

TEST(Choice, EverySampleOfTheManualHoldsItsBoard) {
  const std::string page = read_file(source_root() / "docs/formats.md");
  const std::regex block("```(?:yaml|text)\n([^`]*)```");
  int samples = 0;
  for (std::sregex_iterator match(page.begin(), page.end(), block), end; match != end; ++match) {
    EXPECT_EQ(read_boards((*match)[1]).boards.back().jumps(), (std::vector<Jump>{{2, 6}, {8, 3}}))
        << (*match)[1];
    ++samples;
  }
  EXPECT_GE(samples, 3);
}

}  // namespace
}  // namespace ladders::test
