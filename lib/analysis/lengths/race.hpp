#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/lengths/lengths.hpp"
#include "ladders/analysis.hpp"

namespace ladders {

inline constexpr std::size_t most_players = 100;
inline constexpr int percentile_thousandths[] = {25, 50, 100, 250, 500, 750, 900, 950, 975, 990};

// Where each player starts; empty if the options ask for no race. Throws InputError.
std::vector<Square> starts_of(const Board& board, const AnalysisOptions& options);

// Good to about nine digits. Nothing if the lengths do not settle. `known` may give the lengths, in
// moves, from the board's own start.
std::optional<Race> find_race(const Board& board, const std::vector<Square>& starts,
                              const std::optional<Lengths>& known = {});

}  // namespace ladders
