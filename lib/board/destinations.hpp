#pragma once

#include <numeric>
#include <vector>

#include "ladders/board.hpp"

namespace ladders {

// table[s] is where a piece that lands on square s ends its move. The storage is reused.
inline void fill_destinations(const BoardView& board, std::vector<Square>& table) {
  table.resize(board.squares + 1);
  std::iota(table.begin(), table.end(), Square{0});
  for (const Jump& jump : board.jumps) table[jump.from] = jump.to;
}

inline std::vector<Square> destinations(const BoardView& board) {
  std::vector<Square> table;
  fill_destinations(board, table);
  return table;
}

}  // namespace ladders
