#include "reports/comparisons/compare_speed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "compare/results/sweep_shape.hpp"
#include "reports/plots/canvas.hpp"
#include "reports/plots/plots.hpp"
#include "support/figures.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

constexpr std::size_t most_rows_a_plot = 20;

std::string interval_text(const Timed& timed) {
  if (!timed.ratio_low.exists() || timed.difference == "baseline") return {};
  return rounded(timed.ratio_low, 3) + " to " + rounded(timed.ratio_high, 3);
}

std::vector<Figure> ratio_figures(const TimedCell& cell, const std::string& baseline,
                                  double detail) {
  const std::string title =
      fmt::format("Against {}{}", shortened(baseline, 22),
                  cell.squares.exists() ? " on " + rounded(cell.squares) + " squares" : "");
  std::vector<Timed> solvers = cell.solvers;
  std::erase_if(solvers, [](const Timed& timed) { return !timed.ratio.exists(); });
  if (solvers.size() < 2) return {};
  solvers.resize(std::min(solvers.size(), allowance(10 * most_rows_a_plot, detail)));
  std::vector<Figure> figures;
  for (std::size_t first = 0; first < solvers.size(); first += most_rows_a_plot) {
    std::vector<std::string> names;
    std::vector<Point> ratios;
    for (std::size_t k = first; k < std::min(first + most_rows_a_plot, solvers.size()); ++k) {
      const Timed& timed = solvers[k];
      const std::string interval = interval_text(timed);
      names.push_back(timed.solver);
      ratios.push_back(
          {0, timed.ratio, timed.ratio_low, timed.ratio_high,
           fmt::format("{}\n{} a board\nratio {}{}\n{}", shortened(timed.solver, 200),
                       duration_text(1e-9 * timed.nanoseconds.value), in_full(timed.ratio),
                       interval.empty() ? "" : " (" + interval + ')', timed.difference)});
    }
    figures.push_back({"speed-ratios " + cell.squares.text,
                       ratio_plot(title, "time ÷ the baseline's", names, ratios), "", "",
                       shortened(cell.corpus, 300)});
  }
  return figures;
}

// The exponent comes first, as a legend may cut a long name short.
Series fitted_series(const std::string& solver, const std::string& options,
                     const ComparisonData& data) {
  const std::string name = options.empty() ? solver : solver + ", " + options;
  for (const comparing::Growth& growth : data.growth) {
    if (growth.solver != solver || growth.options != options) continue;
    const auto at = [&](double squares) {
      const double time = growth.nanoseconds_at_one_square * std::pow(squares, growth.exponent);
      return Point{std::log10(squares), parse_number(fmt::format("{:.3g}", time))};
    };
    return {fmt::format("N^{:.2f} {}", growth.exponent, name),
            {},
            {at(growth.least_squares), at(growth.most_squares)}};
  }
  return {name, {}};
}

Table table_of_exponents(const ComparisonData& data, std::size_t most_rows) {
  Table table{{"solver", "fitted exponent in N", "sizes", "least N", "greatest N"}};
  for (const comparing::Growth& growth : data.growth) {
    if (table.rows.size() == most_rows) break;
    table.rows.push_back({growth.solver + (growth.options.empty() ? "" : ", " + growth.options),
                          fmt::format("{:.2f}", growth.exponent), with_commas(growth.sizes),
                          with_commas(growth.least_squares), with_commas(growth.most_squares)});
  }
  return table;
}

// `values` are logarithms, and not none.
Axis axis_around(const std::string& label, const std::vector<double>& values) {
  const auto [low, high] = std::minmax_element(values.begin(), values.end());
  const double margin = 0.05 * std::max(*high - *low, 0.2);
  return logarithmic_axis(label, *low - margin, *high + margin);
}

// Time against the first swept option, with a line for each solver and each combination of the
// others. Lines past one plot's looks go on in further plots, on the same axes.
std::vector<Figure> sweep_figures(const ComparisonData& data, double detail) {
  using comparing::SweepShape;
  const SweepShape shape(data.whole);
  if (shape.options().empty()) return {};
  const std::string& option = shape.options().front();
  const bool is_size = option == "squares";
  std::vector<std::string> values;
  std::vector<double> places;
  std::vector<double> times;
  const auto point_of = [&](const comparing::CellResults& cell,
                            const comparing::SolverResult& result) {
    std::string value = SweepShape::value_of(cell, option);
    if (value.empty()) value = "default";
    const auto place = std::find(values.begin(), values.end(), value) - values.begin();
    if (place == std::ssize(values)) values.push_back(value);
    places.push_back(is_size ? std::log10(cell.squares.value_or(1)) : static_cast<double>(place));
    const Number time = parse_number(fmt::format("{:.6g}", result.speed->nanoseconds));
    times.push_back(time.log10);
    return Point{places.back(),
                 time,
                 {},
                 {},
                 fmt::format("{}\n{}: {} a board", shortened(result.solver, 100),
                             shape.label_of(cell), duration_text(1e-9 * time.value))};
  };
  std::vector<Series> series;
  for (const auto& [others, cells] : shape.cells_along(option)) {
    for (std::size_t solver = 0; solver < data.solvers.size(); ++solver) {
      Series line = fitted_series(data.solvers[solver].solver, others, data);
      for (std::size_t i = 0; i < cells.size();
           i += stride_for(cells.size(), allowance(100, detail))) {
        const comparing::SolverResult& result = cells[i]->solvers[solver];
        if (result.speed && result.speed->nanoseconds > 0)
          line.points.push_back(point_of(*cells[i], result));
      }
      std::sort(line.points.begin(), line.points.end(),
                [](const Point& a, const Point& b) { return a.x < b.x; });
      for (const Point& point : line.fit) times.push_back(point.y.log10);
      if (!line.points.empty()) series.push_back(std::move(line));
    }
  }
  if (series.empty()) return {};
  const auto is_number = [](const std::string& value) {
    return value[0] >= '0' && value[0] <= '9';
  };
  const bool is_ordered = option != "seed" && std::all_of(values.begin(), values.end(), is_number);
  const std::string name = is_size ? "size" : option;
  const Axis x = is_size ? axis_around("squares", places) : category_axis(option, values);
  std::vector<Figure> figures;
  const std::size_t shown = std::min(series.size(), allowance(10, detail) * most_series);
  for (std::size_t first = 0; first < shown; first += most_series) {
    const Series* const begin = series.data() + first;
    figures.push_back(
        {"time-by-" + name,
         curve_plot("Time against " + name, x, axis_around("ns a board", times),
                    {begin, begin + std::min(most_series, shown - first)}, is_ordered)});
  }
  return figures;
}

// A point for each board. Above the diagonal, the solver is slower than the baseline.
Figure board_figure_of(const ComparisonData& data, std::size_t solver, std::size_t most_points) {
  const std::string& name = data.solvers[solver].solver;
  std::vector<const comparing::BoardTime*> boards;
  std::vector<double> times;
  for (const comparing::CellResults& cell : data.whole.cells) {
    const std::vector<comparing::BoardTime>& own = cell.solvers[solver].board_times;
    // The worst come first, and then a fair sample.
    for (std::size_t i = 0; i < std::min(own.size(), 1 + most_points / data.whole.cells.size());
         ++i) {
      boards.push_back(&own[i]);
      times.insert(times.end(),
                   {std::log10(own[i].nanoseconds), std::log10(own[i].baseline_nanoseconds)});
    }
  }
  if (boards.empty()) return {};
  Canvas canvas(shortened(name, 40),
                axis_around("ns of " + shortened(data.setting.options.baseline, 30), times),
                axis_around("its own ns", times), {.height = 260});
  canvas.path("rule",
              step('M', canvas.left(), canvas.bottom()) + step('L', canvas.right(), canvas.top()));
  for (const comparing::BoardTime* board : boards) {
    canvas.marker(canvas.x(std::log10(board->baseline_nanoseconds)),
                  canvas.y(std::log10(board->nanoseconds)), board->ratio() > 1 ? 1 : 0,
                  fmt::format("board {}: {:.3g}×", board->number, board->ratio()));
  }
  return {"time-by-board " + name, canvas.finish(), "", counted(boards.size(), "board") + "."};
}

void add_slowest(Page& page, const ComparisonData& data, double detail) {
  Table table{{"solver", "cell", "board", "ratio", "ns", "the baseline's ns"}};
  for (const auto& [solver, cell, time] : comparing::slowest_boards(data.whole)) {
    if (table.rows.size() == allowance(1000, detail)) break;
    table.rows.push_back({solver, std::to_string(cell), std::to_string(time.number),
                          rounded(time.ratio(), 3), rounded(time.nanoseconds, 3),
                          rounded(time.baseline_nanoseconds, 3)});
  }
  if (table.rows.empty()) return;
  page.section(
      "Board by board",
      "Each point is one board, timed alone. Above the line, the solver is slower than the "
      "baseline. slowest.jsonl holds the boards of the table.");
  std::vector<Figure> figures;
  for (std::size_t solver = 0; solver < data.solvers.size(); ++solver) {
    Figure figure = board_figure_of(data, solver, allowance(10'000, detail));
    if (!figure.svg.empty()) figures.push_back(std::move(figure));
  }
  page.figures(figures);
  page.table(table);
}

Table table_of_times(const ComparisonData& data, std::size_t most_rows) {
  Table table{{"corpus", "solver", "against the baseline", "ns a board", "boards a second", "ratio",
               "95% interval", "start-up (ms)", "peak memory (MB)"},
              {},
              3};
  std::size_t rows = 0;
  bool any_outside = false;
  for (const TimedCell& cell : data.cells) {
    for (const Timed& timed : cell.solvers) {
      if (++rows > most_rows) continue;
      any_outside = any_outside || timed.startup_ms.exists() || timed.peak_bytes.exists();
      table.rows.push_back(
          {cell.corpus,
           timed.solver + (timed.includes_io ? " (with its reading and printing)" : ""),
           timed.difference, in_full(timed.nanoseconds), rounded(timed.boards_per_second),
           in_full(timed.ratio), interval_text(timed), rounded(timed.startup_ms, 3),
           rounded(timed.peak_bytes.value / 1e6, 3)});
    }
  }
  const auto trim = [&](std::vector<std::string>& row) {
    if (!any_outside) row.resize(row.size() - 2);
    if (data.cells.size() == 1) row.erase(row.begin());
  };
  trim(table.columns);
  std::for_each(table.rows.begin(), table.rows.end(), trim);
  if (data.cells.size() == 1) table.text_columns = 2;
  if (data.cells.size() > 1 || rows > most_rows) {
    table.title = rows <= most_rows ? "All the times"
                                    : fmt::format("The first {} of {} in compare.csv",
                                                  with_commas(most_rows), counted(rows, "time"));
  }
  return table;
}

}  // namespace

void add_speeds(Page& page, const ComparisonData& data, double detail) {
  if (data.cells.empty()) return;
  std::vector<std::vector<std::string>> by_cell = comparing::sweep_table(data.whole);
  page.section(
      "Speed",
      fmt::format(
          "On one thread, the median of {}. {}", counted(data.setting.options.rounds, "round"),
          by_cell.empty() ? "Left is faster. Whiskers are 95% intervals; one that meets 0.97 to "
                            "1.03 shows no clear difference."
                          : "Lower is faster. A ratio is a solver's time over the baseline's."));
  if (by_cell.empty()) {
    page.figures(ratio_figures(data.cells.front(), data.setting.options.baseline, detail));
  } else {
    page.figures(sweep_figures(data, detail));
    by_cell.resize(std::min(by_cell.size(), 1 + allowance(1000, detail)));
    page.table({by_cell.front(), {by_cell.begin() + 1, by_cell.end()}});
  }
  if (!data.growth.empty()) page.table(table_of_exponents(data, allowance(200, detail)));
  page.table(table_of_times(data, allowance(1500, detail)));
  add_slowest(page, data, detail);
}

}  // namespace ladders::reports
