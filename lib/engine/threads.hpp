// The threads of parallel work.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ladders/controls.hpp"

namespace ladders {

// Calls `work`, whose TBB algorithms then run on up to `threads` threads, the caller's among them.
// The others are started for this call and end with it, so nothing in the process is changed. Where
// the system's limits allow fewer, it makes do with those.
void with_threads(unsigned threads, const std::function<void()>& work);

// The same controls, with a real number of threads, and with every function safe to call.
Controls with_defaults(Controls controls);

// The cores that this process may use: its affinity, capped by cpu_quota().
unsigned usable_cores();

// The tightest CPU quota of this process's control group and those above it, in cores, rounded up.
// `root` is where /proc and /sys are.
std::optional<unsigned> cpu_quota(const std::string& root = "");

}  // namespace ladders
