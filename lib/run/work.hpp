// From a job to its blocks, and from a block to its results.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/cell.hpp"
#include "engine/solving.hpp"
#include "formats/reader.hpp"
#include "run/state.hpp"

namespace ladders {

// The means to do a job. It has cells if the job has no inputs.
struct Work {
  SolvePlan plan;
  std::vector<Cell> cells = {};
  ReadOptions reading = {};
};

// The job of a recipe or of files, with no options, rows or shard yet. Throws InputError.
Job job_of_recipe(const Work& work);
// A file that is not hashed is taken for a pipe.
Job job_of_files(const Work& work, const std::vector<std::string>& paths, bool hashed);

// The blocks that are still to do after `done`: a shard's own, or all.
std::unique_ptr<BoardSource> open_blocks(const Job& job, const Work& work, const Snapshot& done);

struct BlockResult {
  Tally tally;
  RowPiece rows = {};
  std::vector<BoardBatch::Problem> problems = {};
};

// Solves, audits and tallies. Throws CheckError if the audit fails.
BlockResult solve_block(const Job& job, const SolvePlan& plan, const Block& block);

}  // namespace ladders
