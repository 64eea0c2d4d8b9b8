// The statistics of one metric. They are exact, so they do not depend on the order of the values
// or on how those were shared among threads, shards and resumed runs.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "board/answers.hpp"
#include "engine/statistics/histogram.hpp"
#include "ladders/summary.hpp"

namespace ladders {

// digits × 2^exponent, where the exponent is the least that was ever added, or 0.
struct ExactSum {
  mpz_class digits;
  std::int64_t exponent = 0;

  void add(const mpz_class& term, std::int64_t term_exponent);
  mpq_class fraction() const;
};

class Statistics {
 public:
  // All that is kept of the values.
  struct Totals {
    std::uint64_t count = 0;
    std::uint64_t excluded = 0;
    Value least;
    Value greatest;
    ExactSum sum;
    ExactSum sum_of_squares;
    Histogram histogram;
  };
  // The first row of a column to hold a new least value, and a new greatest.
  struct NewExtremes {
    std::optional<std::size_t> least;
    std::optional<std::size_t> greatest;
  };

  explicit Statistics(Metric::Type type) : type_(type) {}
  Statistics(Metric::Type type, Totals totals) : type_(type), totals_(std::move(totals)) {}

  // These throw InputError for a measured value below 0, unless the type is real.
  void add(const Value& value);
  NewExtremes add(const Column& column);  // The same, many times as fast.
  void merge(const Statistics& other);

  Metric::Type type() const { return type_; }
  const Totals& totals() const { return totals_; }
  // A whole family is no sample, and has no confidence interval.
  Summary summary(bool whole_family = false) const;
  // The same without the mean, the deviation and the interval of the mean, which need the sums.
  Summary summary_of_bins(bool whole_family = false) const;
  // The bin that holds rank ⌈percent × count / 100⌉. There must be a measured value.
  BinKey quantile_bin(unsigned percent) const;
  std::vector<Bin> bins() const;

 private:
  Metric::Type type_;
  Totals totals_;
};

// Sets ci95_low and ci95_high. The summary counts 2 values or more.
void set_interval_of_mean(Summary& summary, const mpq_class& mean, const mpq_class& stddev);

}  // namespace ladders
