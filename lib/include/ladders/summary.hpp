// The statistics of many boards. docs/run-directory.md defines each value.
#pragma once

#include <cstdint>
#include <string_view>

#include "ladders/value.hpp"

namespace ladders {

// Of one metric: a row of summary.csv. A value that is undefined is empty.
struct Summary {
  std::uint64_t count = 0;
  std::uint64_t excluded = 0;
  Value min, max, mean, stddev, ci95_low, ci95_high, median, p05, p95, p99;
  Value median_low, median_high;  // The 95% interval of the median.
  // The sample is too skewed for its size, so ci95 holds the true mean less often than it says.
  bool mean_is_rough = false;
};

// How often something happened: a row of shares.csv. A value that is undefined is NaN.
struct Share {
  std::string_view event;  // "unsolvable", "endless" or "where". It lasts as long as the program.
  std::uint64_t count = 0;
  std::uint64_t of = 0;
  double share = 0;
  double ci95_low = 0;
  double ci95_high = 0;
};

}  // namespace ladders
