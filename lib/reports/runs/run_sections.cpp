// The short sections: shares, histograms, tables and commands.
#include "reports/runs/run_sections.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/plots/canvas.hpp"
#include "reports/plots/plots.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

constexpr std::size_t most_table_rows = 1500;  // On the whole page.
constexpr std::size_t most_overlaid_cells = 4;

// Boards of different sizes make no one distribution.
bool mixes_sizes(const Run& run) {
  const auto has_size = [](const StoredCell& cell) { return !cell.squares.empty(); };
  return !run.shared_settings.contains("squares") &&
         std::any_of(run.job().cells.begin(), run.job().cells.end(), has_size);
}

// The cells that get a histogram each: all of a few, or some from the first to the last. If there
// are none, each run's cells are pooled.
std::vector<const CellPlace*> cells_told_apart(const Study& study) {
  const bool are_few = study.places.size() <= most_overlaid_cells;
  if (study.runs.size() > 1 || (!are_few && !mixes_sizes(study.runs[0]))) return {};
  std::vector<const CellPlace*> all;
  for (const CellPlace& place : study.places) {
    if (place.cell().impossible.empty()) all.push_back(&place);
  }
  if (all.size() <= most_overlaid_cells) return all;
  std::vector<const CellPlace*> some(most_overlaid_cells);
  for (std::size_t i = 0; i < some.size(); ++i)
    some[i] = all[i * (all.size() - 1) / (some.size() - 1)];
  return some;
}

Distribution distribution_of(std::string name, const Histogram& histogram, const Metric& metric) {
  Distribution distribution = {std::move(name), {}};
  histogram.for_each_bin(metric.type, [&](const Bin& bin) {
    distribution.bins.push_back(
        {to_number(bin.low), to_number(bin.high), static_cast<double>(bin.count)});
  });
  return distribution;
}

void add_histograms_of(std::vector<Figure>& figures, const Study& study, const Metric& metric,
                       std::size_t most_plots) {
  std::vector<std::vector<Distribution>> plots;
  const auto add = [&](const std::string& name, const Histogram& histogram) {
    Distribution distribution = distribution_of(name, histogram, metric);
    if (distribution.bins.empty()) return;
    if (plots.empty() || plots.back().size() == most_series) plots.emplace_back();
    plots.back().push_back(std::move(distribution));
  };
  if (const auto cells = cells_told_apart(study); !cells.empty()) {
    const Run& run = study.runs[0];
    for (const CellPlace* place : cells) {
      const Tally tally = run.state->tally(place->number);
      add(place->name(),
          tally.metrics[run.column_of(metric).value_or(0)].statistics.totals().histogram);
    }
  } else {
    for (const Run& run : study.runs) {
      if (!mixes_sizes(run)) add(run.name, run.pool(metric).histogram);
    }
  }
  const std::string name(metric.name);
  std::vector<Landmark> landmarks;
  if (study.places.size() == 1 && study.is_heavy_tailed(metric)) {
    const SummaryRow row = study.places[0].row(metric);
    landmarks = {{"mean", row.mean}, {"median", row.median}};
  }
  const std::uint64_t left_out = study.counted_and_left_out(metric).second;
  for (std::size_t i = 0; i < std::min(plots.size(), most_plots); ++i) {
    const HistogramPlot histogram =
        histogram_plot(plot_title(name, study.runs, &metric), std::string(metric.unit),
                       metric.type != Metric::Type::real, plots[i],
                       metric.unit == "probability" ? 1 : INFINITY, landmarks);
    std::string caption = plots[i].size() == 1 && study.runs.size() > 1
                              ? shortened(plots[i][0].name, 100) + ". "
                              : "";
    caption += histogram.left_out;
    if (i == 0 && left_out > 0)
      caption += "With no finite value, and left out: " + counted(left_out, "board") + ". ";
    if (i + 1 == most_plots && plots.size() > most_plots) caption += "Later runs are left out.";
    figures.push_back({name + "-histogram", histogram.svg, "", caption});
  }
}

Table table_headed(std::string first_column) {
  return {{std::move(first_column), "count", "excluded", "min", "max", "mean", "stddev", "ci95_low",
           "ci95_high", "median", "p05", "p95", "p99", "median_low", "median_high",
           "mean_is_rough"}};
}

std::vector<std::string> table_row(const std::string& name, const SummaryRow& row) {
  std::vector<std::string> cells = {name, with_commas(row.count), with_commas(row.excluded)};
  for (const Number* figure :
       {&row.min, &row.max, &row.mean, &row.stddev, &row.ci95_low, &row.ci95_high, &row.median,
        &row.p05, &row.p95, &row.p99, &row.median_low, &row.median_high}) {
    cells.push_back(in_full(*figure));
  }
  cells.emplace_back(row.mean_is_rough ? "1" : "0");
  return cells;
}

Table table_of_cells(const Study& study, const Metric& metric, std::size_t most_rows) {
  Table table = table_headed(study.runs.size() > 1 ? "run" : "cell");
  std::size_t rows = 0;
  for (const CellPlace& place : study.places) {
    if (place.run->has(metric) && place.cell().impossible.empty() && ++rows <= most_rows) {
      table.rows.push_back(table_row(place.name(), place.row(metric)));
    }
  }
  table.title = rows <= most_rows ? std::string(metric.name)
                                  : fmt::format("{}: the first {} of {}", metric.name,
                                                with_commas(most_rows), counted(rows, "row"));
  return table;
}

Table table_of_shares(const Study& study, std::size_t most_rows) {
  Table table = {
      {"cell", "event", "count", "of", "share", "ci95_low", "ci95_high"}, {}, 2, "shares"};
  for (const CellPlace& place : study.places) {
    if (table.rows.size() >= most_rows) {
      table.title += ": the first " + counted(table.rows.size(), "row");
      break;
    }
    for (const std::string_view event : study.events) {
      const std::optional<Share> share = place.share(event);
      if (!share) continue;
      table.rows.push_back({study.places.size() == 1 ? "0" : place.name(), std::string(event),
                            with_commas(share->count), with_commas(share->of),
                            in_full(to_number(share->share)), in_full(to_number(share->ci95_low)),
                            in_full(to_number(share->ci95_high))});
    }
  }
  return table;
}

}  // namespace

// Those of a sweep are among its plots.
void add_shares(Page& page, const Study& study, double detail) {
  std::vector<Figure> figures;
  for (const std::string_view event : study.events) {
    std::vector<std::string> names;
    std::vector<Point> points;
    bool is_zero = true;
    for (const CellPlace& place : study.places) {
      if (!place.cell().swept.empty() || names.size() == allowance(40, detail)) continue;
      const std::optional<Share> share = place.share(event);
      if (!share) continue;
      is_zero = is_zero && share->count == 0;
      names.push_back(study.runs.size() > 1 ? place.name() : std::string(event));
      points.push_back(share_point(event_text(study, event), *share));
    }
    if (is_zero) continue;
    figures.push_back(
        {fmt::format("{}-share", event),
         share_plot(plot_title(event_text(study, event), study.runs), names, points)});
  }
  if (figures.empty()) return;
  page.section("Shares", "Of all the boards drawn, with 95% intervals.");
  page.figures(figures);
}

void add_histograms(Page& page, const Study& study, double detail) {
  std::vector<Figure> figures;
  for (const Metric* metric : study.metrics) {
    if (!study.is_worth_plotting(*metric)) continue;
    add_histograms_of(figures, study, *metric, allowance(4, detail));
  }
  if (figures.empty()) return;
  const std::size_t apart = cells_told_apart(study).size();
  std::string introduction;
  if (apart == 0 && study.places.size() > study.runs.size()) {
    introduction = "All the cells of a sweep together.";
    if (std::any_of(study.runs.begin(), study.runs.end(), mixes_sizes))
      introduction += " A sweep of several sizes is left out.";
  } else if (apart > 0 && study.places.size() > most_overlaid_cells) {
    introduction = fmt::format("In {} of the {}; histogram.csv has all.", apart,
                               counted(study.places.size(), "cell"));
  }
  page.section("How the boards are spread", introduction);
  page.figures(figures);
}

void add_tables(Page& page, const Study& study, double detail) {
  if (study.metrics.empty()) return;
  page.section("All the numbers");
  page.small_print(
      "As in summary.csv. A median or a percentile may be up to 0.2% low, unless it is a "
      "whole number below 1,024.");
  const std::size_t most_rows =
      allowance(most_table_rows / (study.metrics.size() + (study.events.empty() ? 0 : 1)), detail);
  if (study.places.size() > 1) {
    for (const Metric* metric : study.metrics)
      page.table(table_of_cells(study, *metric, most_rows));
  } else {
    Table table = table_headed("metric");
    for (const Metric* metric : study.metrics) {
      table.rows.push_back(table_row(std::string(metric->name), study.places[0].row(*metric)));
    }
    page.table(table);
  }
  if (!study.events.empty()) page.table(table_of_shares(study, most_rows));
}

void add_commands(Page& page, const Study& study, double detail) {
  page.section("To make it again");
  const std::size_t shown = std::min(study.runs.size(), allowance(1000, detail));
  for (std::size_t i = 0; i < shown; ++i) {
    const Run& run = study.runs[i];
    const bool is_alone = study.runs.size() == 1;
    page.command(
        fmt::format("{} -o again{}", run.command, is_alone ? "" : fmt::format("-{}", i + 1)));
    if (const auto functions = function_names(run.job().request); !functions.empty()) {
      page.small_print(
          fmt::format("Give these options to run() in Python or C++, with the code of {}.",
                      join(functions, " and ")));
    }
    const std::string audit = run.counts.audited == 0
                                  ? ""
                                  : fmt::format(" The reference solvers checked {}.",
                                                counted(run.counts.audited, "board"));
    page.small_print(fmt::format(
        "{}ladders {}.{}", is_alone ? "Made by " : run.name + " was made by ", run.version, audit));
  }
}

}  // namespace ladders::reports
