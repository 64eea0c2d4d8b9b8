#include "compare/results/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "compare/results/sweep_shape.hpp"
#include "support/text.hpp"

namespace ladders::comparing {

namespace {

std::optional<Growth> fit_growth(const std::vector<const CellResults*>& cells, std::size_t solver,
                                 const std::string& options) {
  std::vector<std::pair<double, double>> points;
  std::set<Square> sizes;
  double sum_of_x = 0;
  for (const CellResults* cell : cells) {
    const std::optional<Speed>& speed = cell->solvers[solver].speed;
    if (!speed || !cell->squares) continue;
    sizes.insert(*cell->squares);
    sum_of_x += points.emplace_back(std::log(*cell->squares), std::log(speed->nanoseconds)).first;
  }
  if (sizes.size() < 2) return std::nullopt;
  const auto count = static_cast<double>(points.size());
  const double mean_x = sum_of_x / count;
  double mean_y = 0;
  double covariance = 0;
  double variance = 0;
  for (const auto& [x, y] : points) {
    mean_y += y / count;
    covariance += (x - mean_x) * y;
    variance += (x - mean_x) * (x - mean_x);
  }
  const double exponent = covariance / variance;
  return Growth{cells.front()->solvers[solver].solver,
                exponent,
                std::exp(mean_y - exponent * mean_x),
                sizes.size(),
                *sizes.begin(),
                *sizes.rbegin(),
                options};
}

}  // namespace

std::vector<Growth> growth_of(const Results& results) {
  const auto combinations = SweepShape(results).cells_along("squares");
  std::vector<Growth> all;
  for (std::size_t solver = 0; solver < results.solver_count(); ++solver) {
    for (const auto& [options, cells] : combinations) {
      if (auto growth = fit_growth(cells, solver, options)) all.push_back(std::move(*growth));
    }
  }
  return all;
}

std::vector<SlowBoard> slowest_boards(const Results& results) {
  std::vector<SlowBoard> all;
  for (std::size_t solver = 0; solver < results.solver_count(); ++solver) {
    const std::size_t first = all.size();
    for (const CellResults& cell : results.cells) {
      const SolverResult& result = cell.solvers[solver];
      for (std::size_t i = 0; i < std::min(results.setting.slowest, result.board_times.size());
           ++i) {
        all.push_back({result.solver, cell.number, result.board_times[i]});
      }
    }
    std::stable_sort(
        all.begin() + static_cast<std::ptrdiff_t>(first), all.end(),
        [](const SlowBoard& a, const SlowBoard& b) { return a.time.ratio() > b.time.ratio(); });
    all.resize(std::min(all.size(), first + results.setting.slowest));
  }
  return all;
}

std::vector<std::string> slowdowns(const Results& results, double share) {
  const std::string& baseline = results.setting.options.baseline;
  std::vector<std::string> sentences;
  for (std::size_t solver = 0; solver < results.solver_count(); ++solver) {
    const std::string name = excerpt(results.cells.front().solvers[solver].solver);
    bool has_ratio = false;
    for (const CellResults& cell : results.cells) {
      const std::optional<Speed>& speed = cell.solvers[solver].speed;
      if (!speed || !speed->ratio) continue;
      has_ratio = true;
      const Ratio& ratio = *speed->ratio;
      if (ratio.low <= 1 + share) continue;
      sentences.push_back(fmt::format(
          "{} is more than {:g}% slower than {}{}: it takes {:.3f} to {:.3f} times as long", name,
          100 * share, excerpt(baseline),
          results.cells.size() > 1 ? fmt::format(" in cell {}", cell.number) : "", ratio.low,
          ratio.high));
    }
    if (!has_ratio && results.verdict_of(solver) == Verdict::ok) {
      sentences.push_back(fmt::format("{} could not be timed against {}", name, excerpt(baseline)));
    }
  }
  return sentences;
}

}  // namespace ladders::comparing
