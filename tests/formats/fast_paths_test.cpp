// What a file means depends neither on the path that reads it nor on its length.
#include <gmock/gmock.h>

#include <array>
#include <random>

#include "formats/layouts/canonical_line.hpp"
#include "formats/meaning/number_grid.hpp"
#include "tests/formats/read_text.hpp"

namespace ladders::test {
namespace {

// Damages the samples, and holds each text that `is_fast` accepts to its twin, which `slowed`
// makes.
void expect_agreement(const std::vector<std::string>& samples, std::string_view bytes,
                      const std::function<bool(const std::string&)>& is_fast,
                      const std::function<std::string(std::string)>& slowed,
                      const ReadOptions& options = {}) {
  std::mt19937 random(1);
  int taken = 0;
  for (std::size_t trial = 0; trial < 600; ++trial) {
    std::string text = samples[trial % samples.size()];
    for (unsigned edits = random() % 3; edits > 0; --edits) {
      const std::size_t at = 1 + random() % (text.size() - 2);
      const std::size_t removed = random() % 2;
      text.replace(at, removed, random() % 2, bytes[random() % bytes.size()]);
    }
    if (!is_fast(text)) continue;
    ++taken;
    const std::string twin = slowed(text);
    const bool is_read = refusal_of(text, options).empty();
    ASSERT_EQ(is_read, refusal_of(twin, options).empty()) << text;
    if (!is_read) continue;
    const Read fast = read_boards(text, options);
    const Read general = read_boards(twin, options);
    ASSERT_EQ(fast.boards, general.boards) << text;
    ASSERT_EQ(fast.labels.at(0).index, general.labels.at(0).index) << text;
    ASSERT_EQ(fast.labels.at(0).name, general.labels.at(0).name) << text;
  }
  EXPECT_GT(taken, 120);
}

std::string with_tab_inside(std::string text) { return text.insert(1, "\t"); }

TEST(FastPaths, ALineOfJsonAgreesWithTheGeneralParser) {
  expect_agreement(
      {R"({"squares":100,"jumps":[[2,38],[16,6],[99,100]],"index":7})",
       R"({"squares":99,"jumps":[[12,38],[16,10],[47,26],[90,99],[2,9]]})",
       R"({"name": "a 1", "squares": 16777216, "jumps": [[2, 16777215]]})",
       R"({"squares":30,"jumps":[[2,0]],"index":1,"start":0,"die":4,"answers":{"paths":"1"}})",
       R"({"squares":6,"jumps":[[1,0],[2,0],[3,0],[4,0]],"start":0})",
       R"({'jumps': [(2, 9), (5, 5)], 'tag': 'x', 'squares': 30})",
       R"({"squares": 30, "ladders": {"2": 9, 4: 19}, "snakes": [[8, 3]]})",
       R"({"jumps":[[2,9]],"squares":30,"rows":6,"columns":5})"},
      "0123456789[],:/? }\"-.e",
      [](const std::string& text) {
        Draft draft;
        return read_canonical_line(text, draft);
      },
      with_tab_inside);
}

TEST(FastPaths, AGridInBracketsAgreesWithTheGeneralParser) {
  expect_agreement(
      {"[[-1,3,-1],[-1,-1,-1],[-1,6,-1]]", "[0, 4, 0, 0, 0, 0, 0, -5, 0]", "[[4,14],[17,7]]"},
      "0123456789[], -", [](const std::string& text) { return NumberGrid().scan(text); },
      with_tab_inside);
}

TEST(FastPaths, PlainRowsAgreeWithRowsThatAreSplit) {
  const std::string header = "board,squares,from,to\n";
  expect_agreement(
      {header + "0,30,3,22\n0,30,17,4\n1,9,2,6\n1,9,8,3\n"}, "0123456789,\n",
      [&](const std::string& text) { return text.starts_with(header); },
      [&](std::string text) {
        for (std::size_t at = header.size(); at < text.size(); at = text.find('\n', at) + 1)
          text.insert(at, " ");
        return text;
      },
      {.format = "edges"});
}

// In a list of its own, an object's keys are looked up afresh.
TEST(FastPaths, ObjectsWithTheSameKeysAgreeWithObjectsThatStandAlone) {
  expect_agreement(
      {R"({"jumps":[{"from":3,"to":22},{"from":17,"to":4},{"from":9,"to":1}]})",
       R"({"jumps":[{"top":9,"base":2,"type":"L"},{"top":17,"base":4,"type":"S"}]})",
       R"({"jumps":[{"start":3,"end":9,"to":0},{"start":17,"end":0,"to":4}]})"},
      "0123456789 -LS", [](const std::string& text) { return text.starts_with(R"({"jumps":[{)"); },
      [](std::string text) {
        for (std::size_t at = 0; (at = text.find("},{", at)) != npos;)
          text.replace(at, 3, R"(}],"jumps":[{)");
        return text;
      });
}

// Mixed line ends, cut anywhere, against a plain loop.
TEST(FastPaths, LineEndsDoNotDependOnWhereAReadStops) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::string text, expected;
    for (int i = 0; i < 80; ++i) {
      text.append(random() % 40, 'x');
      text += std::array{"\r", "\n", "\r\r", "\t", "\r\n"}[std::min<unsigned>(random() % 16, 4)];
    }
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
      if (rest.starts_with("\r\n") || rest.starts_with("\r\r\n")) continue;
      expected += rest.front() == '\r' ? '\n' : rest.front();
    }
    LineEnds ends(1);
    std::string front = text.substr(0, random() % text.size()), back = text.substr(front.size());
    front.resize(ends.rewrite(front, false));
    back.insert(0, ends.held_returns(), '\r');
    back.resize(ends.rewrite(back, true));
    ASSERT_EQ(front + back, expected) << testing::PrintToString(text);
  }
}

// Comments make a file long, and cost little to read.
const std::string long_remark = "# " + std::string(head_bytes / 2, '.') + "\n";

TEST(Length, ChangesNoMeaning) {
  for (const auto& [front, back] : std::vector<std::pair<std::string, std::string>>{
           {"2\n17 4\n27 1\n2\n3 22\n", "5 8\n"},
           {"30\n3\n17 4\n27 1\n", "3 22\n"},
           {"boards:\n  - squares: 30\n    jumps: [[3, 22],\n",
            "      [5, 8]]\n  - jumps: {17: 4}\ndie: 4\n"},
           {"{\"boards\": [{\"jumps\": [[3, 22]]},\n", "{\"jumps\": []}], \"die\": 4}"},
           {"history:\n- 1\n", "jumps: {3: 22}\n"},
           {"[-1, 3, -1]\n[-1, -1, -1]\n", "[-1, 6, -1]\n"}}) {
    std::string text = front;
    text.append(long_remark).append(long_remark).append(long_remark).append(back);
    ASSERT_EQ(refusal_of(text), "") << front;
    EXPECT_EQ(read_boards(text).boards, read_boards(front + back).boards) << front;
  }
}

// Stored runs depend on where blocks end, and the release counted the CRs.
TEST(Length, OfABlockCountsTheReturnsOfItsLines) {
  const std::string board = R"({"squares":9,"jumps":[],"name":")" + std::string(988, 'x') + "\"}";
  for (const auto& [end, boards] :
       std::vector<std::pair<std::string, std::size_t>>{{"\n", 513}, {"\r\n", 512}}) {
    std::string text;
    for (int i = 0; i < 520; ++i) text.append(board).append(i < 512 ? end : "\n");
    BoardFile file(std::make_unique<TextInput>("in", text), {});
    EXPECT_EQ(file.next_block(0).value_or(Block{}).count, boards);
  }
}

TEST(Length, OfAYamlBoardLeavesOutTheOthersOnItsLine) {
  std::string text = "format: 2\nboards: [";
  for (int i = 0; i < 1000; ++i) text += R"({"squares": 9, "jumps": [[2, 6]]}, )";
  BoardFile file(std::make_unique<TextInput>("in", text + "]\n"), {});
  EXPECT_EQ(file.next_block(0).value_or(Block{}).count, 1000);
}

// The release read such a file by its brackets, since its head ends before a board's jumps. 526
// such texts fill one of its blocks.
TEST(Length, OfAYamlDocumentMayReachToItsLastBracket) {
  const std::string document = "---\nsquares: 9\njumps: [[2, 6]" + std::string(968, ' ') + "]\n";
  std::string text;
  for (int i = 0; i < 530; ++i) text += document;
  BoardFile file(std::make_unique<TextInput>("in", text), {});
  EXPECT_EQ(file.next_block(0).value_or(Block{}).count, 526);
}

// 523 such lines, less their line ends, fill a block of the release.
TEST(Length, OfAGridInABareYamlListCountsItsDash) {
  const std::string line = "- [[-1, -1], [-1, 3]" + std::string(982, ' ') + "]\n";
  std::string text;
  for (int i = 0; i < 530; ++i) text += line;
  BoardFile file(std::make_unique<TextInput>("in", text), {});
  EXPECT_EQ(file.next_block(0).value_or(Block{}).count, 523);
}

}  // namespace
}  // namespace ladders::test
