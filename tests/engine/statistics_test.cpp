#include "engine/statistics/statistics.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include "board/exact.hpp"
#include "engine/metrics.hpp"

namespace ladders {
namespace {

using Values = std::vector<Value>;

Column column_of(const Metric& metric, std::span<const Value> values) {
  Column column(metric);
  column.reset(values.size());
  for (std::size_t row = 0; row < values.size(); ++row) column.set(row, values[row]);
  return column;
}

Statistics statistics_of(const char* metric, const Values& values) {
  Statistics statistics(find_metric(metric).type);
  statistics.add(column_of(find_metric(metric), values));
  return statistics;
}

Values integers(std::initializer_list<std::int64_t> numbers) {
  Values values;
  for (const std::int64_t number : numbers) values.push_back(Value::integer(number));
  return values;
}

std::string bins_text(const Statistics& statistics) {
  std::string text;
  for (const Bin& bin : statistics.bins()) {
    text += "[" + bin.low.text() + "," + bin.high.text() + ")" + std::to_string(bin.count);
  }
  return text;
}

Value awkward_value(Metric::Type type, std::mt19937_64& random) {
  const auto kind = random() % 10;
  if (kind == 0) return Value::empty("too hard");
  if (type == Metric::Type::integer) {
    if (kind == 1) return Value::integer(-1);
    if (kind == 2) return Value::count({{random(), random(), random() >> random() % 64}});
    if (kind == 3) return Value::integer(INT64_MAX - static_cast<std::int64_t>(random() % 3));
    return Value::integer(static_cast<std::int64_t>(random() >> (1 + random() % 63)));
  }
  if (kind == 1) return Value::real(random() % 2 == 0 ? INFINITY : -INFINITY);
  if (kind == 2) return Value::real(0);
  const auto digits = static_cast<double>(random() >> 11);
  if (type == Metric::Type::whole_real)
    return Value::real(std::floor(std::ldexp(digits, -4 * kind - 10)));
  const std::int64_t spread = kind == 3 ? 3000 : 40;
  return Value::real(digits, static_cast<std::int64_t>(random() % (2 * spread)) - spread - 53);
}

// Close together, as a run's are, with now and then one at the edge of a bin or far away.
Value usual_value(Metric::Type type, std::mt19937_64& random, bool are_large) {
  if (random() % 20 == 0) return awkward_value(type, random);
  const auto small = static_cast<std::int64_t>(random() % 1100);
  if (type == Metric::Type::whole_real) return Value::real(static_cast<double>(small));
  if (type == Metric::Type::integer) {
    return are_large ? Value::count({{random(), random() >> random() % 64}})
                     : Value::integer(small);
  }
  const auto digits = static_cast<double>(random() >> 11);
  if (random() % 20 == 0) return Value::real(1, small % 12);
  return Value::real(digits, small % 10 - (are_large ? 50 : 58));
}

TEST(Statistics, GivesTheTextbookFigures) {
  const Summary summary =
      statistics_of("min_moves", integers({2, 4, 4, -1, 4, 5, 5, 7, 9})).summary();
  EXPECT_EQ(summary.count, 8U);
  EXPECT_EQ(summary.excluded, 1U);
  EXPECT_EQ(summary.mean.text(), "5");
  EXPECT_EQ(summary.stddev.text(), "2.1380899353");  // The root of 32/7.
  EXPECT_NEAR(summary.ci95_low.approximate(), 5 - 2.364624 * std::sqrt(4.0 / 7), 1e-6);
  EXPECT_NEAR(summary.ci95_high.approximate(), 5 + 2.364624 * std::sqrt(4.0 / 7), 1e-6);
  EXPECT_EQ(summary.median.text(), "4");
  EXPECT_EQ(summary.median_low.text() + " " + summary.median_high.text(), "2 9");
  EXPECT_EQ(summary.p05.text(), "2");
  EXPECT_EQ(summary.p95.text(), "9");
}

TEST(Statistics, LeavesUndefinedFiguresEmpty) {
  EXPECT_EQ(statistics_of("min_moves", integers({-1})).summary().mean.text(), "");
  const Summary one = statistics_of("min_moves", integers({0})).summary();
  EXPECT_EQ(one.mean.text() + "|" + one.stddev.text() + "|" + one.ci95_low.text(), "0||");
  const Summary family = statistics_of("min_moves", integers({3, 3})).summary(true);
  EXPECT_EQ(family.stddev.text() + "|" + family.ci95_high.text(), "0|");
}

TEST(Statistics, LosesNothingToCancellationOrOverflow) {
  const Values close = {Value::real(1e15 + 1), Value::real(1e15 + 2), Value::real(1e15 + 3)};
  EXPECT_EQ(statistics_of("expected_moves", close).summary().stddev.text(), "1");
  const Values huge = {Value::real(1, 4001), Value::real(0)};
  EXPECT_EQ(statistics_of("expected_moves", huge).summary().mean.text(), "1.31820409343e+1204");
}

TEST(Statistics, BinsShareTheirLeadingTenBits) {
  EXPECT_EQ(bins_text(statistics_of("paths", integers({0, 1, 511, 1023, 1024, 1025, 1026, 4099}))),
            "[0,1)1[1,2)1[511,512)1[1023,1024)1[1024,1026)2[1026,1028)1[4096,4104)1");
  EXPECT_EQ(bins_text(statistics_of("paths", {Value::count({{5, 1}})})),
            "[18446744073709551616,18482772870728515584)1");
  EXPECT_EQ(bins_text(statistics_of("median_moves", {Value::real(7), Value::real(2049)})),
            "[7,8)1[2048,2052)1");
  EXPECT_EQ(bins_text(statistics_of("log10_paths", {Value::real(1.001), Value::real(0)})),
            "[0,2.22507385851e-308)1[1,1.001953125)1");
}

TEST(Statistics, BinsARealAsItIsPrinted) {
  const Values values = {Value::real(4.999999999999999), Value::real(5),
                         Value::real(4.99999999999)};
  EXPECT_EQ(bins_text(statistics_of("expected_moves", values)), "[4.9921875,5)1[5,5.0078125)2");
}

TEST(Statistics, AgreesWithFractionsHoweverTheValuesAreDivided) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 9; ++trial) {
    const char* name = std::array{"paths", "expected_moves", "median_moves"}[trial % 3];
    const Metric& metric = find_metric(name);
    Values values(3000);
    for (Value& value : values) {
      value = trial < 3 ? awkward_value(metric.type, random)
                        : usual_value(metric.type, random, trial >= 6);
    }
    Statistics merged(metric.type);
    for (std::size_t end = values.size(), length = 1; end > 0; end -= length) {
      length = std::min(end, 1 + random() % 700);
      merged.merge(statistics_of(name, {values.begin() + end - length, values.begin() + end}));
    }
    const auto excluded = std::erase_if(values, [](const Value& v) { return !v.is_measured(); });
    std::sort(values.begin(), values.end());
    mpq_class sum;
    mpq_class squares;
    for (const Value& value : values) {
      sum += to_fraction(value);
      squares += to_fraction(value) * to_fraction(value);
    }
    const Statistics::Totals& totals = merged.totals();
    EXPECT_EQ(totals.excluded, excluded) << name;
    EXPECT_EQ(totals.count, values.size()) << name;
    EXPECT_TRUE(totals.sum.fraction() == sum && totals.sum_of_squares.fraction() == squares)
        << name;
    EXPECT_TRUE(totals.least == values.front() && totals.greatest == values.back()) << name;
    auto value = values.begin();
    for (const Bin& bin : merged.bins()) {
      EXPECT_TRUE(bin.low <= *value) << name << ' ' << value->text();
      value += static_cast<std::ptrdiff_t>(bin.count);
      EXPECT_TRUE(value[-1] < bin.high) << name << ' ' << value[-1].text();
    }
    EXPECT_EQ(value, values.end());
  }
}

TEST(Statistics, PointsToTheFirstRowOfEachNewExtreme) {
  const Metric& metric = find_metric("paths");
  Statistics statistics(metric.type);
  Statistics::NewExtremes rows = statistics.add(column_of(metric, integers({-1, 900, 3, 900, 3})));
  EXPECT_EQ(rows.least, 2U);
  EXPECT_EQ(rows.greatest, 1U);
  rows = statistics.add(column_of(metric, {{Value::integer(3), Value::count({{0, 1}})}}));
  EXPECT_EQ(rows.least, std::nullopt);
  EXPECT_EQ(rows.greatest, 1U);
}

TEST(Statistics, RefusesANegativeWholeNumber) {
  EXPECT_THROW(statistics_of("min_moves", integers({-2})), InputError);
}

TEST(Statistics, PutsNegativeRealsInBinsThatHoldThem) {
  std::mt19937_64 random(1);
  Values values;
  Statistics one_by_one(Metric::Type::real);
  for (int i = 0; i < 300; ++i) {
    const Value size = usual_value(Metric::Type::real, random, false);
    if (!size.is_measured()) continue;
    const bool is_negated = i % 3 != 0 && size.mantissa() != 0;
    one_by_one.add(
        values.emplace_back(is_negated ? Value::real(-size.mantissa(), size.exponent()) : size));
  }
  const Statistics statistics = statistics_of("log10_paths", values);
  EXPECT_EQ(statistics.totals().sum.fraction(), one_by_one.totals().sum.fraction());
  std::sort(values.begin(), values.end());
  EXPECT_EQ(statistics.summary().min, values.front());
  auto value = values.begin();
  for (const Bin& bin : statistics.bins()) {
    for (std::uint64_t i = 0; i < bin.count; ++i, ++value) {
      EXPECT_TRUE((bin.low <= *value || bin.low.text() == value->text()) && *value < bin.high)
          << value->text();
    }
  }
  EXPECT_EQ(value, values.end());
}

}  // namespace
}  // namespace ladders
