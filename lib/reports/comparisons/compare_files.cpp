#include "reports/comparisons/compare_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "compare/boards/corpus.hpp"
#include "formats/reader.hpp"
#include "reports/csv_reader.hpp"
#include "support/json_tree.hpp"
#include "support/text.hpp"

namespace ladders::reports {
namespace {

using namespace comparing;

// Without the quote that keeps a spreadsheet from taking it for a formula.
std::string plain_text(const CsvReader& csv, std::string_view column) {
  const std::string& text = csv.text(column);
  return text.starts_with('\'') && text.find_first_of("=+-@\t\r") == 1 ? text.substr(1) : text;
}

std::optional<std::uint64_t> whole_if_any(const CsvReader& csv, std::string_view column) {
  return csv.text(column).empty() ? std::nullopt : std::optional(csv.whole(column));
}

std::optional<Verdict> verdict_named(std::string_view name) {
  for (int number = 0; number <= static_cast<int>(Verdict::compile_error); ++number) {
    if (verdict_name(static_cast<Verdict>(number)) == name) return static_cast<Verdict>(number);
  }
  return std::nullopt;
}

void read_setting(const std::string& path, Results& results) {
  const JsonTree json = parse_json(read_text(path), path);
  check_format(json["format_version"], path);
  results.setting = {.command = json["command"].text,
                     .options = {.metric = json["metric"].text,
                                 .baseline = json["baseline"].text,
                                 .rounds = static_cast<unsigned>(json["rounds"].whole())},
                     .version = json["version"].text,
                     .commit = json["commit"].text,
                     .compiler = json["compiler"].text,
                     .is_debug_build = json["debug_build"].text == "true",
                     .vector_target = json["vector_target"].text,
                     .host = json["host"].text,
                     .cpu = json["cpu"].text,
                     .slowest = json["slowest"].text.empty() ? 0 : json["slowest"].whole()};
  for (const JsonTree& warning : json["warnings"].items) results.warnings.push_back(warning.text);
}

SolverResult result_in(const CsvReader& csv) {
  SolverResult result;
  result.solver = plain_text(csv, "solver");
  const std::optional<Verdict> verdict = verdict_named(csv.text("verdict"));
  if (!verdict) csv.fail(fmt::format("'{}' is no verdict", excerpt(csv.text("verdict"))));
  result.verdict = *verdict;
  result.passed = csv.whole("passed");
  result.failed = csv.whole("failed");
  result.skipped = csv.whole("skipped");
  result.not_run = csv.whole("not_run");
  result.first_failure = whole_if_any(csv, "first_failure");
  result.message = plain_text(csv, "message");
  result.peak_memory = whole_if_any(csv, "peak_memory_bytes").value_or(0);
  if (!csv.number("ns_per_board").exists()) return result;

  Speed& speed = result.speed.emplace();
  speed.nanoseconds = csv.number("ns_per_board").value;
  if (csv.number("ratio").exists()) {
    speed.ratio = {csv.number("ratio").value, csv.number("ratio_low").value,
                   csv.number("ratio_high").value};
  }
  result.is_baseline = csv.text("difference") == "baseline";
  if (csv.number("startup_ms").exists()) {
    result.startup_seconds = 1e-3 * csv.number("startup_ms").value;
    result.kind = csv.text("includes_io") == "1" ? Runner::Kind::program : Runner::Kind::solution;
  }
  return result;
}

// A spreadsheet may have sorted the rows, or dropped some.
void read_rows(const std::string& path, Results& results) {
  TextInput input(path);
  CsvReader csv(input);
  std::map<std::string, std::size_t> places;
  std::map<std::uint64_t, CellResults> cells;
  while (csv.next()) {
    CellResults& cell = cells[csv.whole("cell")];
    cell.number = csv.whole("cell");
    cell.corpus = plain_text(csv, "corpus");
    cell.squares = whole_if_any(csv, "squares");
    const std::size_t place =
        places.emplace(plain_text(csv, "solver"), places.size()).first->second;
    cell.solvers.resize(places.size());
    cell.solvers[place] = result_in(csv);
  }
  if (cells.empty()) csv.fail("it has no rows");
  for (auto& entry : cells) {
    CellResults& cell = results.cells.emplace_back(std::move(entry.second));
    cell.solvers.resize(places.size());
    for (const auto& [name, place] : places) cell.solvers[place].solver = name;
  }
}

void read_marks(const std::string& path, Results& results) {
  std::error_code absent;
  if (!std::filesystem::exists(path, absent)) return;
  TextInput input(path);
  // It may be a teacher's own file, beside a comparison that gave no marks.
  if (input.line_at(0).find("groups_passed") == std::string_view::npos) return;
  for (CsvReader csv(input); csv.next();) {
    results.marks.push_back({plain_text(csv, "student"), csv.text("verdict"),
                             csv.whole("groups_passed"), csv.whole("groups"),
                             plain_text(csv, "failed_groups"), plain_text(csv, "solver"),
                             plain_text(csv, "message"), plain_text(csv, "page")});
  }
}

void read_board_times(const std::string& path, Results& results) {
  std::error_code absent;
  if (results.setting.slowest == 0 || !std::filesystem::exists(path, absent)) return;
  std::map<std::pair<std::uint64_t, std::string>, std::vector<BoardTime>> times;
  TextInput input(path);
  for (CsvReader csv(input); csv.next();) {
    if (!csv.number("ns").is_positive() || !csv.number("baseline_ns").is_positive())
      csv.fail("a time must be above 0");
    times[{csv.whole("cell"), plain_text(csv, "solver")}].push_back(
        {csv.whole("board"), csv.number("ns").value, csv.number("baseline_ns").value});
  }
  for (CellResults& cell : results.cells) {
    for (SolverResult& result : cell.solvers)
      result.board_times = std::move(times[{cell.number, result.solver}]);
  }
}

void read_counterexamples(const std::string& path, Results& results) {
  TextInput input(path);
  if (input.at(0) == TextInput::end) return;
  Corpus corpus;
  corpus.add(*open_boards({path}, {.format = "jsonl"}));
  for (const BoardView& board : corpus.batch.boards()) {
    const JsonTree keys = parse_json(input.read_line().value_or(""), path);
    for (SolverResult& result : results.cells.front().solvers) {
      if (result.solver != keys["solver"].text) continue;
      result.counterexample = {Board(board),
                               verdict_named(keys["verdict"].text).value_or(Verdict::wrong),
                               keys["expected"].text, keys["actual"].text, keys["message"].text};
    }
  }
}

}  // namespace

Results read_comparison(const std::filesystem::path& folder) {
  Results results;
  read_setting(folder / "compare.json", results);
  read_rows(folder / "compare.csv", results);
  read_marks(folder / "marks.csv", results);
  read_board_times(folder / "board_times.csv", results);
  read_counterexamples(folder / "counterexamples.jsonl", results);
  return results;
}

}  // namespace ladders::reports
