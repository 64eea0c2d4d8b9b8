// A shortest game as its rolls alone, quickly enough to label every board of a corpus.
#pragma once

#include <string>
#include <vector>

#include "ladders/board.hpp"

namespace ladders {

// Those of shortest_game(); none if the board cannot be finished. The storage is reused.
void find_shortest_rolls(const BoardView& board, std::vector<Roll>& rolls);
// The same as text: "1 6 6 2".
void append_shortest_rolls(std::string& text, const BoardView& board);

}  // namespace ladders
