// A game's figures as exact fractions.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <vector>

#include "ladders/board.hpp"

namespace ladders {

// In the order of Die::rolls().
std::vector<mpq_class> exact_roll_chances(const Die& die);

// Whether the two functions below would take more than several seconds.
bool is_past_exact_limit(const BoardView& board);

// Nothing if a game can fail to end.
std::optional<mpq_class> exact_expected_moves(const BoardView& board);
mpq_class exact_finish_probability(const BoardView& board);

}  // namespace ladders
