#include "tools/terminal/analyze_plot.hpp"

#include <fmt/core.h>

#include "board/figure_text.hpp"

namespace ladders::cli {
namespace {

constexpr int most_chance_bars = 25;
constexpr int longest_chance_bar = 50;

struct ChanceBar {
  std::string moves;
  double chance;
};

// The least of 1, 2, 5, 10, 20 ... that covers the span in few enough bars.
Wide bar_width(const Wide& span) {
  for (Wide power = 1;; power *= 10) {
    for (const double digit : {1, 2, 5}) {
      if (span <= digit * power * most_chance_bars) return digit * power;
    }
  }
}

// Of the lengths above `after`, up to `last`.
std::string range_text(const Wide& after, const Wide& last) {
  if (last >= 1e9) return "to " + figure_text(last.value(), 6);
  if (last == after + 1) return last.value().text();
  return fmt::format("{}-{}", (after + 1).value().text(), last.value().text());
}

std::vector<ChanceBar> bars_of(const Lengths& lengths) {
  const Wide first = lengths.moves_for_share(1e-4);
  const Wide last = lengths.moves_for_share(0.99);
  if (last == 0) return {{"0", 1}};
  const Wide width = bar_width(last - first + 1);
  Wide edge = width * std::floor(((first - 1) / width).approximate());
  double ended = lengths.ended_within(edge);
  std::vector<ChanceBar> bars;
  if (ended > 0) bars.push_back({"fewer", ended});
  for (; edge < last; edge += width) {
    const double ended_now = lengths.ended_within(edge + width);
    bars.push_back({range_text(edge, edge + width), ended_now - ended});
    ended = ended_now;
  }
  const double later = lengths.finish_chance - ended;
  if (later > 1e-12 * lengths.finish_chance) bars.push_back({"more", later});
  return bars;
}

}  // namespace

std::string length_plot(const Lengths& lengths) {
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
  if (lengths.finish_chance < 1) text += row("never", 1 - lengths.finish_chance, 0);
  return text;
}

}  // namespace ladders::cli
