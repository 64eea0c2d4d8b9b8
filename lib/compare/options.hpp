// How a comparison judges and times: the public options, and those that need outside solvers.
#pragma once

#include "ladders/compare.hpp"

namespace ladders::comparing {

struct Options : CompareOptions {
  bool is_listing = false;  // A solver lists the paths that the metric counts.
  bool is_marking = false;  // Every group of boards is tried, whatever happened in the others.
  std::uint64_t seed = 0;   // Of the standard sets, the spelling of boards and the timed sample.
  std::size_t slowest = 0;  // How many of each solver's worst boards to find.
  std::optional<double> allowed_slowdown = {};  // 0.05 for --fail-if-slower 5%.
};

}  // namespace ladders::comparing
