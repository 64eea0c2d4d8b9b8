#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

#include "board/exact.hpp"
#include "engine/metrics.hpp"
#include "reports/sources/sources.hpp"
#include "support/escaping.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

constexpr std::uint64_t most_cells = 100'000;
constexpr std::array<std::string_view, 3> shape_columns = {"squares", "ladders", "snakes"};

// As we write them, and as pandas and R write them back.
std::optional<Value> excluded_value(std::string_view text) {
  for (const std::string_view word : {"", "NA", "NaN", "nan", "<NA>", "N/A", "n/a", "#N/A"}) {
    if (text == word) return Value();
  }
  if (text == "inf" || text == "Inf") return Value::real(INFINITY);
  if (text == "-inf" || text == "-Inf") return Value::real(-INFINITY);
  return std::nullopt;
}

std::optional<Value> whole_value(std::string_view text) {
  std::int64_t small = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), small);
  if (error == std::errc() && end == text.data() + text.size()) {
    return small >= -1 ? std::optional(Value::integer(small)) : std::nullopt;
  }
  const std::optional<mpq_class> exact = parse_decimal(text);
  if (!exact || exact->get_den() != 1 || *exact < -1) return std::nullopt;
  return *exact < 0 ? Value::integer(-1) : to_value(exact->get_num());
}

std::optional<Value> real_value(std::string_view text) {
  const Number number = parse_number(text);
  if (!number.exists() || number.value < 0) return std::nullopt;
  if (std::isnormal(number.value)) return Value::real(number.value);
  const std::optional<mpq_class> exact = parse_decimal(text);
  return exact && *exact >= 0 ? std::optional(to_real(*exact)) : std::nullopt;
}

Metrics metrics_in(const CsvReader& csv, std::vector<std::string>& warnings) {
  Metrics metrics;
  std::vector<std::string> unknown;
  for (const std::string& column : csv.columns()) {
    const auto known = std::find_if(all_metrics().begin(), all_metrics().end(),
                                    [&](const Metric& metric) { return metric.name == column; });
    if (known != all_metrics().end()) {
      if (std::count(metrics.begin(), metrics.end(), &*known) > 0)
        csv.fail(column + " is there twice");
      metrics.push_back(&*known);
    } else if (!column.empty() && column != "cell" && column != "board" &&
               std::count(shape_columns.begin(), shape_columns.end(), column) == 0) {
      unknown.push_back(column);
    }
  }
  if (!unknown.empty())
    warnings.push_back("Columns that are no metric are left out: " + join(unknown, ", "));
  return metrics;
}

// A cell keeps a size or a count of jumps only while all its boards share it.
void note_shape(StoredCell& cell, const CsvReader& csv, bool is_first) {
  for (const std::string_view column : shape_columns) {
    if (!csv.has(column)) continue;
    const std::string text = csv.text(column).empty() ? "" : std::to_string(csv.whole(column));
    if (is_first || cell.column(column) != text) cell.column(column) = is_first ? text : "";
  }
}

// Rows carry no record of what was swept. A column counts as swept if it tells apart cells that
// those before it do not, and the cell's number does whatever is left.
void infer_swept(std::vector<StoredCell>& all_cells) {
  std::vector<StoredCell*> cells;
  for (StoredCell& cell : all_cells) {
    if (cell.impossible.empty()) cells.push_back(&cell);
  }
  std::size_t groups = 1;
  for (const std::string_view column : shape_columns) {
    if (cells.front()->column(column).empty()) continue;
    std::set<Settings> finer;
    for (StoredCell* cell : cells) {
      cell->swept.emplace_back(column, cell->column(column));
      finer.insert(cell->swept);
    }
    if (std::exchange(groups, finer.size()) != finer.size()) continue;
    for (StoredCell* cell : cells) cell->swept.pop_back();
  }
  if (groups == cells.size()) return;
  for (StoredCell* cell : cells) cell->swept = {{"cell", std::to_string(cell - all_cells.data())}};
}

RunState tally_rows(const std::string& path, std::vector<std::string>& warnings) {
  TextInput input(path);
  std::vector<std::string> names;
  for (const Metric& metric : all_metrics()) names.emplace_back(metric.name);
  CsvReader csv(input, names);
  if (csv.columns().empty()) {
    throw InputError(
        input.name() +
        ": no column is a metric. Give a run directory, or a CSV that 'ladders solve' printed");
  }
  Job job;
  std::vector<Tally> tallies;
  const Metrics& metrics = job.metrics = metrics_in(csv, warnings);
  while (csv.next()) {
    const std::uint64_t number = csv.has("cell") ? csv.whole("cell") : 0;
    if (number >= most_cells) csv.fail(fmt::format("no sweep has a cell {}", number));
    while (job.cells.size() <= number) {
      job.cells.emplace_back().impossible = "it has no rows";
      tallies.emplace_back(metrics);
    }
    Tally& tally = tallies[number];
    job.cells[number].impossible.clear();
    note_shape(job.cells[number], csv, tally.boards == 0);
    const std::uint64_t board = csv.has("board") ? csv.whole("board") : tally.boards;
    for (std::size_t i = 0; i < metrics.size(); ++i) {
      const Value value = value_in(csv, metrics[i]->name, metrics[i]->type);
      tally.metrics[i].add(value, board);
      if (value.kind() == Value::Kind::empty) ++tally.metrics[i].notes["the file has no figure."];
    }
    ++tally.boards;
  }
  if (job.cells.empty()) throw InputError(input.name() + ": it has a header but no rows");
  infer_swept(job.cells);
  RunState state(std::move(job));
  for (std::size_t cell = 0; cell < tallies.size(); ++cell) state.add(cell, tallies[cell]);
  state.finished = true;
  return state;
}

}  // namespace

Value value_in(const CsvReader& csv, std::string_view column, Metric::Type type) {
  const std::string text = csv.numeral(column, type == Metric::Type::integer);
  std::optional<Value> value = excluded_value(text);
  if (!value) value = type == Metric::Type::integer ? whole_value(text) : real_value(text);
  if (!value) csv.fail(fmt::format("'{}' is no value of {}", shortened(text, 40), column));
  return *value;
}

Run run_of_rows(const std::string& path) {
  std::vector<std::string> warnings;
  Run run(path == "-" ? "standard input" : path,
          std::make_shared<RunState>(tally_rows(path, warnings)));
  run.inputs = {run.name};
  run.command = "ladders report " + shell_word(path);
  run.warnings.insert(run.warnings.begin(), warnings.begin(), warnings.end());
  return run;
}

}  // namespace ladders::reports
