// Finds the next bracketed board among comments, titles and such words as `Input: board =`.
#pragma once

#include <cstddef>
#include <cstdint>

#include "formats/syntax/scanned.hpp"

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
};

Landmark next_literal(const Scanned& text, std::size_t offset);

}  // namespace ladders
