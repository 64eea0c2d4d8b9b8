#include "engine/statistics/intervals.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <vector>

namespace ladders {

double standard_errors_in_margin(std::uint64_t count) {
  namespace math = boost::math;
  // Long doubles differ between machines, and would be compiled too.
  using InDoubles = math::policies::policy<math::policies::promote_double<false>>;
  // The cells of a sweep mostly have one count.
  thread_local std::uint64_t last_count = 0;
  thread_local double last_answer = 0;
  if (count != last_count) {
    const auto freedom = static_cast<double>(count - 1);
    last_answer = quantile(math::students_t_distribution<double, InDoubles>(freedom), 0.975);
    last_count = count;
  }
  return last_answer;
}

// The number of values below the median is binomial, and may be under k at most 2.5% of the time.
std::uint64_t median_interval_rank(std::uint64_t count) {
  const auto values = static_cast<double>(count);
  if (count > 100'000) {  // The normal curve is by now far closer than one rank.
    constexpr double normal_975 = 1.959963984540054;
    return count / 2 - static_cast<std::uint64_t>(std::ceil(
                           (normal_975 * std::sqrt(values) - 1 - (count % 2 == 1 ? 1 : 0)) / 2));
  }
  // The chances of count / 2, count / 2 - 1 ... values below it, over that of the first.
  std::vector<double> chances = {1};
  double total = count % 2 == 0 ? 1 : 2;
  std::uint64_t below = count / 2;
  for (; below > 0 && chances.back() > 1e-18; --below) {
    const auto fewer = static_cast<double>(below);
    chances.push_back(chances.back() * fewer / (values - fewer + 1));
    total += 2 * chances.back();
  }
  for (double tail = chances.back(); tail <= 0.025 * total; tail += chances.back(), ++below) {
    chances.pop_back();
  }
  return below;
}

}  // namespace ladders
