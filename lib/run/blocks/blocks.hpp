// From a job to its blocks, and from a block to its results.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "run/plan.hpp"
#include "run/state.hpp"

namespace ladders {

// The blocks that are still to do after `done`: a shard's own, or all. Any thread may call `note`.
// The job and the plan must outlive them.
std::unique_ptr<BoardSource> open_blocks(const Job& job, const RunPlan& plan, const Snapshot& done,
                                         const std::function<void(const std::string&)>& note);

struct BlockResult {
  Tally tally;
  RowPiece rows = {};
  std::vector<BoardBatch::Problem> problems = {};
};

// Filters, solves, audits and tallies. Throws CheckError if the audit fails. `bars` are as for
// Tally::add().
BlockResult solve_block(const Job& job, const RunPlan& plan, const Block& block,
                        const Tally::Bars& bars = {});

}  // namespace ladders
