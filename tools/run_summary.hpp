// What `run` and `merge` print when they end, and what `run --dry-run` prints instead.
#pragma once

#include <string>

#include "run/estimate.hpp"
#include "run/state.hpp"

namespace ladders::cli {

// For one cell, a table of its metrics and a histogram of the first; for a sweep, a row a cell.
std::string summary_text(const RunState& state);

// The cells, each with its share of the time and the disk, when `workers` threads share the work.
std::string plan_text(const Job& job, const std::vector<Estimate>& estimates,
                      std::uint64_t workers);

// "4.2 GB".
std::string bytes_text(double bytes);

// Columns two spaces apart. The first `left_columns` are flush left, the others flush right.
std::string table_text(const std::vector<std::vector<std::string>>& rows, std::size_t left_columns);

}  // namespace ladders::cli
