// How long work is steered and watched. None of it changes a result.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ladders {

struct Progress {
  std::string_view work = {};        // What is being done, if the call does several things.
  std::uint64_t done = 0;            // Boards so far, or the steps of a search.
  std::optional<double> share = {};  // From 0 to 1, if the end is known.
};

// Each function may be left empty. It is called by one thread at a time, which need not be the
// caller's. An exception from it ends the work and reaches the caller.
struct Controls {
  unsigned threads = 1;  // 0 for every usable core.
  // Asked every few milliseconds, or after each board that takes longer. If it says so, the call
  // throws Stopped, unless it has a result that can say how far it came.
  std::function<bool()> should_stop = {};
  // Told of what was assumed, skipped or left out.
  std::function<void(const std::string&)> note = {};
  std::function<void(const Progress&)> progress = {};
};

class Stopped : public std::runtime_error {
 public:
  Stopped() : std::runtime_error("stopped on request") {}
};

}  // namespace ladders
