// A bar is a whole number of the CSV's bins, so its count is exact. Those bins are aligned to
// powers of two, and so the bars are too: a power of two wide, or else whole octaves.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "reports/plots/canvas.hpp"
#include "reports/plots/plots.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

constexpr double most_bars = 48;
constexpr double tail = 0.005;  // The share of boards at each end that may be off the scale.
const double octave = std::log10(2.0);

double boards_in(const Distribution& distribution) {
  double boards = 0;
  for (const PlotBin& bin : distribution.bins) boards += bin.count;
  return boards;
}

const PlotBin& quantile_bin(const Distribution& distribution, double share) {
  double left = boards_in(distribution) * share;
  for (const PlotBin& bin : distribution.bins) {
    left -= bin.count;
    if (left <= 0) return bin;
  }
  return distribution.bins.back();
}

// The lowest and the highest of the distributions' bins at a quantile.
std::pair<PlotBin, PlotBin> quantile_bins(const std::vector<Distribution>& distributions,
                                          double share) {
  std::vector<PlotBin> bins;
  bins.reserve(distributions.size());
  for (const Distribution& one : distributions) bins.push_back(quantile_bin(one, share));
  const auto [low, high] = std::minmax_element(
      bins.begin(), bins.end(), [](const PlotBin& a, const PlotBin& b) { return a.low < b.low; });
  return {*low, *high};
}

// On a linear axis a long tail would squeeze most boards into the first bar.
bool needs_logarithm(const std::vector<Distribution>& distributions) {
  const PlotBin middle = quantile_bins(distributions, 0.5).first;
  const PlotBin top = quantile_bins(distributions, 1 - tail).second;
  const double ratio = top.high.log10 - middle.high.log10;
  const bool has_negatives = quantile_bins(distributions, tail).first.low.value < 0;
  return top.low.is_positive() && !has_negatives &&
         (std::abs(top.high.log10) > 290 || (middle.high.value > 1e-290 && ratio > 1.3));
}

// Bar i spans the coordinates i × width to (i + 1) × width.
struct Bars {
  bool is_logarithmic = false;
  bool is_whole = false;
  double width = 1;
  double low = -INFINITY;  // The coordinates beyond which no bar starts.
  double high = INFINITY;

  bool can_place(const PlotBin& bin) const {
    return is_logarithmic ? bin.low.is_positive() : std::isfinite(bin.low.value + bin.high.value);
  }
  double centre(const PlotBin& bin) const {
    return is_logarithmic ? (bin.low.log10 + bin.high.log10) / 2
                          : (bin.low.value + bin.high.value) / 2;
  }
  double bar_at(double coordinate) const { return std::floor(coordinate / width); }
  // The bar of a whole number stands over its tick.
  double edge(double bar) const { return bar * width - (is_whole && !is_logarithmic ? 0.5 : 0); }
  std::string range(double bar) const;
};

std::string Bars::range(double bar) const {
  const double from = is_logarithmic ? std::exp2(std::round(bar * width / octave)) : bar * width;
  const double to = is_logarithmic ? from * std::exp2(std::round(width / octave)) : from + width;
  if (is_whole && to < 1e9) {
    return to - from == 1 ? rounded(from, 9) : rounded(from, 9) + " to " + rounded(to - 1, 9);
  }
  if (!is_logarithmic) return rounded(from, 7) + " to " + rounded(to, 7);
  return rounded_power(edge(bar)) + " to " + rounded_power(edge(bar + 1));
}

// A few far outliers must not squeeze all the other boards into a bar or two.
void leave_out_outliers(Bars& bars, const std::vector<Distribution>& distributions) {
  const PlotBin bottom = quantile_bins(distributions, tail).first;
  const PlotBin top = quantile_bins(distributions, 1 - tail).second;
  if (!bars.can_place(bottom) || !bars.can_place(top)) return;
  const double least_room = bars.is_logarithmic ? 8 * octave : bars.is_whole ? 16 : 0;
  const double room = std::max((bars.centre(top) - bars.centre(bottom)) / 3, least_room);
  if (room == 0) return;
  bars.low = bars.centre(bottom) - room;
  bars.high = bars.centre(top) + room;
}

Bars choose_bars(const std::vector<Distribution>& distributions, bool is_whole) {
  Bars bars{needs_logarithm(distributions), is_whole};
  leave_out_outliers(bars, distributions);
  double low = INFINITY;
  double high = -INFINITY;
  double widest_bin = 0;
  for (const Distribution& distribution : distributions) {
    for (const PlotBin& bin : distribution.bins) {
      if (!bars.can_place(bin) || bars.centre(bin) < bars.low || bars.centre(bin) > bars.high)
        continue;
      low = std::min(low, bars.centre(bin));
      high = std::max(high, bars.centre(bin));
      if (!bars.is_logarithmic) widest_bin = std::max(widest_bin, bin.high.value - bin.low.value);
    }
  }
  bars.low = low;
  bars.high = high;
  const double wanted = std::max(high - low, 0.0) / most_bars;
  if (bars.is_logarithmic) {
    bars.width = octave * std::max(1.0, std::ceil(wanted / octave));
  } else if (const double least = std::max(wanted, widest_bin * 0.99); least > 1e-300) {
    bars.width = std::exp2(std::ceil(std::log2(least)));
  }
  return bars;
}

struct BarCounts {
  std::map<double, std::vector<double>> counts;  // By bar, then by distribution.
  std::vector<double> boards;
  double below = 0;  // The boards that are off the scale.
  double above = 0;

  double percent_of(double bar, std::size_t series) const {
    const auto found = counts.find(bar);
    if (found == counts.end() || boards[series] == 0) return 0;
    return 100 * found->second[series] / boards[series];
  }
};

BarCounts tally_of(const std::vector<Distribution>& distributions, const Bars& bars) {
  BarCounts tally;
  for (std::size_t series = 0; series < distributions.size(); ++series) {
    tally.boards.push_back(boards_in(distributions[series]));
    for (const PlotBin& bin : distributions[series].bins) {
      const double bar = bars.can_place(bin)   ? bars.bar_at(bars.centre(bin))
                         : bars.is_logarithmic ? -INFINITY
                                               : INFINITY;
      if (bar < bars.bar_at(bars.low) || bar > bars.bar_at(bars.high)) {
        (bar < bars.bar_at(bars.low) ? tally.below : tally.above) += bin.count;
        continue;
      }
      std::vector<double>& counts = tally.counts[bar];
      counts.resize(distributions.size());
      counts[series] += bin.count;
    }
  }
  return tally;
}

std::string left_out_text(const BarCounts& tally) {
  std::vector<std::string> parts;
  for (const auto& [boards, side] :
       {std::pair(tally.below, " below"), std::pair(tally.above, " above")}) {
    if (boards > 0) parts.push_back(counted(static_cast<std::uint64_t>(boards), "board") + side);
  }
  return parts.empty() ? "" : "Off the scale: " + join(parts, ", ") + ". ";
}

Axis share_axis(const BarCounts& tally) {
  double tallest = 0;
  for (const auto& entry : tally.counts) {
    for (std::size_t series = 0; series < tally.boards.size(); ++series) {
      tallest = std::max(tallest, tally.percent_of(entry.first, series));
    }
  }
  return with_suffix(linear_axis("share of boards", 0, tallest * 1.05), "%");
}

void draw_bars(Canvas& canvas, const Bars& bars, const BarCounts& tally) {
  for (const auto& entry : tally.counts) {
    const double left = canvas.x(bars.edge(entry.first));
    const double right = canvas.x(bars.edge(entry.first + 1));
    const double gap = (right - left) * 0.06;
    // Even one board in a billion shows.
    const double top = std::min(canvas.y(tally.percent_of(entry.first, 0)), canvas.bottom() - 1.2);
    canvas.rectangle(left + gap, top, right - gap, canvas.bottom(), R"(class="bar s0")");
  }
}

void draw_outline(Canvas& canvas, const Bars& bars, const BarCounts& tally, std::size_t series) {
  std::string outline;
  double peak = 0;
  double next = NAN;
  for (const auto& [bar, counts] : tally.counts) {
    if (counts[series] == 0) continue;
    const double left = canvas.x(bars.edge(bar));
    const double top = canvas.y(tally.percent_of(bar, series));
    if (bar != next) outline += step('M', left, canvas.bottom());
    next = bar + 1;
    outline += step('L', left, top) + step('L', canvas.x(bars.edge(next)), top);
    if (tally.percent_of(next, series) == 0) outline += fmt::format("V{:.1f}", canvas.bottom());
    if (tally.percent_of(bar, series) >= tally.percent_of(peak, series)) peak = bar;
  }
  if (outline.empty()) return;
  canvas.path(fmt::format("spread s{}", series), outline);
  canvas.path(fmt::format("line s{}", series), outline);
  canvas.marker(canvas.x(bars.edge(peak + 0.5)), canvas.y(tally.percent_of(peak, series)), series);
}

}  // namespace

HistogramPlot histogram_plot(const std::string& title, const std::string& unit, bool is_whole,
                             std::vector<Distribution> distributions, double ceiling,
                             const std::vector<Landmark>& landmarks) {
  // A bin that starts at the ceiling holds that value alone, so it belongs to the bar below.
  for (Distribution& distribution : distributions) {
    PlotBin& top = distribution.bins.back();
    if (std::isinf(ceiling) || top.low.value != ceiling) continue;
    top = {to_number(ceiling - (top.high.value - ceiling) / 2), top.low, top.count};
  }
  const Bars bars = choose_bars(distributions, is_whole);
  const BarCounts tally = tally_of(distributions, bars);
  const double first = tally.counts.empty() ? 0 : tally.counts.begin()->first;
  const double last = tally.counts.empty() ? 0 : tally.counts.rbegin()->first;
  const double margin = std::max(0.3, (6 - (last - first)) / 2);
  const double low = bars.edge(first >= 0 ? std::max(first - margin, 0.0) : first - margin);
  const double end = bars.edge(last + 1 + margin);
  const double high =
      bars.is_logarithmic || bars.edge(last + 1) > ceiling ? end : std::min(end, ceiling);
  const Axis x = bars.is_logarithmic ? logarithmic_axis(unit, low, high)
                                     : linear_axis(unit, low, high, is_whole ? 1 : 0);
  const bool is_single = distributions.size() == 1;
  Frame frame;
  for (const Distribution& distribution : distributions) {
    if (!is_single) frame.legend.push_back(distribution.name);
  }
  if (!landmarks.empty()) frame.legend = {"boards"};
  for (const auto& [name, at] : landmarks) frame.legend.push_back(name + ' ' + rounded(at, 3));
  Canvas canvas(title, x, share_axis(tally), frame);
  if (is_single) draw_bars(canvas, bars, tally);
  for (std::size_t i = 0; i < landmarks.size(); ++i) {
    const double at = x.coordinate(landmarks[i].at);
    if (!(at >= x.low && at <= x.high)) continue;
    canvas.path(fmt::format("line s{}", i + 1),
                step('M', canvas.x(at), canvas.top()) + step('L', canvas.x(at), canvas.bottom()));
    canvas.marker(canvas.x(at), canvas.top(), i + 1);
  }
  for (std::size_t series = 0; !is_single && series < distributions.size(); ++series) {
    draw_outline(canvas, bars, tally, series);
  }
  for (const auto& [bar, counts] : tally.counts) {
    std::string tip = fmt::format("{}: {}", title, bars.range(bar));
    for (std::size_t series = 0; series < counts.size(); ++series) {
      if (counts[series] == 0) continue;
      tip += fmt::format("\n{}{} ({})",
                         is_single ? "" : shortened(distributions[series].name, 40) + ": ",
                         counted(static_cast<std::uint64_t>(counts[series]), "board"),
                         percent(counts[series], tally.boards[series]));
    }
    canvas.rectangle(canvas.x(bars.edge(bar)), canvas.top(), canvas.x(bars.edge(bar + 1)),
                     canvas.bottom(), R"(class="target")", tip);
  }
  return {canvas.finish(), left_out_text(tally)};
}

}  // namespace ladders::reports
