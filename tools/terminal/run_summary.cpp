#include "tools/terminal/run_summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "api/run.hpp"
#include "board/figure_text.hpp"
#include "run/shares.hpp"
#include "run/storage/manifest.hpp"
#include "support/figures.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "support/words.hpp"
#include "tools/terminal/text_histogram.hpp"

namespace ladders::cli {
namespace {

using Row = std::vector<std::string>;

constexpr std::size_t most_cells_shown = 40;

std::string cell_name(const Job& job, std::size_t cell) {
  if (job.reads_files() && !job.is_sweep()) {
    const std::string first = printable(job.inputs.front().path);
    return job.inputs.size() == 1 ? first : counted(job.inputs.size(), "file");
  }
  if (!job.is_sweep()) return job.cells[cell].options;
  Row options;
  for (const auto& [name, value] : job.cells[cell].swept) {
    options.push_back(fmt::format("--{} {}", name, value));
  }
  return join(options, " ");
}

std::string heading(const RunState& state) {
  const Job& job = state.job;
  std::string text = counted(state.total(&Tally::boards), "board");
  if (!state.finished && !job.reads_files() && !job.shard) {
    text = fmt::format("{} of {}", with_commas(state.total(&Tally::boards)),
                       counted(job.boards(), "board"));
  }
  if (job.shard) text += fmt::format(" (shard {} of {})", job.shard->index, job.shard->count);
  text += job.is_sweep() ? " in " + counted(job.possible_cells().size(), "cell")
                         : ": " + cell_name(job, 0);
  if (job.filters()) {
    text += fmt::format("\n{} kept, where {}", with_commas(state.done.cells.totals().kept()),
                        printable(job.request.where));
  }
  return (state.finished ? "" : "PARTIAL: ") + text + "\n";
}

// A quantile is the low edge of a bin, which is exact only where a bin holds one value.
std::string quantile_text(const Metric& metric, const Summary& summary, const Value& low,
                          int digits = 3) {
  if (summary.min == summary.max) return figure_text(summary.min);
  const double near = low.approximate();
  if (near == 0 || (metric.type != Metric::Type::real && near < 1024)) return figure_text(low);
  return "~" + figure_text(low, digits);
}

std::string shares_text(const Job& job, const Tally& tally) {
  std::vector<Row> rows;
  for (const Share& share : shares_of(job, tally, job.cells.front().whole_family)) {
    if (share.of == 0 || (share.count == 0 && share.event != "where")) continue;
    rows.push_back({std::string(share.event), with_commas(share.count), percent_text(share.share)});
    if (std::isnan(share.ci95_low)) continue;
    rows.back().push_back(fmt::format("(95% interval {} to {})", percent_text(share.ci95_low),
                                      percent_text(share.ci95_high)));
  }
  return rows.empty() ? "" : "\n" + table_text(rows, "lrrl");
}

// What to quote in place of a rough mean.
std::string median_line(const Metric& metric, const Summary& summary) {
  const std::string interval =
      !summary.median_low.is_measured()
          ? ""
          : fmt::format(" (95% interval {} to {})", figure_text(summary.median_low, 4),
                        figure_text(summary.median_high, 4));
  return fmt::format("{} has median {}{}; its mean is rough\n", metric.name,
                     quantile_text(metric, summary, summary.median, 4), interval);
}

std::string one_cell_text(const RunState& state) {
  std::string medians;
  const Job& job = state.job;
  const Tally tally = state.tally(0);
  std::vector<Row> rows = {{"metric", "mean", "stddev", "min", "median", "p99", "max", "excluded"}};
  for (std::size_t i = 0; i < job.metrics.size(); ++i) {
    const Summary summary = tally.metrics[i].statistics.summary(job.cells[0].whole_family);
    if (summary.mean_is_rough && summary.min != summary.max)
      medians += median_line(*job.metrics[i], summary);
    const auto quantile = [&](const Value& low) {
      return quantile_text(*job.metrics[i], summary, low);
    };
    rows.push_back({std::string(job.metrics[i]->name), figure_text(summary.mean),
                    figure_text(summary.stddev), figure_text(summary.min), quantile(summary.median),
                    quantile(summary.p99), figure_text(summary.max),
                    with_commas(summary.excluded)});
  }
  return medians + (medians.empty() ? "" : "\n") + table_text(rows, "lr") +
         shares_text(job, tally) +
         histogram_text(*job.metrics.front(), tally.metrics[0].statistics);
}

// The figures of a cell's row. One that says nothing of this cell is shown only if another needs
// it.
struct Figure {
  std::string heading;
  std::string text;
  bool is_needed = true;
};

std::vector<Figure> figures_of(const Job& job, std::size_t cell, const Tally& tally) {
  std::vector<Figure> figures = {{"cell", std::to_string(cell)},
                                 {"", cell_name(job, cell)},
                                 {"boards", with_commas(tally.boards)},
                                 {"kept", with_commas(tally.kept()), job.filters()}};
  for (const Share& share : shares_of(job, tally)) {
    figures.push_back({std::string(share.event), percent_text(share.share), share.count > 0});
  }
  for (std::size_t i = 0; i < job.metrics.size(); ++i) {
    const Summary summary = tally.metrics[i].statistics.summary(job.cells[cell].whole_family);
    const Metric& metric = *job.metrics[i];
    const bool is_rough = summary.mean_is_rough && summary.min != summary.max;
    figures.push_back({fmt::format("median {}", metric.name),
                       quantile_text(metric, summary, summary.median), is_rough});
    figures.push_back({fmt::format("mean {}", metric.name),
                       (is_rough ? "rough " : "") + figure_text(summary.mean)});
    figures.push_back({"excluded", with_commas(summary.excluded), summary.excluded > 0});
  }
  return figures;
}

std::string sweep_text(const RunState& state) {
  const Job& job = state.job;
  const std::vector<std::size_t> cells = job.possible_cells();
  Statistics all(job.metrics.front()->type);
  std::vector<std::vector<Figure>> shown;
  for (const std::size_t cell : cells) {
    const auto tally = state.done.cells[cell];
    all.merge(tally->metrics.front().statistics);
    if (shown.size() < most_cells_shown) shown.push_back(figures_of(job, cell, *tally));
  }
  std::vector<Row> rows(1 + shown.size());
  for (std::size_t column = 0; column < shown.front().size(); ++column) {
    const auto needs_it = [&](const auto& figures) { return figures[column].is_needed; };
    if (std::none_of(shown.begin(), shown.end(), needs_it)) continue;
    rows[0].push_back(shown[0][column].heading);
    for (std::size_t i = 0; i < shown.size(); ++i) rows[1 + i].push_back(shown[i][column].text);
  }
  std::string text = table_text(rows, "llr");
  if (cells.size() > shown.size()) {
    text += fmt::format("and {} more; -o DIR keeps all in summary.csv and shares.csv\n",
                        with_commas(cells.size() - shown.size()));
  }
  const std::uint64_t excluded = all.totals().excluded;
  return text +
         histogram_text(
             *job.metrics.front(), all,
             ", all cells together" +
                 (excluded == 0 ? "" : fmt::format(" ({} excluded)", with_commas(excluded))));
}

}  // namespace

ExitStatus print_result(const RunResult& result) {
  const RunResult::Data& data = data_of(result);
  const RunState& state = data.state;
  std::string text = heading(state) + "\n";
  text += state.job.is_sweep() ? sweep_text(state) : one_cell_text(state);
  for (const Note& note : notes_of(state)) {
    text += fmt::format("\n{} is empty for {}: {}\n", note.metric, counted(note.count, "board"),
                        note.text);
  }
  const std::uint64_t unreadable = result.unreadable();
  if (unreadable > 0) text += fmt::format("\n{} could not be read\n", counted(unreadable, "board"));
  if (data.report) text += fmt::format("\nReport: {}\n", data.report->string());
  say(text);
  return unreadable == 0 ? done : bad_input;
}

std::string plan_text(const Job& job, const std::vector<Estimate>& estimates,
                      std::uint64_t workers) {
  const auto figures = [&](Row row, const Estimate& estimate, std::uint64_t count) {
    row.push_back(count != 0 ? with_commas(count) : "about " + rounded_count_text(estimate.boards));
    row.push_back(duration_text(estimate.seconds / static_cast<double>(workers)));
    row.push_back(bytes_text(estimate.row_bytes));
    return row;
  };
  std::vector<Row> rows = {{"cell", "", "boards", "time", "disk"}};
  Estimate total;
  for (std::size_t i = 0; i < job.cells.size(); ++i) {
    const StoredCell& cell = job.cells[i];
    const Row name = {std::to_string(i), job.reads_files() ? cell_name(job, i) : cell.options};
    rows.push_back(cell.impossible.empty() ? figures(name, estimates[i], cell.count)
                                           : Row{name[0], name[1], "impossible"});
    total += estimates[i];
  }
  if (job.is_sweep()) rows.push_back(figures({"all", ""}, total, job.boards()));
  return table_text(rows, "llr") +
         fmt::format("Time and disk are estimates from a short trial here, for {}{}.\n",
                     counted(workers, "thread"), job.shard ? " in all shards together" : "");
}

}  // namespace ladders::cli
