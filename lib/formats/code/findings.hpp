// All that a program says which may concern a board, in one pass over its statements.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/meaning/vocabulary.hpp"
#include "formats/syntax/literal.hpp"
#include "formats/syntax/tokens.hpp"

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
  std::size_t brackets = 0;         // The opener around it, or 0.
  std::size_t function = 0;         // The brace that opens the body that it is in, or 0.
  std::int64_t declared_cells = 0;  // 36 for `int board[6][6] =`.

  const Literal& value() const { return store.front(); }
};

// `name = constant`, which may be a size or a rule.
struct Setting {
  enum class Standing : std::uint8_t {
    firm,       // A constant, a field, or an argument of the board's own constructor.
    statement,  // Firm if it is indented no further than the board.
    member,     // Firm if it is in the board's own brackets.
    weak,
  };

  std::string_view name;
  Role role;
  std::string_view text;
  std::size_t token;
  Standing standing;
  std::size_t brackets;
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
  std::vector<Setting> settings;
  std::vector<Change> changes;
  std::vector<std::size_t> strays;  // Where numbers stand outside any value, or one breaks off.
  bool has_code = false;            // Besides constants and sentences.
};

Findings find_all(const Tokens& tokens);

}  // namespace ladders::code
