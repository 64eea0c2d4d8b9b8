// Where boards in brackets start: among titles and such words as `Input: board =`, or in a list.
#pragma once

#include "formats/meaning/draft.hpp"
#include "formats/syntax/literal.hpp"

namespace ladders {

struct Landmark {
  enum class Type : std::uint8_t {
    end,
    literal,
    stray,  // Something that may be part of a board, and must not be skipped.
  };

  Type type;
  std::size_t begin;
  bool is_named;         // Words stand before it on its line, or a heading such as "Snakes" above.
  bool follows_numbers;  // Or a `=`, in the text that was passed over.

  bool is_literal() const { return type == Type::literal; }
};

Landmark next_literal(const Text& text, std::size_t offset);

// Where the list of {"boards": [ opens, if that stands at `offset`; else npos.
std::size_t list_under_boards(const Text& text, std::size_t offset);
// Whether the first item of a list is a board of its own, and no row or jump.
bool starts_board(const Text& text, std::size_t offset, Shape shape);
// The bracketed value that starts there, valid until the thread's next call; null if it has a
// fault.
const Literal* literal_at(const Text& text, std::size_t offset);

}  // namespace ladders
