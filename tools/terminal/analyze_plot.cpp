#include "tools/terminal/analyze_plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "board/figure_text.hpp"

namespace ladders::cli {
namespace {

constexpr int longest_chance_bar = 50;

struct ChanceBar {
  std::string moves;
  double chance;
};

std::string range_text(const LengthHistogram::Bin& bin) {
  if (bin.last >= Value::real(1e9)) return "to " + figure_text(bin.last, 6);
  if (bin.last == bin.first) return bin.last.text();
  return fmt::format("{}-{}", bin.first.text(), bin.last.text());
}

std::vector<ChanceBar> bars_of(const LengthHistogram& lengths) {
  std::vector<ChanceBar> bars;
  if (lengths.fewer > 0) bars.push_back({"fewer", lengths.fewer});
  for (const LengthHistogram::Bin& bin : lengths.bins)
    bars.push_back({range_text(bin), bin.chance});
  if (lengths.more > 0) bars.push_back({"more", lengths.more});
  return bars;
}

}  // namespace

std::string length_plot(const LengthHistogram& lengths) {
  const std::vector<ChanceBar> bars = bars_of(lengths);
  std::size_t label_width = 5;
  double highest = 0;
  for (const ChanceBar& bar : bars) {
    label_width = std::max(label_width, bar.moves.size());
    highest = std::max(highest, bar.chance);
  }
  const auto row = [&](std::string_view label, double chance, long length) {
    return fmt::format("  {:>{}} {:6.2f}% |{}\n", label, label_width, 100 * chance,
                       std::string(length, '#'));
  };
  std::string text = fmt::format("  {:>{}}  chance\n", "moves", label_width);
  for (const ChanceBar& bar : bars) {
    text += row(bar.moves, bar.chance, std::lround(longest_chance_bar * bar.chance / highest));
  }
  if (lengths.never > 0) text += row("never", lengths.never, 0);
  return text;
}

}  // namespace ladders::cli
