// All that is checked before a run does any work.
#pragma once

#include <utility>

#include "run/plan.hpp"

namespace ladders {

// Writes nothing. Throws InputError for a job that is malformed, that cannot go on from what its
// directory holds, or that is new and could not finish on that disk. With `for_all_shards`, the
// request is shard 0, and stands for all of them and their merge.
std::pair<Job, RunPlan> prepare_run(RunRequest request, const Controls& controls,
                                    bool is_dry_run = false, bool for_all_shards = false,
                                    const RunCode& code = {});

}  // namespace ladders
