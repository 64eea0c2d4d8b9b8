// What `run` and `merge` print when they end, and what `run --dry-run` prints instead.
#pragma once

#include <string>

#include "ladders/run.hpp"
#include "run/estimate.hpp"
#include "tools/command.hpp"

namespace ladders::cli {

// For one cell, a table of its metrics and a histogram of the first; for a sweep, a row a cell.
// The status is that of a finished run: as in `solve`, bad input if any board was left out.
ExitStatus print_result(const RunResult& result);

// The cells, each with its share of the time and the disk, when `workers` threads share the work.
std::string plan_text(const Job& job, const std::vector<Estimate>& estimates,
                      std::uint64_t workers);

}  // namespace ladders::cli
