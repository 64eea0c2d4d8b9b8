// min_moves and shortest_paths of a small board held in two registers. It needs AVX-512 VBMI.
#pragma once

#include "board/rule_variants.hpp"
#include "solvers/kernel.hpp"
#include "solvers/rolls.hpp"

namespace ladders {

// Whether the active vector target has the kernel.
bool has_byte_counts();

inline bool fits_byte_counts(const BoardView& board) {
  return board.squares <= 122 && has_byte_counts() && has_usual_rolls(board.rules->die) &&
         uses_only(any_die | start_off_board | start_past_first | any_overshoot, *board.rules);
}

// It is the first kernel, so `rows` has every board. It declines those whose count saturates.
void count_in_bytes(const Task& task, TaskRows& rows);

}  // namespace ladders
