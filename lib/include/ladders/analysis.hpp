// How long a game lasts on one board, and why. docs/analysis.md defines each value.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ladders/board.hpp"
#include "ladders/controls.hpp"
#include "ladders/value.hpp"

namespace ladders {

struct AnalysisOptions {
  // For analyze() and the table "race".
  std::optional<std::uint64_t> players = {};  // From 1 to 100.
  bool exact = false;                         // For analyze().
  // For the table "lengths", which otherwise goes on until nearly every game has ended.
  std::optional<std::uint64_t> last_move = {};
  // A player on each of these squares, in the order of the seats. `players` is then not needed.
  std::vector<Square> starts = {};
};

struct Percentile {
  double percent = 0;
  Value moves;  // Infinite if too few games end.
};

// The chances of a game's lengths, in bins of one width that cover all but the rarest.
struct LengthHistogram {
  struct Bin {
    Value first;  // In moves. They are reals, since a game can be immensely long.
    Value last;
    double chance = 0;
  };

  double fewer = 0;  // The chance of ending before the first bin,
  std::vector<Bin> bins;
  double more = 0;   // after the last,
  double never = 0;  // and not at all.
};

// Several players on one board. They move in turn and do not meet, and the first to finish wins.
struct Race {
  std::vector<double> win_chances;  // By seat, the first to move first.
  double no_winner_chance = 0;
  Value expected_rounds;  // The round of the win counts as a whole one.
  // The moves of all the players together; their turns, if a roll can give another.
  Value expected_total = {};
  std::vector<Percentile> total_percentiles = {};  // Up to the first that is not finite.
};

// What there is to tell besides the board's metrics. What cannot be had is an empty Value.
struct Analysis {
  std::optional<std::string> exact_expected_moves;  // If asked for: "p/q", "p" or "inf".
  Value trap_probability;
  std::vector<Square> trap_squares;  // Where a piece can be stuck for ever, lowest first.

  // These are empty if no game ends.
  std::optional<std::vector<Move>> shortest_game;
  Value mode;
  std::vector<Percentile> percentiles;  // Rising, up to the first that is not finite.
  // These are also empty if games are too long, irregular or rare to tabulate.
  std::optional<LengthHistogram> lengths;
  std::optional<Race> race;  // If players were asked for.
};

// Throws InputError, at once, for a board or an option past its limit.
Analysis analyze(const Board& board, const AnalysisOptions& options = {},
                 const Controls& controls = {});

struct AnalysisTable {
  std::string_view name;
  std::string_view description;
  std::span<const std::string_view> columns;  // A later release may add more, at the end.
};

std::vector<AnalysisTable> analysis_tables();
AnalysisTable analysis_table(std::string_view name);  // Throws InputError.

// A column holds only words, only integers, or only reals and empty values.
using TableEntry = std::variant<Value, std::string_view>;

// Gives the rows of a table one by one, since it may have more than memory holds. What it lacks is
// told in a note. Throws InputError, before any row, for a board past the table's limit.
void tabulate(const Board& board, std::string_view table,
              const std::function<void(std::span<const TableEntry> row)>& visit,
              const AnalysisOptions& options = {}, const Controls& controls = {});

}  // namespace ladders
