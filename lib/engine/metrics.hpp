// The table of metrics.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "board/metric.hpp"
#include "engine/own_metrics.hpp"

namespace ladders {

struct SolvePlan;

std::span<const Metric> all_metrics();
const Metric* metric_in_table(std::string_view name);  // Null if there is none.

// Whether a word in a list, such as "all", stands for several metrics.
bool is_metric_group(std::string_view name);

// These throw InputError for an unknown name.
const Metric& find_metric(std::string_view name);
// Metrics and groups; repeats are dropped.
Metrics parse_metrics(std::string_view list, const OwnMetrics& own = {});

// From the values of --metrics and --solver, where they were given. `defaults` is a list, or empty
// for no metrics. Throws InputError.
SolvePlan parse_solve_plan(std::optional<std::string_view> list, std::string_view defaults,
                           std::optional<std::string_view> solver, const OwnMetrics& own = {});

// Whether an answer is as good as the reference's.
bool agrees(const Metric& metric, const BoardView& board, const Value& answer,
            const Value& reference);

}  // namespace ladders
