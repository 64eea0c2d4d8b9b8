// Boards for checking solvers. They are no recipe, and may change between releases.
#pragma once

#include <cstdint>

#include "ladders/board.hpp"

namespace ladders {

// A pure function of its arguments. Over the indices it covers every rule option, sizes around
// each word boundary, chains, jumps on the first and last squares, walls of snakes, and boards
// from empty to full.
Board awkward_board(std::uint64_t index, Square most_squares);

}  // namespace ladders
