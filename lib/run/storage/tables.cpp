#include "run/storage/tables.hpp"

#include <fmt/core.h>

#include <cmath>
#include <optional>
#include <utility>

#include "formats/writing/writer.hpp"
#include "run/shares.hpp"
#include "support/escaping.hpp"

namespace ladders {
namespace {

using Visit = std::function<void(std::size_t cell, const Metric&, const MetricTally&)>;

void for_each_cell(const RunState& state,
                   const std::function<void(std::size_t cell, const Tally&)>& visit) {
  for (const std::size_t cell : state.job.possible_cells()) visit(cell, *state.done.cells[cell]);
}

void for_each_tally(const RunState& state, const Visit& visit) {
  for_each_cell(state, [&](std::size_t cell, const Tally& tally) {
    for (std::size_t i = 0; i < tally.metrics.size(); ++i) {
      visit(cell, *state.job.metrics[i], tally.metrics[i]);
    }
  });
}

std::string header(std::string_view own_columns) {
  std::string text = "cell,";
  for (const CellColumn& column : cell_columns) (text += column.name) += ',';
  return fmt::format("{}{}\n", text, own_columns);
}

std::string row_start(const Job& job, std::size_t cell, std::string_view subject) {
  std::string text = fmt::format("{},", cell);
  for (const CellColumn& column : cell_columns) {
    (text += csv_field(job.cells[cell].*column.text)) += ',';
  }
  return fmt::format("{}{},", text, csv_field(subject));
}

void write_summary_rows(
    const RunState& state,
    const std::function<Summary(std::size_t cell, std::size_t metric, const Tally&)>& row_of,
    const TextSink& out) {
  out(
      header("metric,count,excluded,min,max,mean,stddev,ci95_low,ci95_high,median,p05,p95,p99,"
             "median_low,median_high,mean_is_rough"));
  for_each_cell(state, [&](std::size_t cell, const Tally& tally) {
    for (std::size_t i = 0; i < tally.metrics.size(); ++i) {
      const Summary row = row_of(cell, i, tally);
      out(fmt::format("{}{},{}", row_start(state.job, cell, state.job.metrics[i]->name), row.count,
                      row.excluded));
      for (const Value& figure :
           {row.min, row.max, row.mean, row.stddev, row.ci95_low, row.ci95_high, row.median,
            row.p05, row.p95, row.p99, row.median_low, row.median_high}) {
        out(',' + figure.text());
      }
      out(row.mean_is_rough ? ",1\n" : ",0\n");
    }
  });
}

}  // namespace

void write_summary(const RunState& state, const TextSink& out) {
  const auto row_of = [&](std::size_t cell, std::size_t metric, const Tally& tally) {
    return tally.metrics[metric].statistics.summary(state.job.cells[cell].whole_family);
  };
  write_summary_rows(state, row_of, out);
}

void write_stored_summary(const RunState& state, std::span<const Summary> rows,
                          const TextSink& out) {
  const auto row_of = [&](std::size_t cell, std::size_t metric, const Tally& tally) {
    return rows[cell * tally.metrics.size() + metric];
  };
  write_summary_rows(state, row_of, out);
}

void write_histogram(const RunState& state, const TextSink& out) {
  out(header("metric,low,high,count"));
  for_each_tally(state, [&](std::size_t cell, const Metric& metric, const MetricTally& tally) {
    const std::string start = row_start(state.job, cell, metric.name);
    tally.statistics.totals().histogram.for_each_bin(metric.type, [&](const Bin& bin) {
      out(fmt::format("{}{},{},{}\n", start, bin.low.text(), bin.high.text(), bin.count));
    });
  });
}

void write_shares(const RunState& state, const TextSink& out) {
  out(header("event,count,of,share,ci95_low,ci95_high"));
  const auto text = [](double real) { return std::isnan(real) ? "" : Value::real(real).text(); };
  for_each_cell(state, [&](std::size_t cell, const Tally& tally) {
    for (const Share& row : shares_of(state.job, tally, state.job.cells[cell].whole_family)) {
      out(fmt::format("{}{},{},{},{},{}\n", row_start(state.job, cell, row.event), row.count,
                      row.of, text(row.share), text(row.ci95_low), text(row.ci95_high)));
    }
  });
}

void write_extremes(const RunState& state, const TextSink& out) {
  // One board often holds several records in a row, and may be megabytes long.
  std::optional<std::pair<std::size_t, std::uint64_t>> last_board;
  std::string text;  // Its line, without the closing brace.
  for_each_tally(state, [&](std::size_t cell, const Metric& metric, const MetricTally& tally) {
    const auto write = [&](std::string_view extreme, const Record& record, const Value& value) {
      if (last_board != std::pair(cell, record.number)) {
        last_board = {cell, record.number};
        BoardLabel label = record.label;
        if (!state.job.reads_files()) label.index = record.number;
        text.clear();
        append_jsonl(text, record.view(), label);
        text.resize(text.rfind('}'));
      }
      out(text);
      out(fmt::format(R"(,"cell":{},"metric":"{}","extreme":"{}","value":"{}","number":{}}})"
                      "\n",
                      cell, metric.name, extreme, value.text(), record.number));
    };
    for (const auto& [value, board] : tally.least.places()) write("least", *board, value);
    for (const auto& [value, board] : tally.greatest.places()) write("greatest", *board, value);
  });
}

}  // namespace ladders
