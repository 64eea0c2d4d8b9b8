// What a comparison swept. It follows from the cells' recipes, which stored results have too.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compare/results/results.hpp"

namespace ladders::comparing {

class SweepShape {
 public:
  explicit SweepShape(const Results& results);

  // The options that tell the cells apart. "squares" is first if it does, and stands for any size.
  const std::vector<std::string>& options() const { return options_; }
  // Empty where the option has its default.
  static std::string value_of(const CellResults& cell, const std::string& option);
  // "squares 100, pattern maze".
  std::string label_of(const CellResults& cell, std::string_view but_for = "") const;
  // For each combination of the other options, its label and its cells, in the sweep's order.
  std::vector<std::pair<std::string, std::vector<const CellResults*>>> cells_along(
      std::string_view option) const;

 private:
  const std::vector<CellResults>& cells_;
  std::vector<std::string> options_;
};

// A line of titles, and then each solver's time and ratio in each cell. Solvers go down and cells
// across, unless the cells are too many for that. Empty unless several cells were timed.
std::vector<std::vector<std::string>> sweep_table(const Results& results);

}  // namespace ladders::comparing
