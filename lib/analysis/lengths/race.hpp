#pragma once

#include <cstddef>

#include "analysis/lengths/lengths.hpp"
#include "ladders/analysis.hpp"

namespace ladders {

inline constexpr std::size_t most_players = 100;

// `lengths` counts turns. Good to about nine digits.
Race find_race(Game& game, const Lengths& lengths, std::size_t players);

}  // namespace ladders
