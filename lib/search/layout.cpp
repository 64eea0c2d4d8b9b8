#include "search/layout.hpp"

namespace ladders {

void JumpLayout::assign(std::span<const Jump> jumps, Square last_end) {
  jumps_.assign(jumps.begin(), jumps.end());
  last_end_ = last_end;
  owners_.assign(last_end + 1, vacant);
  for (std::uint32_t k = 0; k < jumps_.size(); ++k) {
    owners_[jumps_[k].from] = owners_[jumps_[k].to] = k;
  }
  swaps_.clear();
}

void JumpLayout::change(SearchRandom& random) {
  swaps_.clear();
  if (jumps_.empty()) return;
  do {
    move_a_jump(random);
  } while (below(random, 8) == 0);
}

bool JumpLayout::change_evenly(SearchRandom& random) {
  swaps_.clear();
  if (jumps_.empty()) return false;
  const std::uint32_t bits = below(random, 16 * jumps_.size());
  const Jump jump = jumps_[bits / 16];
  const Square end = (bits & 1) != 0 ? jump.from : jump.to;
  const std::int64_t place =
      (bits & 2) != 0 ? end + small_step(random) : first_end + below(random, last_end_ - 1);
  const auto is_inside = [&](std::int64_t square) {
    return square >= first_end && square <= last_end_;
  };
  if (!is_inside(place)) return false;
  // One time in four the whole jump slides, and then only onto vacant squares.
  if ((bits & 12) == 0) {
    const Square other_end = jump.from + jump.to - end;
    const std::int64_t other_place = place + other_end - end;
    if (!is_inside(other_place) || owners_[place] != vacant || owners_[other_place] != vacant) {
      return false;
    }
    swap_and_record(other_end, static_cast<Square>(other_place));
  }
  swap_and_record(end, static_cast<Square>(place));
  return true;
}

void JumpLayout::undo() {
  for (; !swaps_.empty(); swaps_.pop_back())
    swap_squares(swaps_.back().first, swaps_.back().second);
}

void JumpLayout::move_a_jump(SearchRandom& random) {
  const Relocation move = draw_relocation(jumps_[below(random, jumps_.size())], last_end_, random);
  swap_and_record(move.end, move.place);
  if (move.other_place == 0) return;
  swap_and_record(move.place == move.other_end ? move.end : move.other_end, move.other_place);
}

void JumpLayout::swap_and_record(Square a, Square b) {
  swap_squares(a, b);
  swaps_.emplace_back(a, b);
}

void JumpLayout::swap_squares(Square a, Square b) {
  if (owners_[a] == owners_[b]) return;
  const auto move_end = [&](Square old_end, Square new_end) {
    if (owners_[old_end] == vacant) return;
    Jump& jump = jumps_[owners_[old_end]];
    jump = jump_like(jump, new_end, jump.from + jump.to - old_end);
  };
  move_end(a, b);
  move_end(b, a);
  std::swap(owners_[a], owners_[b]);
}

}  // namespace ladders
