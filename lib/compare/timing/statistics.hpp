// From raw times to medians, ratios and intervals.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "ladders/compare.hpp"

namespace ladders::comparing {

inline constexpr unsigned fewest_rounds = 6;
inline constexpr unsigned most_rounds = 1000;

double median(std::vector<double> values);

// The median of the rounds' own ratios. Its interval is the sign test's: two order statistics that
// hold the true median with a chance of at least 95%, whatever the distribution of the noise.
Ratio ratio_of_rounds(std::span<const double> times, std::span<const double> baseline_times);

// The interquartile range over the median.
double relative_spread(std::vector<double> values);

// The median seconds of a pass, after warming up. `run` makes that many passes, and returns the
// seconds that they took.
double steady_pass_seconds(const std::function<double(std::size_t passes)>& run,
                           double warm_up_seconds);

// A board alone is timed in this many runs, of which the median counts.
inline constexpr std::size_t runs_alone = 3;
// Enough passes over a board of about these seconds for a run to outweigh the clock's own cost.
inline std::size_t passes_alone_for(double seconds) {
  return 1 + static_cast<std::size_t>(30e-6 / (seconds + 30e-9));
}

}  // namespace ladders::comparing
