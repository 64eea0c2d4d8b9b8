// A board's jumps, changed a little at a time.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "search/relocation.hpp"

namespace ladders {

// Every change is made of swaps of two squares, so the jumps' ends stay distinct. A ladder stays
// a ladder, and a snake a snake.
class JumpLayout {
 public:
  // The ends must be distinct squares of 2..last_end.
  void assign(std::span<const Jump> jumps, Square last_end);
  std::span<const Jump> jumps() const { return jumps_; }

  void change(SearchRandom& random);
  // A change that is exactly as likely as its reverse, so that it favours no board. False if it
  // came to nothing.
  bool change_evenly(SearchRandom& random);
  // Takes back the last change.
  void undo();

 private:
  static constexpr std::uint32_t vacant = ~std::uint32_t{0};

  void move_a_jump(SearchRandom& random);
  void swap_and_record(Square a, Square b);
  void swap_squares(Square a, Square b);

  std::vector<Jump> jumps_;
  Square last_end_ = 0;
  std::vector<std::uint32_t> owners_;  // By square: the jump that has an end there.
  std::vector<std::pair<Square, Square>> swaps_;
};

}  // namespace ladders
