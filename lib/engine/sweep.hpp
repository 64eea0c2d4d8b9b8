// A recipe whose sizes, parameters, seed and rules may each take several values, and its cells.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/cell.hpp"
#include "engine/own_generator.hpp"

namespace ladders {

struct Sweep {
  struct Axis {
    std::string text;                 // "0%..4%:2%"
    std::vector<std::string> values;  // "0%", "2%", "4%"
  };

  std::string generator = "uniform";
  // By option: size or squares, the generators' parameters, seed, and the rules.
  std::map<std::string, Axis, std::less<>> axes = {};
  std::uint64_t skip = 0;
  std::optional<std::uint64_t> count = {};  // Boards a cell.
  // Then any option that is not one of ours is a parameter of it.
  bool generator_is_own = false;

  // Takes one of sweep_option_names(), written as on the command line. Throws InputError.
  void set(std::string_view option, std::string_view text);
  // What set() needs to make this sweep again, less the defaults.
  std::map<std::string, std::string> options() const;

  // The product of the axes. Throws InputError past the limit.
  std::size_t cell_count() const;
  // A cell's value on every axis, and on those that have several, in the order of the names below.
  OptionValues values_of(std::size_t cell) const;
  OptionValues swept_values_of(std::size_t cell) const;
};

// generator, count, skip, and then the axes, of which the last varies fastest.
const std::vector<std::string>& sweep_option_names();

// Every combination; impossible ones are marked and have no boards. Throws InputError if none is
// possible. With no count, a cell has its whole family, or else `default_count` boards.
std::vector<Cell> make_cells(const Sweep& sweep, std::optional<std::uint64_t> default_count = {});

// The same for a user's generator, which gets every axis but the rules as a parameter. It is asked
// for each cell's first board, whose size stands for all of them.
std::vector<Cell> make_own_cells(const Sweep& sweep, const OwnGenerator& generator);

// The one cell of a recipe. It has fewer boards if its family ends. Throws InputError.
Cell make_cell(const Recipe& recipe, std::uint64_t first, std::uint64_t count);

}  // namespace ladders
