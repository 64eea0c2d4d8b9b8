#include "reports/tails/tail_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/cell.hpp"
#include "reports/board_figure.hpp"
#include "reports/plots/plots.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

std::string tail_plot(const std::string& title, const std::string& metric,
                      const std::vector<RareShare>& shares) {
  std::vector<Number> values;
  values.reserve(shares.size());
  for (const RareShare& row : shares) values.push_back(to_number(row.value));
  const Axis x = axis_for(metric, values, 0.05, 1.5);
  Series series;
  double lowest = -1;
  for (const RareShare& row : shares) {
    const double at = x.coordinate(to_number(row.value));
    if (!row.share.is_measured() || std::isnan(at)) continue;
    const Number share = to_number(row.share);
    series.points.push_back({at, share, to_number(row.ci95_low), to_number(row.ci95_high),
                             fmt::format("{}: {}", row.value.text(), rounded(share, 3))});
    lowest = std::min(lowest, series.points.back().low.log10);
  }
  if (series.points.empty()) return "";
  if (series.points.front().x > series.points.back().x) std::ranges::reverse(series.points);
  return curve_plot(title, x, logarithmic_axis("share of boards", 1.05 * lowest, -0.03 * lowest),
                    {series});
}

}  // namespace

std::string tail_csv(const RareResult& result) {
  std::string text = "value,share,ci95_low,ci95_high\n";
  for (const auto& [value, share, low, high] : result.tail) {
    text += fmt::format("{},{},{},{}\n", value.text(), share.text(), low.text(), high.text());
  }
  return text;
}

Page tail_page(const RareRequest& request, const RareResult& result) {
  constexpr std::size_t most_drawn = 12;
  const std::string side = request.side == RareRequest::Side::at_least ? "at least" : "at most";
  const RareShare& last = result.tail.back();
  const std::string aim = fmt::format("{} of {} {}", request.metric, side, last.value.text());
  Page page("Rare boards",
            last.share.is_measured() ? fmt::format("About one board in {} has {}",
                                                   rounded(1 / last.share.approximate(), 2), aim)
                                     : fmt::format("The share with {} is not known", aim),
            recipe_options_text(request.recipe));
  if (!result.is_precise) page.warning("The work ended before it met the precision asked for.");

  page.section("The tail", fmt::format("Estimated by multilevel splitting, in {}. The band is the "
                                       "95% interval.",
                                       counted(result.steps, "step")));
  const std::string title = fmt::format("{}: {} each value", request.metric, side);
  page.figures({{"tail", tail_plot(title, request.metric, result.tail)}});
  Table table = {{request.metric, "share", "95% from", "to"}};
  const auto shown = [](const Value& share) { return rounded(to_number(share), 3); };
  for (const auto& [value, share, low, high] : result.tail) {
    table.rows.push_back({value.text(), shown(share), shown(low), shown(high)});
  }
  page.table(table);

  if (result.designs.empty()) return page;
  page.section("Boards that reach it",
               fmt::format("boards.jsonl holds {}.", counted(result.designs.size(), "board")));
  std::vector<Figure> figures(std::min(result.designs.size(), most_drawn));
  for (std::size_t i = 0; i < figures.size(); ++i) {
    figures[i].name = fmt::format("board-{}", i);
    figures[i].heading = fmt::format("Board {}: {} {}", i, request.metric,
                                     rounded(to_number(result.designs[i].answers[0])));
    draw_board(figures[i], result.designs[i].board, 120'000);
  }
  page.figures(figures);
  return page;
}

}  // namespace ladders::reports
