// A comparison's results, arranged as its report shows them.
#pragma once

#include <string>
#include <vector>

#include "compare/results/findings.hpp"
#include "reports/number.hpp"

namespace ladders::reports {

// Its figures are rounded as in compare.csv, so that a report made from that file is the same.
struct Timed {
  std::string solver;
  std::string difference;
  Number nanoseconds, boards_per_second, ratio, ratio_low, ratio_high, startup_ms, peak_bytes;
  bool includes_io;
};

struct TimedCell {
  std::string corpus;
  Number squares;
  std::vector<Timed> solvers;  // Fastest first; never empty.
};

struct ComparisonData {
  explicit ComparisonData(const comparing::Results& results);

  bool has_race() const;  // Whether two solvers were timed on the same boards.

  const comparing::Results& whole;
  const comparing::Setting& setting;
  std::vector<comparing::SolverResult> solvers;  // Over all the cells.
  std::vector<TimedCell> cells;
  std::vector<comparing::Growth> growth;
};

}  // namespace ladders::reports
