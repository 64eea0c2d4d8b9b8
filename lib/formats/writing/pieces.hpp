// What the writers share.
#pragma once

#include <charconv>
#include <concepts>

#include "formats/writing/writer.hpp"

namespace ladders {

void append_number(std::string& text, std::integral auto number) {
  char digits[20];
  text.append(digits, std::to_chars(digits, digits + sizeof(digits), number).ptr - digits);
}

// Valid until the thread's next call.
std::span<const Jump> sorted_jumps(const BoardView& board);

}  // namespace ladders
