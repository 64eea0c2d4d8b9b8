// All that a comparison finds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compare/runner.hpp"
#include "ladders/compare.hpp"

namespace ladders::comparing {

// One solver in one cell.
struct Placing : Standing {
  Runner::Kind kind = Runner::Kind::library;
  bool is_baseline = false;
  bool applies_to_no_timed_board = false;  // Though it passed others.
  std::optional<std::size_t> rank;         // From 1.
  double startup_seconds = 0;
  std::uint64_t peak_memory = 0;  // 0 if unknown.

  // "baseline", "faster", "slower" or "no clear difference"; empty without a ratio.
  std::string_view difference() const;
};

struct CellResults {
  std::size_t number = 0;
  std::string corpus;
  std::optional<Square> squares;  // Of the timed boards, if they agree.
  std::vector<Placing> placings;  // In the order of the solvers.
};

struct Results {
  std::string baseline;  // Empty without timing.
  std::vector<CellResults> cells;
  std::vector<std::string> warnings;

  // Over all the cells.
  Verdict verdict_of(std::size_t solver) const;
};

}  // namespace ladders::comparing
