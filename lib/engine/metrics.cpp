#include "engine/metrics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "analysis/features.hpp"
#include "analysis/game_metrics.hpp"
#include "analysis/limits.hpp"
#include "analysis/reference.hpp"
#include "engine/solving.hpp"
#include "solvers/kernels.hpp"
#include "solvers/paths/path_rules.hpp"
#include "solvers/references/reference.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Type = Metric::Type;

double search_cost(double squares, double /*jumps*/) { return squares; }
double linear_cost(double squares, double /*jumps*/) { return 3 * squares; }
double big_sum_cost(double squares, double /*jumps*/) { return squares * (3 + squares / 100); }

bool logarithms_agree(const BoardView&, const Value& answer, const Value& reference) {
  return std::abs(answer.approximate() - reference.approximate()) <=
         1e-12 * std::max(1.0, reference.approximate());
}

constexpr Metric metric_table[] = {
    {"min_moves", "fewest moves that finish; -1 if none does", "moves", Type::integer,
     compute_shortest, reference_min_moves, nullptr, search_cost, nullptr},
    {"shortest_paths", "roll sequences of that length that finish", "paths", Type::integer,
     compute_shortest, reference_shortest_paths, nullptr, linear_cost, nullptr, true},
    {"paths", "roll sequences that finish and never land on a snake", "paths", Type::integer,
     compute_paths, reference_paths, nullptr, big_sum_cost, past_exact_paths_limit, true},
    {"log10_paths", "the logarithm of paths, at any size", "log10 of paths", Type::real,
     compute_log10_paths, reference_log10_paths, logarithms_agree, linear_cost, nullptr},
    {"finish_probability", "chance that a game ever ends", "probability", Type::real,
     compute_game_metrics, reference_finish_probability, reals_agree, finish_probability_cost,
     past_finish_probability_limit},
    {"expected_moves", "mean length of a game; inf if it can fail to end", "moves", Type::real,
     compute_game_metrics, reference_expected_moves, reals_agree, mean_cost, past_mean_limit},
    {"stddev_moves", "standard deviation of that length", "moves", Type::real, compute_game_metrics,
     reference_stddev_moves, deviations_agree, deviation_cost, past_mean_limit},
    {"median_moves", "moves within which half of all games end", "moves", Type::whole_real,
     compute_game_metrics, reference_median_moves, nullptr, median_cost, past_analysis_limit},
    {"expected_turns", "mean turns in a game; fewer than its moves under --again", "turns",
     Type::real, compute_game_metrics, reference_expected_turns, reals_agree, deviation_cost,
     past_mean_limit, false, ""},
    {"ladder_length", "squares that all the ladders climb", "squares", Type::integer,
     compute_features, reference_ladder_length, nullptr, feature_cost, nullptr, false, "features"},
    {"snake_length", "squares that all the snakes fall", "squares", Type::integer, compute_features,
     reference_snake_length, nullptr, feature_cost, nullptr, false, "features"},
    {"longest_ladder", "squares that the longest ladder climbs; 0 if there is none", "squares",
     Type::integer, compute_features, reference_longest_ladder, nullptr, feature_cost, nullptr,
     false, "features"},
    {"longest_snake", "squares that the longest snake falls; 0 if there is none", "squares",
     Type::integer, compute_features, reference_longest_snake, nullptr, feature_cost, nullptr,
     false, "features"},
    {"late_snakes", "snakes that start above 0.9 N", "snakes", Type::integer, compute_features,
     reference_late_snakes, nullptr, feature_cost, nullptr, false, "features"},
};

}  // namespace

std::span<const Metric> all_metrics() { return metric_table; }

const Metric* metric_in_table(std::string_view name) {
  for (const Metric& metric : metric_table) {
    if (metric.name == name) return &metric;
  }
  return nullptr;
}

const Metric& find_metric(std::string_view name) {
  return find_by_name(metric_table, "metric", name);
}

bool is_metric_group(std::string_view name) {
  return !name.empty() && std::any_of(std::begin(metric_table), std::end(metric_table),
                                      [&](const Metric& metric) { return metric.group == name; });
}

Metrics parse_metrics(std::string_view list, const OwnMetrics& own) {
  Metrics metrics;
  const auto add = [&](const Metric& metric) {
    if (std::count(metrics.begin(), metrics.end(), &metric) == 0) metrics.push_back(&metric);
  };
  for (const std::string& name : split(list, ',')) {
    if (!is_metric_group(name)) {
      add(own.find(name));
      continue;
    }
    for (const Metric& metric : metric_table) {
      if (metric.group == name) add(metric);
    }
  }
  return metrics;
}

SolvePlan parse_solve_plan(std::optional<std::string_view> list, std::string_view defaults,
                           std::optional<std::string_view> solver, const OwnMetrics& own) {
  SolvePlan plan = {.metrics = {}, .own = own};
  if (list || !defaults.empty()) plan.metrics = parse_metrics(list.value_or(defaults), own);
  for (const std::string& name : list ? split(*list, ',') : std::vector<std::string>()) {
    if (!is_metric_group(name)) plan.required.push_back(&own.find(name));
  }
  plan.required = with_inputs(plan.required);
  if (!solver) return plan;
  plan.solver = &find_solver(*solver);
  const auto is_its_own = [&](const Metric* metric) {
    return computes(*plan.solver, metric->name);
  };
  const Metrics needed = with_inputs(plan.metrics);
  if (plan.solver != &automatic_solver() &&
      std::none_of(needed.begin(), needed.end(), is_its_own)) {
    throw InputError(fmt::format("solver {} computes {}, which --metrics does not ask for", *solver,
                                 join(plan.solver->metrics, " and ")));
  }
  return plan;
}

bool agrees(const Metric& metric, const BoardView& board, const Value& answer,
            const Value& reference) {
  return answer == reference ||
         (metric.agrees != nullptr && metric.agrees(board, answer, reference));
}

}  // namespace ladders
