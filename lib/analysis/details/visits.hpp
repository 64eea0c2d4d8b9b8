// Where a game spends its time. Each result is by square, from 0 to N.
#pragma once

#include <vector>

#include "ladders/board.hpp"
#include "ladders/value.hpp"

namespace ladders {

// All of these throw InputError for a board past the limit of the analysis.

// The expected number of times that the piece rests on each square: at the start, and after each
// move, a spent roll included. It is infinite in a loop that the piece can enter and never leave.
std::vector<Value> expected_visits(const BoardView& board);

// The chance that the piece ever rests on each square. Empty values, with a note, on a large board.
std::vector<Value> visit_probabilities(const BoardView& board);

// The visits as shares of the greatest finite one, for shading. An infinite one is 1.
std::vector<double> relative_visits(const BoardView& board);

// The expected moves to finish for a piece that rests on each square; infinite if it may never.
std::vector<Value> expected_moves_left(const BoardView& board);

}  // namespace ladders
