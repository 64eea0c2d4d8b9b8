// A game until it finishes or enters a loop that it can never leave.
#pragma once

#include <vector>

#include "analysis/means/expectations.hpp"

namespace ladders {

struct Passage {
  // The board must outlive it. Throws InputError for a board past the limit of the analysis.
  explicit Passage(const BoardView& board);
  Passage(const Passage&) = delete;
  Passage& operator=(const Passage&) = delete;

  Wide chance_of_entering(Square loop);

  // By square.
  SquareSet is_reachable;
  std::vector<Square> loops;  // As endless_loops().
  std::vector<Wide> visits;   // Moves made from it; 0 in a loop.

  Expectations expectations;
};

}  // namespace ladders
