// From shards to the run that one process would have made.
#pragma once

#include <vector>

#include "run/shards/shards.hpp"
#include "run/storage/directory.hpp"

namespace ladders {

// `shards` comes from whole_set_of_shards(). The directory may hold the same job, unfinished or
// with a smaller count; the result replaces that. Throws InputError if it holds another.
RunState write_merged(const std::vector<RunStatus>& shards, RunDirectory& directory);

}  // namespace ladders
