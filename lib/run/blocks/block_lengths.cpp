#include "run/blocks/block_lengths.hpp"
#include "engine/own_metrics.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <string_view>

namespace ladders {
namespace {

using Cost = double (*)(double squares, double jumps);

Metric costing(Cost cost) {
  Metric metric = {};
  metric.cost = cost;
  return metric;
}

double search(double squares, double /*jumps*/) { return squares; }
double sum(double squares, double /*jumps*/) { return 3 * squares; }
double big_sum(double squares, double /*jumps*/) { return squares * (3 + squares / 100); }
double finishing(double squares, double jumps) { return squares / 4 + 6 * jumps; }

double elimination(double squares, double jumps) {
  const double hubs = jumps / 2;
  return squares * (5 + hubs) + hubs * hubs * hubs / 10;
}

double deviation(double squares, double jumps) {
  return elimination(squares, jumps) + 10 * squares;
}

double median(double squares, double jumps) {
  return elimination(squares, jumps) + 8 * squares * std::sqrt(squares);
}

// Any other metric counts as a search if it is whole or the user's own, and else as an elimination.
const Metric& stand_in_for(const Metric& metric) {
  static const std::map<std::string_view, Metric> table = {
      {"min_moves", costing(search)},
      {"shortest_paths", costing(sum)},
      {"paths", costing(big_sum)},
      {"log10_paths", costing(sum)},
      {"finish_probability", costing(finishing)},
      {"expected_moves", costing(elimination)},
      {"stddev_moves", costing(deviation)},
      {"median_moves", costing(median)}};
  if (table.contains(metric.name)) return table.at(metric.name);
  return table.at(metric.type == Metric::Type::integer || is_own_metric(metric) ? "min_moves"
                                                                                : "expected_moves");
}

}  // namespace

std::uint64_t run_block_length(const Cell& cell, const Metrics& metrics) {
  const auto jumps = static_cast<double>(cell.typical_jumps);
  double cost = 20 + 5 * jumps;
  for (const Metric* metric : metrics) {
    cost += stand_in_for(*metric).cost(cell.largest_squares, jumps);
  }
  return std::bit_floor(static_cast<std::uint64_t>(std::clamp(8e6 / cost, 1.0, 32768.0)));
}

Metrics with_fixed_costs(const Metrics& metrics) {
  Metrics stand_ins;
  for (const Metric* metric : metrics) stand_ins.push_back(&stand_in_for(*metric));
  return stand_ins;
}

}  // namespace ladders
