// A bar is a whole number of the CSV's bins, so its count is exact. Those bins are aligned to
// powers of two, and so the bars are too: a power of two wide, or else whole octaves.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "board/words.hpp"
#include "reports/canvas.hpp"
#include "reports/markup.hpp"
#include "reports/plots.hpp"

namespace ladders::reports {
namespace {

constexpr double most_bars = 48;
const double octave = std::log10(2.0);

double boards_in(const Distribution& distribution) {
  double boards = 0;
  for (const Bin& bin : distribution.bins) boards += bin.count;
  return boards;
}

const Bin& median_bin(const Distribution& distribution) {
  double left = boards_in(distribution) / 2;
  for (const Bin& bin : distribution.bins) {
    left -= bin.count;
    if (left <= 0) return bin;
  }
  return distribution.bins.back();
}

// On a linear axis a long tail would squeeze most boards into the first bar.
bool needs_logarithm(const Distribution& distribution) {
  if (distribution.bins.empty()) return false;
  const Bin& last = distribution.bins.back();
  return last.low.is_positive() &&
         (last.high.log10 > 15 || last.high.log10 - median_bin(distribution).high.log10 > 1.5);
}

// Bar i spans the coordinates i × width to (i + 1) × width.
struct Bars {
  bool is_logarithmic = false;
  bool is_whole = false;
  double width = 1;

  bool shows(const Bin& bin) const {
    return is_logarithmic ? bin.low.is_positive() : std::isfinite(bin.low.value + bin.high.value);
  }
  double centre(const Bin& bin) const {
    return is_logarithmic ? (bin.low.log10 + bin.high.log10) / 2
                          : (bin.low.value + bin.high.value) / 2;
  }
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
  if (!is_logarithmic) return rounded(from, 6) + " to " + rounded(to, 6);
  return rounded_power(edge(bar)) + " to " + rounded_power(edge(bar + 1));
}

Bars choose_bars(const std::vector<Distribution>& distributions, bool is_whole) {
  Bars bars{std::any_of(distributions.begin(), distributions.end(), needs_logarithm), is_whole};
  double low = INFINITY;
  double high = -INFINITY;
  double widest_bin = 0;
  for (const Distribution& distribution : distributions) {
    for (const Bin& bin : distribution.bins) {
      if (!bars.shows(bin)) continue;
      low = std::min(low, bars.centre(bin));
      high = std::max(high, bars.centre(bin));
      if (!bars.is_logarithmic) widest_bin = std::max(widest_bin, bin.high.value - bin.low.value);
    }
  }
  const double wanted = std::max(high - low, 0.0) / most_bars;
  if (bars.is_logarithmic) {
    bars.width = octave * std::max(1.0, std::ceil(wanted / octave));
  } else if (const double least = std::max(wanted, widest_bin * 0.99); least > 1e-300) {
    bars.width = std::exp2(std::ceil(std::log2(least)));
  }
  return bars;
}

struct Tally {
  std::map<double, std::vector<double>> counts;  // By bar, then by distribution.
  std::vector<double> boards;
  double left_out = 0;

  double percent_of(double bar, std::size_t series) const {
    const auto found = counts.find(bar);
    if (found == counts.end() || boards[series] == 0) return 0;
    return 100 * found->second[series] / boards[series];
  }
};

Tally tally_of(const std::vector<Distribution>& distributions, const Bars& bars) {
  Tally tally;
  for (std::size_t series = 0; series < distributions.size(); ++series) {
    tally.boards.push_back(boards_in(distributions[series]));
    for (const Bin& bin : distributions[series].bins) {
      if (!bars.shows(bin)) {
        tally.left_out += bin.count;
        continue;
      }
      std::vector<double>& counts = tally.counts[std::floor(bars.centre(bin) / bars.width)];
      counts.resize(distributions.size());
      counts[series] += bin.count;
    }
  }
  return tally;
}

Axis share_axis(const Tally& tally) {
  double tallest = 0;
  for (const auto& entry : tally.counts) {
    for (std::size_t series = 0; series < tally.boards.size(); ++series) {
      tallest = std::max(tallest, tally.percent_of(entry.first, series));
    }
  }
  Axis axis = linear_axis("share of boards", 0, tallest * 1.05);
  for (Tick& tick : axis.ticks) tick.label += '%';
  return axis;
}

void draw_bars(Canvas& canvas, const Bars& bars, const Tally& tally) {
  for (const auto& entry : tally.counts) {
    const double left = canvas.x(bars.edge(entry.first));
    const double right = canvas.x(bars.edge(entry.first + 1));
    const double gap = (right - left) * 0.06;
    // Even one board in a billion shows.
    const double top = std::min(canvas.y(tally.percent_of(entry.first, 0)), canvas.bottom() - 1.2);
    canvas.rectangle(left + gap, top, right - gap, canvas.bottom(), R"(class="bar s0")");
  }
}

void draw_outline(Canvas& canvas, const Bars& bars, const Tally& tally, std::size_t series) {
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

Histogram histogram_plot(const std::string& title, const std::string& unit, bool is_whole,
                         const std::vector<Distribution>& distributions) {
  const Bars bars = choose_bars(distributions, is_whole);
  const Tally tally = tally_of(distributions, bars);
  const double first = tally.counts.empty() ? 0 : tally.counts.begin()->first;
  const double last = tally.counts.empty() ? 0 : tally.counts.rbegin()->first;
  const double margin = std::max(0.3, (6 - (last - first)) / 2);
  const double low = bars.edge(first >= 0 ? std::max(first - margin, 0.0) : first - margin);
  const double high = bars.edge(last + 1 + margin);
  const Axis x = bars.is_logarithmic ? logarithmic_axis(unit, low, high)
                                     : linear_axis(unit, low, high, is_whole ? 1 : 0);
  const bool is_single = distributions.size() == 1;
  Layout layout;
  for (const Distribution& distribution : distributions) {
    if (!is_single) layout.legend.push_back(distribution.name);
  }
  Canvas canvas(title, x, share_axis(tally), layout);
  if (is_single) draw_bars(canvas, bars, tally);
  for (std::size_t series = 0; series < layout.legend.size(); ++series) {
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
  return {canvas.finish(), tally.left_out};
}

}  // namespace ladders::reports
