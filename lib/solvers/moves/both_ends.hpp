// A breadth-first search from the start and from N at once, for large boards.
#pragma once

#include <optional>
#include <vector>

#include "board/rule_variants.hpp"
#include "solvers/kernel.hpp"

namespace ladders {

inline bool fits_both_ends(const BoardView& board) {
  return uses_only(any_die | start_off_board | start_past_first | any_overshoot | entry_rolls,
                   *board.rules);
}

// min_moves and shortest_paths. It declines a board whose count saturates.
void solve_from_both_ends(const Task& task, TaskRows& rows);

// As shortest_game().
std::optional<std::vector<Move>> shortest_game_from_both_ends(const BoardView& board);

}  // namespace ladders
