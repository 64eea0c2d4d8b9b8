// From the arguments of `run` to the library's values. These throw InputError.
#pragma once

#include "ladders/run.hpp"
#include "run/slurm/scripts.hpp"
#include "tools/command.hpp"

namespace ladders::cli {

// Under --slurm the request is for shard 0.
RunRequest run_request_from(const Arguments& arguments);
SlurmOptions slurm_options_from(const Arguments& arguments);

}  // namespace ladders::cli
