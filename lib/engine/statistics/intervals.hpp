// What the 95% intervals of a mean and of a median take from the size of the sample.
#pragma once

#include <cstdint>

namespace ladders {

// Student's t: how many standard errors lie between a mean and each end. `count` is 2 or more.
double standard_errors_in_margin(std::uint64_t count);

// The greatest k for which the k-th least and the k-th greatest of `count` values have the true
// median between them at least 95% of the time, whatever the distribution. 0 below 6 values.
std::uint64_t median_interval_rank(std::uint64_t count);

// Cochran's rule: whether a mean of so few values is still far from normally distributed.
inline bool is_too_skewed(std::uint64_t count, double skewness) {
  return static_cast<double>(count) < 28 + 25 * skewness * skewness;
}

}  // namespace ladders
