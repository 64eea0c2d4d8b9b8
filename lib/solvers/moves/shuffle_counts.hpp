// min_moves and shortest_paths of a small board held in the 16-byte blocks of vectors.
#pragma once

#include "board/rule_variants.hpp"
#include "solvers/kernel.hpp"
#include "solvers/rolls.hpp"

namespace ladders {

inline constexpr std::size_t most_shuffled_rows = 30;
inline constexpr std::size_t most_shuffled_groups = 5;

// An overshooting roll that lands is a jump from a square past the end.
inline std::size_t overshoot_jumps(const Rules& rules) {
  return rules.overshoot == Overshoot::stay ? 0 : 5;
}

// A row has 16 squares, and a group 16 jumps.
inline bool fits_shuffles(const BoardView& board) {
  const std::size_t more = overshoot_jumps(*board.rules);
  return board.squares > 1 && board.squares + more < most_shuffled_rows * 16 &&
         board.jumps.size() + more <= most_shuffled_groups * 16 &&
         has_usual_rolls(board.rules->die) &&
         uses_only(any_die | start_off_board | any_overshoot, *board.rules);
}

// It declines a board with over 254 shortest games, or that is not finished in 20 moves.
void count_by_shuffles(const Task& task, TaskRows& rows);

}  // namespace ladders
