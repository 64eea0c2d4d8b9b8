#include <gmock/gmock.h>
#include <simdjson.h>

#include "formats/writing/writer.hpp"
#include "tests/formats/read_text.hpp"
#include "tests/helpers/properties.hpp"

namespace ladders::test {
namespace {

using testing::HasSubstr;

std::string jsonl_of(const BoardView& board, const BoardLabel& label = {}) {
  std::string text;
  append_jsonl(text, board, label);
  return text;
}

bool cannot_hold(const BoardWriter& writer, const BoardView& board) {
  const auto ends_on_0 = [](const Jump& jump) { return jump.to == 0; };
  if (writer.squares != 0 && writer.squares != board.squares) return true;
  if (writer.name == "matrix") return board.squares % board.width() != 0;
  return (writer.name == "flat" || writer.squares != 0) &&
         std::any_of(board.jumps.begin(), board.jumps.end(), ends_on_0);
}

TEST(RoundTrip, EveryFormatGivesBackTheBoardOrRefusesIt) {
  for_awkward_boards(400, 300, [](const Board& board) {
    for (const BoardWriter& writer : board_writers()) {
      const std::size_t copies = writer.framing == BoardWriter::Framing::single ? 1 : 2;
      std::string text = opening_of(writer, copies);
      if (cannot_hold(writer, board)) {
        EXPECT_THROW(writer.append(text, board, {}, 0), InputError);
        continue;
      }
      for (std::size_t i = 0; i < copies; ++i) writer.append(text, board, {}, i);
      ReadOptions options{.format = std::string(writer.name)};
      if (!writer.holds_rules) {
        for (const auto& [name, value] : changed_rules(board.rules()))
          options.rules.set(name, value);
      }
      const Board expected =
          writer.holds_width(board) ? board : Board(board.squares(), board.jumps(), board.rules());
      ASSERT_EQ(refusal_of(text, options), "") << text;
      EXPECT_EQ(read_boards(text, options).boards, std::vector<Board>(copies, expected)) << text;
    }
  });
}

TEST(RoundTrip, JsonlIsJsonWithSortedJumps) {
  simdjson::dom::parser parser;
  for_awkward_boards(200, 1500, [&](const Board& board) {
    const std::vector<Jump> backwards(board.jumps().rbegin(), board.jumps().rend());
    const simdjson::dom::element json =
        parser.parse(jsonl_of({board.squares(), 0, backwards, &board.rules()}));
    std::vector<Jump> jumps;
    for (const simdjson::dom::element pair : simdjson::dom::array(json["jumps"])) {
      jumps.push_back({static_cast<Square>(std::uint64_t(pair.at(0))),
                       static_cast<Square>(std::uint64_t(pair.at(1)))});
    }
    EXPECT_EQ(std::uint64_t(json["squares"]), board.squares());
    EXPECT_EQ(jumps, board.jumps());
  });
}

TEST(RoundTrip, LabelsAndWidthsSurvive) {
  const BoardLabel label{UINT64_MAX, "a \"b\" \\ {c}\n\x01 \u00E9", "#tag"};
  const Board board(30, {{2, 9}}, {}, 7);
  const std::string text = jsonl_of(board, label);
  simdjson::dom::parser parser;
  EXPECT_EQ(std::string_view(parser.parse(text)["name"]), label.name);
  const Read read = read_boards(text);
  EXPECT_EQ(read.boards.at(0), board);
  EXPECT_EQ(jsonl_of(board, read.labels.at(0)), text);
  EXPECT_EQ(read_boards(R"({"jumps":[],"name":"\u00e9\ud83d\udc0d"})").labels.at(0).name,
            "\u00E9\U0001F40D");
}

TEST(Streaming, BoardsAndLinesAreCountedAcrossBuffersAndBlocks) {
  std::vector<Board> boards;
  for (Square i = 0; i < 6000; ++i) boards.emplace_back(100, std::vector<Jump>{{2 + i % 90, 99}});
  for (const BoardWriter& writer : board_writers()) {
    if (writer.framing != BoardWriter::Framing::open) continue;
    std::string text(writer.header);
    for (std::size_t i = 0; i < boards.size(); ++i) writer.append(text, boards[i], {}, i);
    const ReadOptions options{.format = writer.name == "flat" ? "flat" : "", .block_boards = 700};
    EXPECT_TRUE(read_boards(text, options).boards == boards) << writer.name;
    const auto last_line = std::count(text.begin(), text.end(), '\n');
    text.resize(text.size() - 3);
    text += "x\n";
    EXPECT_THAT(refusal_of(text, options), HasSubstr("line " + std::to_string(last_line) + ":"));
  }
}

TEST(Streaming, LargeBoardsComeInShortBlocksWhateverPrecedesThem) {
  std::string text = jsonl_of(Board(9, {}));
  for (int i = 0; i < 10; ++i) text += jsonl_of(Board(max_squares, {}));
  BoardFile file(std::make_unique<TextInput>("in", text), {});
  EXPECT_EQ(file.next_block(0).value_or(Block{}).count, 2);
  EXPECT_EQ(file.next_block(2).value_or(Block{}).count, 1);
}

}  // namespace
}  // namespace ladders::test
