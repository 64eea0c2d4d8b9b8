// Which moves the metric `paths` counts, and on which boards.
#pragma once

#include "ladders/board.hpp"

namespace ladders {

// An overshooting roll counts only under `win`, and a snake never does.
inline bool is_path_move(const BoardView& board, const Move& move) {
  const bool overshoots = move.from + move.roll > board.squares;
  return (!overshoots || board.rules->overshoot == Overshoot::win) && move.to >= move.landing;
}

inline const char* past_exact_paths_limit(const BoardView& board) {
  return board.squares <= 250'000
             ? nullptr
             : "exact paths is limited to boards of 250,000 squares; log10_paths has no limit";
}

}  // namespace ladders
