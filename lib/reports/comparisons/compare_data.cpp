#include "reports/comparisons/compare_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ladders::reports {
namespace {

using namespace comparing;

Number figure(double value) { return parse_number(fmt::format("{:.6g}", value)); }

Timed timed_of(const SolverResult& result) {
  const Number nanoseconds = figure(result.speed->nanoseconds);
  const Ratio ratio = result.speed->ratio.value_or(Ratio{NAN, NAN, NAN});
  const bool is_outside = result.kind != Runner::Kind::library;
  return {result.solver,
          std::string(result.difference()),
          nanoseconds,
          figure(1e9 / nanoseconds.value),
          figure(ratio.median),
          figure(ratio.low),
          figure(ratio.high),
          parse_number(is_outside ? fmt::format("{:.2f}", 1e3 * result.startup_seconds) : ""),
          parse_number(result.peak_memory != 0 ? std::to_string(result.peak_memory) : ""),
          result.kind == Runner::Kind::program};
}

}  // namespace

ComparisonData::ComparisonData(const Results& results)
    : whole(results), setting(results.setting), growth(growth_of(results)) {
  for (std::size_t solver = 0; solver < results.solver_count(); ++solver) {
    solvers.push_back(results.total_of(solver));
  }
  for (const CellResults& cell : results.cells) {
    TimedCell timed = {cell.corpus, cell.squares ? to_number(*cell.squares) : Number(), {}};
    for (const SolverResult& result : cell.solvers) {
      if (result.speed) timed.solvers.push_back(timed_of(result));
    }
    std::stable_sort(timed.solvers.begin(), timed.solvers.end(),
                     [](const Timed& a, const Timed& b) { return a.nanoseconds < b.nanoseconds; });
    if (!timed.solvers.empty()) cells.push_back(std::move(timed));
  }
}

bool ComparisonData::has_race() const {
  return std::any_of(cells.begin(), cells.end(),
                     [](const TimedCell& cell) { return cell.solvers.size() > 1; });
}

}  // namespace ladders::reports
