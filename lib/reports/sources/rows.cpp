#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>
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

std::optional<Value> real_value(std::string_view text, bool may_be_negative) {
  const Number number = parse_number(text);
  if (!number.exists() || (number.value < 0 && !may_be_negative)) return std::nullopt;
  if (std::isnormal(number.value)) return Value::real(number.value);
  const std::optional<mpq_class> exact = parse_decimal(text);
  return exact && (*exact >= 0 || may_be_negative) ? std::optional(to_real(*exact)) : std::nullopt;
}

// The columns that are ours, and any that may turn out to hold numbers.
Metrics metrics_in(const CsvReader& csv) {
  Metrics metrics;
  for (const std::string& column : csv.columns()) {
    const bool is_label = column.empty() || column == "cell" || column == "board" ||
                          column == "rolls" || column.starts_with("unnamed:") ||
                          std::count(shape_columns.begin(), shape_columns.end(), column) > 0;
    if (is_label) continue;
    const Metric* known = metric_in_table(column);
    const Metric* metric =
        known != nullptr ? known : &stored_metric(printable(column), "a column of the file");
    if (std::count(metrics.begin(), metrics.end(), metric) == 0) {
      metrics.push_back(metric);
    } else if (known != nullptr) {
      csv.fail(column + " is there twice");
    }
  }
  return metrics;
}

// A list of jumps, or a run's statistics, has columns of numbers too.
bool holds_rows(const CsvReader& csv) {
  const auto is_known = [](const std::string& column) {
    return metric_in_table(column) != nullptr;
  };
  const auto is_number = [](const std::string& column) { return parse_number(column).exists(); };
  const std::vector<std::string>& columns = csv.columns();
  if (std::any_of(columns.begin(), columns.end(), is_known)) return true;
  return !columns.empty() && std::none_of(columns.begin(), columns.end(), is_number) &&
         !(csv.has("from") && csv.has("to")) && !(csv.has("generator") && csv.has("count"));
}

[[noreturn]] void reject_file(const std::string& name) {
  throw InputError(
      name +
      ": no column is a metric. Give a run directory, or a CSV that 'ladders solve' printed");
}

// Leaves out the unknown columns that had text, with the reason, or no number at all.
void drop_other_columns(Job& job, std::vector<Tally>& tallies,
                        const std::vector<std::string>& faults,
                        std::vector<std::string>& warnings) {
  std::vector<std::string> dropped;
  for (std::size_t i = job.metrics.size(); i-- > 0;) {
    const auto has_number = [&](const Tally& tally) {
      return tally.metrics[i].statistics.totals().count > 0;
    };
    const bool any_number = std::any_of(tallies.begin(), tallies.end(), has_number);
    if (!is_own_metric(*job.metrics[i]) || (any_number && faults[i].empty())) continue;
    dropped.insert(dropped.begin(),
                   std::string(job.metrics[i]->name) + (any_number ? " (" + faults[i] + ')' : ""));
    const auto place = static_cast<std::ptrdiff_t>(i);
    job.metrics.erase(job.metrics.begin() + place);
    for (Tally& tally : tallies) tally.metrics.erase(tally.metrics.begin() + place);
  }
  if (!dropped.empty())
    warnings.push_back("Columns that are no metric are left out: " + join(dropped, ", "));
}

// A cell keeps a size or a count of jumps only while all its boards share it.
class ShapeColumns {
 public:
  explicit ShapeColumns(const CsvReader& csv) {
    for (const std::string_view column : shape_columns) {
      if (csv.has(column)) columns_.emplace_back(csv.find(column), "");
    }
  }

  void note(StoredCell& cell, const CsvReader& csv, bool is_first) {
    const bool follows_own_row = std::exchange(last_cell_, &cell) == &cell && !is_first;
    for (auto& [column, last_text] : columns_) {
      if (follows_own_row && csv.text(column) == last_text) continue;
      last_text = csv.text(column);
      const std::string text = last_text.empty() ? "" : std::to_string(csv.whole(column));
      std::string& kept = cell.column(column.name);
      if (is_first || kept != text) kept = is_first ? text : "";
    }
  }

 private:
  std::vector<std::pair<CsvReader::Field, std::string>> columns_;
  const StoredCell* last_cell_ = nullptr;
};

// One cell's latest rows, which are much quicker to add up as columns than one by one.
class WaitingRows {
 public:
  explicit WaitingRows(const Metrics& metrics)
      : columns_(make_answers(metrics)), values_(metrics.size()) {}

  bool is_full() const { return boards_.size() == 4096; }
  void begin_row(std::uint64_t board) { boards_.push_back(board); }
  void add(std::size_t metric, Value value) { values_[metric].push_back(std::move(value)); }

  void move_to(Tally& tally) {
    for (std::size_t i = 0; i < values_.size(); ++i) {
      std::vector<Value>& values = values_[i];
      if (values.size() < 32) {
        for (std::size_t row = 0; row < values.size(); ++row)
          tally.metrics[i].add(values[row], boards_[row]);
      } else {
        columns_[i].reset(values.size());
        for (std::size_t row = 0; row < values.size(); ++row)
          columns_[i].set(row, std::move(values[row]));
        tally.metrics[i].add(columns_[i], boards_);
      }
      values.clear();
    }
    boards_.clear();
  }

 private:
  Answers columns_;
  std::vector<std::vector<Value>> values_;  // By metric.
  std::vector<std::uint64_t> boards_;
};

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

// The header has one of the `expected` columns, if any are given.
RunState tally_rows(const std::string& path, const std::vector<std::string>& expected,
                    std::vector<std::string>& warnings) {
  TextInput input(path);
  CsvReader csv(input, expected);
  if (csv.columns().empty() && !expected.empty() && std::filesystem::is_regular_file(path)) {
    return tally_rows(path, {}, warnings);
  }
  if (!holds_rows(csv)) reject_file(input.name());
  Job job;
  std::vector<Tally> tallies;
  const Metrics& metrics = job.metrics = metrics_in(csv);
  std::vector<std::string> faults(metrics.size());
  const CsvReader::Field cell_column = csv.find("cell");
  const CsvReader::Field board_column = csv.find("board");
  ShapeColumns shape(csv);
  std::vector<CsvReader::Field> columns;
  for (const Metric* metric : metrics) columns.push_back(csv.find(metric->name));
  WaitingRows waiting(metrics);
  std::uint64_t waiting_cell = 0;
  while (csv.next()) {
    const std::uint64_t number = cell_column.place ? csv.whole(cell_column) : 0;
    if (number >= most_cells) csv.fail(fmt::format("no sweep has a cell {}", number));
    while (job.cells.size() <= number) {
      job.cells.emplace_back().impossible = "it has no rows";
      tallies.emplace_back(metrics);
    }
    if (number != waiting_cell || waiting.is_full())
      waiting.move_to(tallies[std::exchange(waiting_cell, number)]);
    Tally& tally = tallies[number];
    job.cells[number].impossible.clear();
    shape.note(job.cells[number], csv, tally.boards == 0);
    waiting.begin_row(board_column.place ? csv.whole(board_column) : tally.boards);
    for (std::size_t i = 0; i < metrics.size(); ++i) {
      if (!faults[i].empty()) continue;
      Value value;
      try {
        value = value_in(csv, columns[i], *metrics[i]);
      } catch (const InputError& error) {
        if (!is_own_metric(*metrics[i])) throw;
        faults[i] = error.what();
      }
      if (value.kind() == Value::Kind::empty) ++tally.metrics[i].notes["the file has no value."];
      waiting.add(i, std::move(value));
    }
    ++tally.boards;
  }
  if (job.cells.empty()) throw InputError(input.name() + ": it has a header but no rows");
  waiting.move_to(tallies[waiting_cell]);
  drop_other_columns(job, tallies, faults, warnings);
  if (metrics.empty()) reject_file(input.name());
  infer_swept(job.cells);
  RunState state(std::move(job));
  for (std::size_t cell = 0; cell < tallies.size(); ++cell) state.add(cell, tallies[cell]);
  state.finished = true;
  return state;
}

}  // namespace

Value value_in(const CsvReader& csv, const CsvReader::Field& column, const Metric& metric) {
  const Metric::Type type = metric.type;
  if (type == Metric::Type::integer) {
    if (const auto whole = csv.plain<std::int64_t>(column); whole >= -1)
      return Value::integer(*whole);
  } else if (const auto real = csv.plain<double>(column); real > 0 && std::isnormal(*real)) {
    return Value::real(*real);
  }
  const std::string text = csv.numeral(column, type == Metric::Type::integer);
  std::optional<Value> value = excluded_value(text);
  if (!value)
    value =
        type == Metric::Type::integer ? whole_value(text) : real_value(text, is_own_metric(metric));
  if (!value) csv.fail(fmt::format("'{}' is no value of {}", shortened(text, 40), column.name));
  return *value;
}

Run run_of_rows(const std::string& path) {
  std::vector<std::string> names = {"board"};
  for (const Metric& metric : all_metrics()) names.emplace_back(metric.name);
  std::vector<std::string> warnings;
  Run run(path == "-" ? "standard input" : path,
          std::make_shared<RunState>(tally_rows(path, names, warnings)));
  run.inputs = {run.name};
  run.command = "ladders report " + shell_word(path);
  run.warnings.insert(run.warnings.begin(), warnings.begin(), warnings.end());
  return run;
}

}  // namespace ladders::reports
