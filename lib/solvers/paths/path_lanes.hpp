// `paths` and log10_paths for several boards at once, a board to each lane of a vector.
#pragma once

#include "solvers/kernel.hpp"
#include "solvers/paths/log_paths.hpp"
#include "solvers/paths/path_rules.hpp"

namespace ladders {

inline bool fits_path_lanes(const BoardView& board) {
  return board.squares <= 16'000 && board.rules->die.highest() <= most_rolls_summed_singly &&
         fits_path_sums(board);
}

// Each is its metric's first kernel, so `rows` has every board.

// It declines a large board whose counts differ too widely to share a scale.
void log10_paths_in_lanes(const Task& task, TaskRows& rows);
// It declines a large board that would be alone in its vector.
void exact_paths_in_lanes(const Task& task, TaskRows& rows);

}  // namespace ladders
