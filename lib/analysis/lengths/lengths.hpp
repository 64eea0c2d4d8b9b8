// The distribution of a game's length: move by move at first, and then as a geometric tail.
#pragma once

#include <optional>
#include <vector>

#include "analysis/game.hpp"
#include "analysis/lengths/tail.hpp"

namespace ladders {

struct Lengths {
  std::vector<double> ends_at;  // By moves, from 0.
  Tail tail;                    // What follows those.
  double finish_chance = 0;

  // The commonest length, the shortest of any that tie. Nothing if rounding hides it.
  std::optional<std::size_t> mode() const;
  // The chance of ending within this many moves.
  double ended_within(const Wide& moves) const;
  // About the moves within which this share, below 1, of the games that finish have done so.
  Wide moves_for_share(double share) const;
};

inline constexpr const char* unsettled_lengths =
    "games on this board are too long, irregular or rare to tabulate";

// Nothing if no game finishes, or if the tail has not settled after some seconds of work.
std::optional<Lengths> find_lengths(Game& game);
// The same in turns, where a roll can give another.
std::optional<Lengths> find_lengths_in_turns(Game& game);

}  // namespace ladders
