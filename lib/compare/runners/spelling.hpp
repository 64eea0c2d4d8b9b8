// The text of a board as a solver gets it. Real tests list their jumps in any order, and LeetCode
// lets a square hold its own number, so ours do too.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compare/languages/signatures.hpp"
#include "formats/writing/writer.hpp"

namespace ladders::comparing {

// It follows from the board and the seed alone, so a board that fails is spelt the same way when it
// is tried again, shown, or read back from a file. With no seed it is as `generate` would write it.
class Spelling {
 public:
  Spelling(const BoardView& board, std::optional<std::uint64_t> seed);

  // With its last newline.
  std::string in_format(const BoardWriter& writer) const;
  // Each in JSON, with spaces between them, and a newline.
  std::string as_arguments(const Signature& signature) const;

 private:
  std::string matrix() const;

  BoardView board_;
  std::vector<Jump> jumps_;
  std::uint64_t hash_ = 0;
  std::uint32_t own_numbers_in_four_ = 0;  // Of the empty squares.
};

}  // namespace ladders::comparing
