// A run as a Slurm job array of shards, and a job that merges them.
#pragma once

#include <string>

#include "ladders/controls.hpp"
#include "run/slurm/scripts.hpp"

namespace ladders {

// In both, the job is shard 0 of K.

// The two scripts and the commands that would submit them.
std::string slurm_plan_text(const Job& job, const SlurmOptions& options);

// Submits the shards that are not finished, queued or running, and gives a note of each step.
void submit_to_slurm(const Job& job, const SlurmOptions& options, const Controls& controls);

}  // namespace ladders
