// How often the intervals hold the truth, over many seeds.
#include "engine/statistics/intervals.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <random>

#include "engine/statistics/statistics.hpp"

namespace ladders {
namespace {

struct Coverage {
  double of_mean = 0;
  double of_median = 0;
  double rough = 0;
};

// Of shape(z), where z is standard normal and `shape` rises, so that the true median is shape(0).
Coverage coverage_of(const std::function<double(double)>& shape, double true_mean, int count,
                     int seeds) {
  const auto holds = [](const Value& low, double truth, const Value& high) {
    return low.approximate() <= truth && truth <= high.approximate() ? 1.0 : 0.0;
  };
  Coverage coverage;
  for (int seed = 0; seed < seeds; ++seed) {
    std::mt19937_64 random(seed);
    std::normal_distribution<double> normal;
    Statistics statistics(Metric::Type::real);
    for (int i = 0; i < count; ++i) statistics.add(Value::real(shape(normal(random))));
    const Summary summary = statistics.summary();
    coverage.of_mean += holds(summary.ci95_low, true_mean, summary.ci95_high) / seeds;
    coverage.of_median += holds(summary.median_low, shape(0), summary.median_high) / seeds;
    coverage.rough += (summary.mean_is_rough ? 1.0 : 0.0) / seeds;
  }
  return coverage;
}

TEST(Intervals, HoldTheMeanOfAFewNormalValues) {
  // 1.96 standard errors would hold it 88% of the time.
  EXPECT_NEAR(coverage_of([](double z) { return z - 1; }, -1, 5, 1000).of_mean, 0.95, 0.02);
}

TEST(Intervals, HoldTheMedianAndFlagTheMeanOfAHeavyTail) {
  const Coverage heavy =
      coverage_of([](double z) { return std::exp(4 * z); }, std::exp(8), 100, 200);
  EXPECT_LT(heavy.of_mean, 0.5);
  EXPECT_GT(heavy.rough, 0.99);
  EXPECT_GT(heavy.of_median, 0.92);
  EXPECT_LT(coverage_of([](double z) { return z; }, 0, 100, 50).rough, 0.01);
}

TEST(Intervals, AgreeWithThePrintedTables) {
  EXPECT_NEAR(standard_errors_in_margin(2), 12.706, 5e-4);
  EXPECT_NEAR(standard_errors_in_margin(31), 2.042, 5e-4);
  EXPECT_NEAR(standard_errors_in_margin(1'000'000'000'000'000'000), 1.960, 5e-4);
}

TEST(Intervals, TakeTheNarrowestRanksThatHoldTheMedian) {
  for (const unsigned count : {1, 5, 6, 8, 9, 17, 100, 1001, 100'001, 100'002}) {
    const auto chance_below = [&](std::uint64_t rank) {
      const double n = count;
      double chance = 0;
      for (std::uint64_t i = rank > 2000 ? rank - 2000 : 0; i < rank; ++i) {
        const auto k = static_cast<double>(i);
        chance += std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) -
                           n * std::log(2));
      }
      return chance;
    };
    EXPECT_LE(chance_below(median_interval_rank(count)), 0.025) << count;
    EXPECT_GT(chance_below(median_interval_rank(count) + 1), 0.025) << count;
  }
}

TEST(Intervals, KeepEveryQuantileWithinTheValues) {
  for (const double value : {0.1, -0.1, 2.9999999999999996, -3.0000000000000004}) {
    Statistics statistics(Metric::Type::real);
    for (int i = 0; i < 9; ++i) statistics.add(Value::real(value));
    const Summary all = statistics.summary();
    for (const Value& figure : {all.p05, all.median, all.p99, all.median_low, all.median_high}) {
      EXPECT_EQ(figure.approximate(), value);
    }
  }
}

}  // namespace
}  // namespace ladders
