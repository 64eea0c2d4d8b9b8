// All that a program says which may concern a board, in one pass over its statements.
#pragma once

#include "formats/code/settings.hpp"
#include "formats/syntax/literal.hpp"

namespace ladders::code {

// A constant that is named or shaped like a board, or like a part of one.
struct Part {
  enum class Use : std::uint8_t {
    value,
    addition,  // To what its name holds: `snakes.put(17, 4)`.
    operand,   // Of something that would have to be run.
  };

  std::string_view name;
  Meaning meaning;
  std::vector<Literal> store;
  Span span;
  Use use;
  std::size_t block = 0;  // The line that it is indented under, or its own if that has a condition.
  Around around;
  std::int64_t declared_cells = 0;  // 36 for `int board[6][6] =`.

  // A board in a list is reached through the list's name.
  std::string_view variable() const {
    return name.empty() && use == Use::value ? around.owner.text : name;
  }
  const Literal& value() const { return store.front(); }
};

// A variable gets something that would have to be run.
struct Change {
  std::string_view name;
  Meaning meaning;
  std::size_t token;
  bool spells_out_numbers;  // So that it surely changes the board: `board[2] = 19`.
  bool has_places = false;  // As the ends of a jump: `Cell(1, 3), Cell(4, 6)`.
};

struct Findings {
  std::vector<Part> parts;
  Settings settings;
  std::vector<Change> changes;
  std::vector<std::size_t> strays;  // Where numbers stand outside any value, or one breaks off.
  bool has_code = false;            // Besides constants and sentences.
};

Findings find_all(const Tokens& tokens);

}  // namespace ladders::code
