#include "run/job.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

#include "engine/filter.hpp"
#include "engine/metrics.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

class Differences {
 public:
  explicit Differences(std::string_view where_here) : where_here_(where_here) {}

  void compare(std::string_view what, const std::string& there, const std::string& here) {
    if (there != here) {
      found.push_back(
          fmt::format("{}: {} there, {} {}", what, shown(there), shown(here), where_here_));
    }
  }

  std::vector<std::string> found;

 private:
  static std::string shown(const std::string& text) {
    constexpr std::size_t longest = 200;
    if (text.empty()) return "none";
    return text.size() <= longest ? text : text.substr(0, longest) + "...";
  }

  std::string_view where_here_;
};

using CellText = std::function<std::string(const StoredCell&)>;

// The distinct values, in the order of the sweep.
std::string values_across(const Job& job, const CellText& text_of) {
  std::set<std::string> seen;
  std::vector<std::string> values;
  for (const StoredCell& cell : job.cells) {
    const std::string text = text_of(cell);
    if (cell.impossible.empty() && seen.insert(text).second) values.push_back(text);
  }
  return join(values, ",");
}

void compare_cells(Differences& list, const Job& there, const Job& here) {
  if (there.cells == here.cells) return;
  const std::size_t before = list.found.size();
  const auto compare = [&](std::string_view what, const CellText& text_of) {
    list.compare(what, values_across(there, text_of), values_across(here, text_of));
  };
  for (const CellColumn& column : cell_columns) {
    compare(column.name, [&](const StoredCell& cell) { return cell.*column.text; });
  }
  compare("skip", [](const StoredCell& cell) { return std::to_string(cell.first); });
  list.compare("cells", with_commas(there.cells.size()), with_commas(here.cells.size()));
  const auto whole = [](const StoredCell& cell) {
    return cell.impossible.empty() ? cell.options : "impossible";
  };
  for (std::size_t i = 0; list.found.size() == before && i < here.cells.size(); ++i) {
    list.compare(here.is_sweep() ? fmt::format("cell {}", i) : "options", whole(there.cells[i]),
                 whole(here.cells[i]));
  }
}

// A file may move; it is known by its content.
void compare_inputs(Differences& list, const Job& there, const Job& here) {
  if (there.inputs.size() != here.inputs.size()) {
    list.compare("input files", with_commas(there.inputs.size()), with_commas(here.inputs.size()));
    return;
  }
  const auto content = [](const InputFile& file) {
    if (file.hash.empty()) return std::string("a pipe");
    return fmt::format("{} with hash {}", counted(file.bytes, "byte"), file.hash);
  };
  for (std::size_t i = 0; i < here.inputs.size(); ++i) {
    list.compare(fmt::format("the input {} has changed", here.inputs[i].path),
                 content(there.inputs[i]), content(here.inputs[i]));
  }
}

std::string rows_text(const Job& job) {
  if (job.rows() == RunRequest::Rows::none) return "--no-rows";
  return job.rows() == RunRequest::Rows::compressed ? "--compress" : job.rows_file();
}

std::string shards_text(const Job& job) { return job.shard ? with_commas(job.shard->count) : ""; }

std::string without_spaces(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
  return text;
}

}  // namespace

const std::string& StoredCell::column(std::string_view name) const {
  return this->*find_by_name(cell_columns, "column", name).text;
}

std::string& StoredCell::column(std::string_view name) {
  return this->*find_by_name(cell_columns, "column", name).text;
}

std::uint64_t Job::format() const {
  if (!request.define.empty() || !function_names(request).empty()) return 3;
  if (filters() && Filter::parse(request.where).has_arithmetic()) return 3;
  return filters() || request.extremes > 1 ? 2 : 1;
}

bool Job::reads_pipe() const {
  return std::any_of(inputs.begin(), inputs.end(),
                     [](const InputFile& file) { return file.hash.empty(); });
}

std::uint64_t Job::boards() const {
  std::uint64_t total = 0;
  for (const StoredCell& cell : cells) total += cell.count;
  return total;
}

std::uint64_t Job::boards_a_cell() const {
  std::uint64_t most = 0;
  for (const StoredCell& cell : cells) most = std::max(most, cell.count);
  return most;
}

std::vector<std::size_t> Job::possible_cells() const {
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].impossible.empty()) numbers.push_back(i);
  }
  return numbers;
}

std::vector<std::string> Job::metric_names() const {
  std::vector<std::string> names;
  names.reserve(metrics.size());
  for (const Metric* metric : metrics) names.emplace_back(metric->name);
  return names;
}

std::string Job::rows_file() const {
  if (rows() == RunRequest::Rows::none) return {};
  return rows() == RunRequest::Rows::compressed ? "boards.csv.zst" : "boards.csv";
}

void Job::cut_like(const Job& other) {
  for (std::size_t i = 0; i < cells.size(); ++i)
    cells[i].block_length = other.cells[i].block_length;
}

const Metric& metric_of_run(const RunRequest& request, const std::string& name) {
  if (request.metric_functions.contains(name))
    return stored_metric(name, std::string(described_as_function));
  for (const std::string& definition : split(definitions_text(request), ';')) {
    const std::vector<std::string> sides = split(definition, '=');
    if (sides.size() == 2 && sides[0] == name) return stored_metric(name, printable(sides[1]));
  }
  return find_metric(name);
}

std::vector<std::string> differences(const Job& there, const Job& here,
                                     std::string_view where_here) {
  Differences list(where_here);
  compare_inputs(list, there, here);
  if (there.reads_files() == here.reads_files()) compare_cells(list, there, here);
  list.compare("metrics", join(there.metric_names(), ","), join(here.metric_names(), ","));
  list.compare("solver", there.request.solver, here.request.solver);
  if (without_spaces(there.request.where) != without_spaces(here.request.where)) {
    list.compare("where", there.request.where, here.request.where);
  }
  if (without_spaces(definitions_text(there.request)) !=
      without_spaces(definitions_text(here.request))) {
    list.compare("define", definitions_text(there.request), definitions_text(here.request));
  }
  list.compare("functions", join(function_names(there.request), ","),
               join(function_names(here.request), ","));
  list.compare("extremes", with_commas(there.request.extremes), with_commas(here.request.extremes));
  list.compare("rows", rows_text(there), rows_text(here));
  list.compare("shards", shards_text(there), shards_text(here));
  return list.found;
}

}  // namespace ladders
