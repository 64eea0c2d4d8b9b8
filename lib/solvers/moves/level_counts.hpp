// min_moves and shortest_paths together, by counting the games of one move, of two, and so on.
#pragma once

#include "board/rule_variants.hpp"
#include "solvers/kernel.hpp"

namespace ladders {

inline bool fits_level_counts(const BoardView& board) {
  return board.squares <= 4000 && board.rules->die.highest() <= 64 &&
         uses_only(any_die | start_off_board | start_past_first | any_overshoot | entry_rolls,
                   *board.rules);
}

// It declines a board whose count saturates, or that takes very many moves.
void count_by_levels(const Task& task, TaskRows& rows);

}  // namespace ladders
