// From exact totals to the figures of summary.csv, each rounded once, at the end.
#include <algorithm>
#include <cmath>

#include "board/exact.hpp"
#include "engine/statistics/intervals.hpp"
#include "engine/statistics/statistics.hpp"

namespace ladders {
namespace {

mpq_class square_root(const mpq_class& number) {
  constexpr mp_bitcnt_t precision = 256;
  return mpq_class(mpf_class(sqrt(mpf_class(number, precision)), precision));
}

// Ranks count from 1.
BinKey bin_of_rank(const std::vector<Histogram::Entry>& bins, std::uint64_t rank) {
  auto bin = bins.begin();
  for (std::uint64_t reached = bin->count; reached < rank; reached += bin->count) ++bin;
  return bin->key;
}

BinKey bin_of_quantile(const std::vector<Histogram::Entry>& bins, std::uint64_t count,
                       unsigned percent) {
  return bin_of_rank(bins, static_cast<std::uint64_t>((WideCount{count} * percent + 99) / 100));
}

// Of the bins' low edges. They are scaled by the largest, since it may be past a double's range.
double skewness_of(const std::vector<Histogram::Entry>& bins, std::uint64_t count) {
  if (bins.size() == 1) return 0;
  const auto size_of = [](BinKey key) { return std::max(key, mirrored(key)); };
  const BinKey top_octave =
      std::max(size_of(bins.front().key), size_of(bins.back().key)) >> bin_bits;
  const auto mean_of = [&](const auto& function) {
    double sum = 0;
    for (const auto& [key, boards] : bins) {
      const BinKey size = size_of(key);
      const auto octaves =
          static_cast<int>(std::max<BinKey>((size >> bin_bits) - top_octave, -2000));
      const double edge = std::ldexp(
          static_cast<double>((1 << bin_bits) + (size & ((1 << bin_bits) - 1))), octaves);
      sum += static_cast<double>(boards) * function(key < zero_bin ? -edge : edge);
    }
    return sum / static_cast<double>(count);
  };
  const double mean = mean_of([](double x) { return x; });
  const double variance = mean_of([&](double x) { return (x - mean) * (x - mean); });
  return mean_of([&](double x) { return (x - mean) * (x - mean) * (x - mean); }) /
         (variance * std::sqrt(variance));
}

}  // namespace

std::vector<Bin> Statistics::bins() const {
  std::vector<Bin> bins;
  totals_.histogram.for_each_bin(type_, [&](const Bin& bin) { bins.push_back(bin); });
  return bins;
}

BinKey Statistics::quantile_bin(unsigned percent) const {
  return bin_of_quantile(totals_.histogram.entries(), totals_.count, percent);
}

void set_interval_of_mean(Summary& summary, const mpq_class& mean, const mpq_class& stddev) {
  const mpq_class margin =
      stddev / square_root(summary.count) * standard_errors_in_margin(summary.count);
  summary.ci95_low = to_real(mean - margin);
  summary.ci95_high = to_real(mean + margin);
}

Summary Statistics::summary_of_bins(bool whole_family) const {
  Summary summary;
  const std::uint64_t count = summary.count = totals_.count;
  summary.excluded = totals_.excluded;
  if (count == 0) return summary;
  summary.min = totals_.least;
  summary.max = totals_.greatest;
  const std::vector<Histogram::Entry> entries = totals_.histogram.entries();
  const auto within_range = [&](const Value& edge) -> Value {
    return std::clamp(edge, summary.min, summary.max);
  };
  const auto quantile = [&](unsigned percent) {
    return within_range(low_edge(bin_of_quantile(entries, count, percent), type_));
  };
  summary.median = quantile(50);
  summary.p05 = quantile(5);
  summary.p95 = quantile(95);
  summary.p99 = quantile(99);
  if (whole_family) return summary;
  summary.mean_is_rough = is_too_skewed(count, skewness_of(entries, count));
  if (const std::uint64_t rank = median_interval_rank(count); rank > 0) {
    summary.median_low = within_range(low_edge(bin_of_rank(entries, rank), type_));
    summary.median_high = within_range(top_of_bin(bin_of_rank(entries, count + 1 - rank), type_));
  }
  return summary;
}

Summary Statistics::summary(bool whole_family) const {
  Summary summary = summary_of_bins(whole_family);
  const std::uint64_t count = summary.count;
  if (count == 0) return summary;

  const mpq_class sum = totals_.sum.fraction();
  const mpq_class mean = sum / count;
  summary.mean = to_real(mean);
  if (count == 1) return summary;
  const mpq_class variance = (totals_.sum_of_squares.fraction() - sum * mean) / (count - 1);
  const mpq_class stddev = square_root(variance);
  summary.stddev = to_real(stddev);
  if (!whole_family) set_interval_of_mean(summary, mean, stddev);
  return summary;
}

}  // namespace ladders
