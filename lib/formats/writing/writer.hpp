// Boards as text.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "board/answers.hpp"
#include "board/batch.hpp"

namespace ladders {

// One more key of a JSONL board, with its value already in JSON.
struct ExtraKey {
  std::string_view name;
  std::string json;
};

// One JSONL line: jumps sorted, the rules that differ from the defaults, the label, the extras.
void append_jsonl(std::string& text, const BoardView& board, const BoardLabel& label = {},
                  std::span<const ExtraKey> extras = {});
// The "answers" key of one row.
ExtraKey answers_key(const Answers& answers, std::size_t row);

// Whether the board's picture is as wide as its number of squares implies.
bool has_default_width(const BoardView& board);

// Callers ask a writer for its properties, and never test its name.
struct BoardWriter {
  enum class Framing : std::uint8_t {
    open,     // Any number of boards, after the header.
    counted,  // The number of boards comes first.
    single,   // A file is one board.
  };

  std::string_view name;
  std::string_view description;
  std::string_view extension = {};  // Of a file name that calls for this format: ".csv".
  std::string_view header = {};     // Comes once, before the boards.
  Framing framing = Framing::open;
  Square squares = 0;               // The one size that it holds; 0 for any.
  bool is_one_line = true;          // A board is one line, which makes sense with no header.
  bool lists_every_square = false;  // Its text grows with the squares, not only with the jumps.
  bool holds_rules = false;
  bool (*holds_width)(const BoardView& board) = has_default_width;
  // One board; a grid is one line of JSON. `number` is the board's place in the file. Throws
  // InputError, with the reason, for a board that the format cannot hold.
  void (*append)(std::string& text, const BoardView& board, const BoardLabel& label,
                 std::uint64_t number) = nullptr;
  // The same with one row of answers. Null if the format has no place for them.
  void (*append_with_answers)(std::string& text, const BoardView& board, const BoardLabel& label,
                              const Answers& answers, std::size_t row) = nullptr;
};

// What comes before the boards of a file. Their number matters only if the framing is not open.
// Throws InputError if a file cannot hold that many.
std::string opening_of(const BoardWriter& writer, std::uint64_t boards);

// The first is the default, and holds any board whole.
std::span<const BoardWriter> board_writers();
const BoardWriter& find_writer(std::string_view name);  // Throws InputError.
// The one that the name's extension calls for, before any .gz or .zst; or else the default.
const BoardWriter& writer_for_path(std::string_view path);

// For code that needs one format in particular.
extern const BoardWriter jsonl_writer, matrix_writer, offsets_writer, edges_writer, flat_writer;
extern const BoardWriter hackerrank_writer, baekjoon_writer, gfg_writer;

}  // namespace ladders
