// A board's jumps, changed a little at a time.
#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "ladders/board.hpp"

namespace ladders {

// The standard fixes this engine's output, unlike that of its distributions.
using SearchRandom = std::mt19937;

// Every change is made of swaps of two squares, so the jumps' ends stay distinct. A ladder stays
// a ladder, and a snake a snake.
class Layout {
 public:
  // The ends must be distinct squares of 2..last_end.
  void assign(std::span<const Jump> jumps, Square last_end);
  std::span<const Jump> jumps() const { return jumps_; }

  void change(SearchRandom& random);
  // Takes back the last change.
  void undo();

 private:
  static constexpr Square first_end = 2;
  static constexpr std::uint32_t vacant = ~std::uint32_t{0};

  void move_a_jump(SearchRandom& random);
  Square any_square(SearchRandom& random) const;
  Square shifted(Square square, std::int64_t by) const;
  void swap_and_record(Square a, Square b);
  void swap_squares(Square a, Square b);

  std::vector<Jump> jumps_;
  Square last_end_ = 0;
  std::vector<std::uint32_t> owners_;  // By square: the jump that has an end there.
  std::vector<std::pair<Square, Square>> swaps_;
};

}  // namespace ladders
