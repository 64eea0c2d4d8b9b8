#include "tools/terminal/text_histogram.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "board/exact.hpp"
#include "board/figure_text.hpp"
#include "support/figures.hpp"
#include "support/table.hpp"
#include "support/words.hpp"

namespace ladders::cli {
namespace {

constexpr double most_bars = 20;
constexpr double longest_bar = 40;

using Bins = std::span<const Histogram::Entry>;

struct Bar {
  std::string label;
  std::uint64_t count = 0;
};

double log10_of_bin(BinKey key) {
  const double leading =
      1 + std::ldexp(static_cast<double>(key & ((1 << bin_bits) - 1)), -bin_bits);
  return std::log10(leading) + static_cast<double>(key >> bin_bits) * std::log10(2.0);
}

double bar_width(double range) { return round_step(std::nextafter(range / most_bars, INFINITY)); }

// Where a bin lies along the histogram's axis.
using PlaceOf = std::function<double(BinKey)>;

struct Scale {
  PlaceOf place_of;
  double step;
  std::function<std::string(double)> text_of;  // Of a place.
  double gap = 0;  // From a bar's last value to the next bar's first: 1 for whole numbers.
};

// A bar for each step from bin `first` to bin `last`, and one for what lies beyond each.
std::vector<Bar> bars_by(Bins bins, BinKey first, BinKey last, const Scale& scale) {
  const auto step_of = [&](BinKey key) {
    return std::floor(scale.place_of(key) / scale.step + 1e-9);
  };
  const double start = step_of(first);
  const double steps = step_of(last) - start + 1;
  std::vector<Bar> bars(static_cast<std::size_t>(steps) + 2);
  for (const Histogram::Entry& bin : bins) {
    const double bar = std::clamp(step_of(bin.key) - start, -1.0, steps) + 1;
    bars[static_cast<std::size_t>(bar)].count += bin.count;
  }
  for (std::size_t i = 1; i < bars.size(); ++i) {
    const double low = (start + static_cast<double>(i - 1)) * scale.step;
    bars[i].label = scale.text_of(low);
    if (i == 1) bars[0].label = "under " + bars[i].label;
    if (i + 1 == bars.size()) {
      bars[i].label += " or more";
    } else if (scale.step != scale.gap) {
      bars[i].label += " to " + scale.text_of(low + scale.step - scale.gap);
    }
  }
  if (bars.back().count == 0) bars.pop_back();
  if (bars.front().count == 0) bars.erase(bars.begin());
  return bars;
}

std::vector<Bar> bars_by_power_of_ten(Bins bins) {
  const std::uint64_t zeros = bins.front().key == zero_bin ? bins.front().count : 0;
  bins = bins.subspan(zeros > 0 ? 1 : 0);
  const double range = log10_of_bin(bins.back().key) - log10_of_bin(bins.front().key);
  const Scale scale = {log10_of_bin, bar_width(std::max(range, most_bars / 2)),
                       [](double place) { return fmt::format("1e{:.0f}", place); }};
  std::vector<Bar> bars = bars_by(bins, bins.front().key, bins.back().key, scale);
  if (zeros > 0) bars.insert(bars.begin(), {"0", zeros});
  return bars;
}

std::vector<Bar> bars_of(Metric::Type type, const Statistics& statistics) {
  const std::vector<Histogram::Entry> bins = statistics.totals().histogram.entries();
  const PlaceOf low_of = [&](BinKey key) { return low_edge(key, type).approximate(); };
  if (bins.size() == 1) return {{figure_text(low_edge(bins[0].key, type)), bins[0].count}};
  const double top = std::max(low_of(bins.back().key), -low_of(bins.front().key));
  const bool has_long_tail = top > 1000 * std::max(1.0, low_of(statistics.quantile_bin(50)));
  const bool is_vast = top > 1e100 || top < 1e-100;
  if (bins.front().key >= zero_bin && (has_long_tail || is_vast)) return bars_by_power_of_ten(bins);
  if (is_vast) return {};  // Neither scale holds these, with their negative values.

  // A few outliers must not squeeze all the rest into one bar.
  const bool whole = type != Metric::Type::real;
  const bool fits = whole && top - low_of(bins.front().key) < most_bars;
  const BinKey first = fits ? bins.front().key : statistics.quantile_bin(1);
  const BinKey last = fits ? bins.back().key : statistics.quantile_bin(99);
  // A bar narrower than a bin would show gaps that are not there.
  const double farthest = std::max(low_of(last), -low_of(first));
  const double least_range =
      std::max((farthest > 1e-100 ? farthest : top) / 25, whole ? 10.0 : 0.0);
  const double step = bar_width(std::max(low_of(last) - low_of(first), least_range));
  const auto text_of = [](double place) { return fmt::format("{:g}", place); };
  return bars_by(bins, first, last, {low_of, step, text_of, whole ? 1.0 : 0.0});
}

}  // namespace

std::string histogram_text(const Metric& metric, const Statistics& statistics,
                           std::string_view after_title) {
  const auto total = static_cast<double>(statistics.totals().count);
  if (total == 0) return {};
  const std::vector<Bar> bars = bars_of(metric.type, statistics);
  if (bars.empty()) return {};
  std::vector<std::vector<std::string>> figures;
  double tallest = 0;
  for (const Bar& bar : bars) {
    const auto count = static_cast<double>(bar.count);
    tallest = std::max(tallest, count);
    figures.push_back(
        {"  " + bar.label, with_commas(bar.count), fmt::format("{:.1f}%", 100 * count / total)});
  }
  std::string text = fmt::format("\n{}{}\n", metric.name, after_title);
  const std::string table = table_text(figures, "r");
  const std::size_t line_length = table.size() / bars.size();
  for (std::size_t i = 0; i < bars.size(); ++i) {
    const auto length = std::lround(longest_bar * static_cast<double>(bars[i].count) / tallest);
    text += table.substr(i * line_length, line_length - 1);
    text += (length > 0 ? "  " + std::string(length, '#') : "") + '\n';
  }
  return text;
}

}  // namespace ladders::cli
