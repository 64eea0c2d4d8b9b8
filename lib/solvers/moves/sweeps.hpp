// min_moves and shortest_paths of a small board, in a time that does not grow with its moves.
#pragma once

#include "board/rule_variants.hpp"
#include "solvers/kernel.hpp"
#include "solvers/rolls.hpp"

namespace ladders {

inline bool fits_sweeps(const BoardView& board) {
  return board.squares <= 200 && has_usual_rolls(board.rules->die) &&
         board.rules->overshoot != Overshoot::bounce &&
         uses_only(any_die | start_off_board | start_past_first | any_overshoot, *board.rules);
}

// It declines a board that takes over 25 moves, or has 2^44 shortest games.
void count_by_sweeps(const Task& task, TaskRows& rows);

}  // namespace ladders
