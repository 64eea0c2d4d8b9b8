#include "search/layout.hpp"

#include <algorithm>

namespace ladders {
namespace {

std::uint32_t below(SearchRandom& random, std::uint64_t bound) {
  return static_cast<std::uint32_t>((std::uint64_t{random()} * bound) >> 32);
}

// Up or down, and as likely to be within 2 as between 8 and 16.
std::int64_t small_step(SearchRandom& random) {
  const std::int64_t size = 1 + below(random, 2U << below(random, 4));
  return below(random, 2) == 0 ? size : -size;
}

}  // namespace

void Layout::assign(std::span<const Jump> jumps, Square last_end) {
  jumps_.assign(jumps.begin(), jumps.end());
  last_end_ = last_end;
  owners_.assign(last_end + 1, vacant);
  for (std::uint32_t k = 0; k < jumps_.size(); ++k) {
    owners_[jumps_[k].from] = owners_[jumps_[k].to] = k;
  }
  swaps_.clear();
}

void Layout::change(SearchRandom& random) {
  swaps_.clear();
  if (jumps_.empty()) return;
  do {
    move_a_jump(random);
  } while (below(random, 8) == 0);
}

void Layout::undo() {
  for (; !swaps_.empty(); swaps_.pop_back())
    swap_squares(swaps_.back().first, swaps_.back().second);
}

// Each draw has a statement of its own, because compilers order a call's arguments differently.
void Layout::move_a_jump(SearchRandom& random) {
  const Jump jump = jumps_[below(random, jumps_.size())];
  const Square end = below(random, 2) == 0 ? jump.from : jump.to;
  const Square other_end = jump.from + jump.to - end;
  const std::int64_t span = std::int64_t{other_end} - end;
  const std::int64_t step = small_step(random);
  const Square anywhere = any_square(random);
  const auto move_both = [&](Square place, Square other_place) {
    swap_and_record(end, place);
    swap_and_record(place == other_end ? end : other_end, other_place);
  };
  switch (below(random, 8)) {
    case 0:
    case 1:
      return swap_and_record(end, shifted(end, step));
    case 2:
    case 3:
      return swap_and_record(end, anywhere);
    case 4:
      return move_both(shifted(end, step), shifted(other_end, step));
    case 5:
      return move_both(anywhere, shifted(anywhere, span));
    case 6:
      return move_both(anywhere, shifted(anywhere, step));
    default:
      return move_both(anywhere, any_square(random));
  }
}

Square Layout::any_square(SearchRandom& random) const {
  return first_end + below(random, last_end_ - first_end + 1);
}

Square Layout::shifted(Square square, std::int64_t by) const {
  return static_cast<Square>(std::clamp<std::int64_t>(square + by, first_end, last_end_));
}

void Layout::swap_and_record(Square a, Square b) {
  swap_squares(a, b);
  swaps_.emplace_back(a, b);
}

void Layout::swap_squares(Square a, Square b) {
  if (owners_[a] == owners_[b]) return;
  const auto move_end = [&](Square old_end, Square new_end) {
    if (owners_[old_end] == vacant) return;
    Jump& jump = jumps_[owners_[old_end]];
    const Square other_end = jump.from + jump.to - old_end;
    jump = (new_end < other_end) == jump.is_ladder() ? Jump{new_end, other_end}
                                                     : Jump{other_end, new_end};
  };
  move_end(a, b);
  move_end(b, a);
  std::swap(owners_[a], owners_[b]);
}

}  // namespace ladders
