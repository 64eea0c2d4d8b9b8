// A run's request as options of the command line, which is also how a checkpoint stores it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/sweep.hpp"
#include "ladders/run.hpp"

namespace ladders {

inline constexpr std::string_view default_run_metrics = "min_moves,shortest_paths,log10_paths";
inline constexpr std::uint64_t max_extremes = 10'000;
inline constexpr std::uint64_t max_shards = 100'000;

// These throw InputError.
Sweep sweep_of(const RunRequest& request);
// Over what the request has. It takes those of stored_options(), and the two times.
void set_options(RunRequest& request, const OptionValues& options);

// All of them as one value of --define.
std::string definitions_text(const RunRequest& request);
// Those of its functions, the generator's first.
std::vector<std::string> function_names(const RunRequest& request);

// The options that decide what a run writes, less the defaults. A flag's text is empty.
std::map<std::string, std::string> stored_options(const RunRequest& request);
// The shell command with those options, and so with no shard and no directory.
std::string command_of(const RunRequest& request, std::string_view program = "ladders");

}  // namespace ladders
