#include "analysis/lengths/histogram.hpp"

#include <cmath>

namespace ladders {
namespace {

constexpr int most_length_bins = 25;

// The least of 1, 2, 5, 10, 20 ... that covers the span in few enough bins.
Wide length_bin_width(const Wide& span) {
  for (Wide power = 1;; power *= 10) {
    for (const double digit : {1, 2, 5}) {
      if (span <= digit * power * most_length_bins) return digit * power;
    }
  }
}

}  // namespace

LengthHistogram bin_lengths(const Lengths& lengths) {
  LengthHistogram histogram;
  histogram.never = std::max(0.0, 1 - lengths.finish_chance);
  const Wide first = lengths.moves_for_share(1e-4);
  const Wide last = lengths.moves_for_share(0.99);
  if (last == 0) {
    histogram.bins.push_back({last.value(), last.value(), 1});
    return histogram;
  }
  const Wide width = length_bin_width(last - first + 1);
  Wide edge = width * std::floor(((first - 1) / width).approximate());
  double ended = histogram.fewer = lengths.ended_within(edge);
  for (; edge < last; edge += width) {
    const double ended_now = lengths.ended_within(edge + width);
    histogram.bins.push_back({(edge + 1).value(), (edge + width).value(), ended_now - ended});
    ended = ended_now;
  }
  const double later = lengths.finish_chance - ended;
  if (later > 1e-12 * lengths.finish_chance) histogram.more = later;
  return histogram;
}

}  // namespace ladders
