// One combination of a sweep, as the engine sees it.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "board/batch.hpp"
#include "board/metric.hpp"
#include "ladders/recipe.hpp"

namespace ladders {

// Options and their values, as typed: {"snakes", "2%"}.
using OptionValues = std::vector<std::pair<std::string, std::string>>;

struct Cell {
  std::size_t number = 0;  // In the sweep, counting the impossible cells too.
  Recipe recipe;           // With every parameter spelled out, if the cell is possible.
  std::string impossible;  // Why it has no boards; empty if it has.
  OptionValues swept;      // Its value of each option that has several.
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  bool whole_family = false;  // These boards are all there are, so their statistics are exact.
  Square largest_squares = 0;
  std::size_t typical_jumps = 0;
  FillBatch fill;
  FillBatch fill_plainly;
};

// The options that give this cell's boards alone: "--generator uniform --size 10 ...".
std::string recipe_options_text(const Recipe& recipe);

// What to tell the user of an impossible cell.
std::string skipping_text(const Cell& cell);

// A few milliseconds of boards. It depends on nothing but the cell's sizes and the metrics.
std::size_t block_length(const Cell& cell, const Metrics& metrics);
// The block of the cell's boards from `offset` (counted from cell.first), `length` at most.
Block make_block(const Cell& cell, std::uint64_t offset, std::size_t length);

// Every board of each cell in turn. The cells must outlive it.
class CellBlocks : public BoardSource {
 public:
  CellBlocks(std::span<const Cell> cells, std::function<std::size_t(const Cell&)> length_of);

  std::optional<Block> next() override;
  std::optional<double> share_done() const override { return total_ > 0 ? done_ / total_ : 1; }

 private:
  std::span<const Cell> cells_;
  std::function<std::size_t(const Cell&)> length_of_;
  std::uint64_t offset_ = 0;
  std::atomic<double> done_ = 0;  // A delivery reads it while next() runs.
  double total_ = 0;
};

// The same, in blocks of block_length(), keeping its own cells.
std::unique_ptr<BoardSource> make_cell_source(std::vector<Cell> cells, Metrics metrics);

}  // namespace ladders
