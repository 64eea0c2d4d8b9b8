#pragma once

#include <algorithm>

#include "ladders/board.hpp"

namespace ladders {

// Whether a search for the fewest moves may take the rolls 1..D and ignore those that overshoot.
// With such a die, a piece that can overshoot can also land on N, which nothing beats unless N
// holds a snake; and then only a bounce can reach a square that no exact roll does.
inline bool has_plain_rolls(const BoardView& board) {
  const auto on_last_square = [&](const Jump& jump) { return jump.from == board.squares; };
  return board.rules->die.is_gapless() &&
         (board.rules->overshoot != Overshoot::bounce ||
          std::none_of(board.jumps.begin(), board.jumps.end(), on_last_square));
}

}  // namespace ladders
