#include "compare/results/summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "board/path_text.hpp"
#include "compare/results/findings.hpp"
#include "compare/results/sweep_shape.hpp"
#include "formats/drawing/picture.hpp"
#include "support/figures.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

constexpr Square most_squares_drawn = 400;
constexpr std::size_t fewest_solvers_totalled = 5;

struct TableColumn {
  std::string title;
  bool is_figure;
  // A column that is empty in every row is left out.
  std::string (*text)(const SolverResult&);
};

std::string unless_zero(std::uint64_t count) { return count != 0 ? with_commas(count) : ""; }

std::string time_text(const SolverResult& row) {
  if (!row.speed) return "";
  return (row.kind == Runner::Kind::program ? "*" : "") +
         duration_text(1e-9 * row.speed->nanoseconds);
}

std::string ratio_text(const SolverResult& row) {
  if (!row.speed || !row.speed->ratio) return "";
  if (row.is_baseline) return "1";
  const Ratio& ratio = *row.speed->ratio;
  return fmt::format("{} ({}..{})", rounded_text(ratio.median, 3, Notation::typeset),
                     rounded_text(ratio.low, 3, Notation::typeset),
                     rounded_text(ratio.high, 3, Notation::typeset));
}

std::string difference_text(const SolverResult& row) {
  if (row.applies_to_no_timed_board) return "applies to no timed board";
  const std::string_view word = row.difference();
  if (word != "faster" && word != "slower") return std::string(word);
  const double ratio = row.speed->ratio->median;
  return fmt::format("{}× {}", rounded_text(std::max(ratio, 1 / ratio), 3, Notation::typeset),
                     word);
}

std::vector<TableColumn> table_columns() {
  using Row = const SolverResult&;
  return {{"solver", false, [](Row row) { return excerpt(row.solver); }},
          {"verdict", false, [](Row row) { return std::string(verdict_name(row.verdict)); }},
          {"passed", true, [](Row row) { return with_commas(row.passed); }},
          {"failed", true, [](Row row) { return unless_zero(row.failed); }},
          {"skipped", true, [](Row row) { return unless_zero(row.skipped); }},
          {"not run", true, [](Row row) { return unless_zero(row.not_run); }},
          {"a board", true, time_text},
          {"boards/s", true,
           [](Row row) {
             return row.speed ? rounded_text(1e9 / row.speed->nanoseconds, 3, Notation::typeset)
                              : "";
           }},
          {"start-up", true,
           [](Row row) {
             return row.speed && row.startup_seconds > 0 ? duration_text(row.startup_seconds) : "";
           }},
          {"memory", true,
           [](Row row) { return row.peak_memory != 0 ? memory_text(row.peak_memory) : ""; }},
          {"time ratio (95%)", false, ratio_text},
          {"", false, difference_text}};
}

std::string solvers_table(std::vector<SolverResult> rows) {
  std::stable_sort(rows.begin(), rows.end(), [](const SolverResult& a, const SolverResult& b) {
    return std::pair(a.rank.value_or(SIZE_MAX), a.verdict) <
           std::pair(b.rank.value_or(SIZE_MAX), b.verdict);
  });
  std::vector<std::vector<std::string>> lines(rows.size() + 1);
  std::string sides;
  for (const TableColumn& column : table_columns()) {
    const auto is_empty = [&](const SolverResult& row) { return column.text(row).empty(); };
    if (std::all_of(rows.begin(), rows.end(), is_empty)) continue;
    sides += column.is_figure ? 'r' : 'l';
    lines[0].push_back(column.title);
    for (std::size_t i = 0; i < rows.size(); ++i) lines[i + 1].push_back(column.text(rows[i]));
  }
  const auto has_note = [](const SolverResult& row) { return time_text(row).starts_with('*'); };
  const bool any_note = std::any_of(rows.begin(), rows.end(), has_note);
  return table_text(lines, sides) +
         (any_note ? "* includes the program's own reading and printing\n" : "");
}

std::string counterexample_text(const Counterexample& example, const std::string& input) {
  const Board& board = example.board;
  std::string text = "The smallest failing board found: " + example.message + "\n";
  if (board.squares() > most_squares_drawn) return text + "It is too large to draw; -o saves it.\n";
  const auto game = shortest_game(board);
  const std::span<const Move> path = game ? *game : std::span<const Move>();
  text += board_text(board, {.path = path});
  text += game ? "A shortest game: " + path_text(path) + "\n" : "No game can finish.\n";
  const bool is_one_line = input.find('\n') + 1 == input.size();
  return text + (is_one_line ? "As input: " : "As input:\n") + input;
}

std::string failure_paragraph(const SolverResult& row, const std::string& place) {
  std::string text = fmt::format("\n{}: {}", excerpt(row.solver), verdict_name(row.verdict));
  if (row.first_failure) text += fmt::format(" on board {}", *row.first_failure);
  text += fmt::format("{}: {}\n", place, row.message);
  if (!row.original.empty()) text += "The original board: " + printable(row.original) + "\n";
  if (!row.counterexample) return text;
  return text + counterexample_text(*row.counterexample, row.counterexample_input);
}

std::string growth_text(const Results& results) {
  std::vector<std::vector<std::string>> rows = {{"solver", "time grows as", "squares", ""}};
  for (const Growth& growth : growth_of(results)) {
    rows.push_back({excerpt(growth.solver), fmt::format("N^{:.2f}", growth.exponent),
                    with_commas(growth.least_squares) + ".." + with_commas(growth.most_squares),
                    growth.options});
  }
  return rows.size() == 1
             ? ""
             : "\nThe fitted exponent in N, the number of squares\n" + table_text(rows, "l");
}

std::string sweep_text(const Results& results) {
  const auto rows = sweep_table(results);
  return rows.empty() ? "" : "\n" + table_text(rows, "lr");
}

std::string slowest_text(const Results& results) {
  std::vector<std::vector<std::string>> rows = {
      {"solver", "ratio", "time", "board", "tag", "original"}};
  for (const auto& [solver, cell, time] : slowest_boards(results)) {
    rows.push_back({excerpt(solver), rounded_text(time.ratio(), 3, Notation::typeset),
                    duration_text(1e-9 * time.nanoseconds), std::to_string(time.number),
                    excerpt(time.tag), excerpt(time.original, 200)});
  }
  if (rows.size() == 1) return "";
  return fmt::format("\nThe slowest boards against {}, each timed alone\n{}",
                     excerpt(results.setting.options.baseline), table_text(rows, "lrrrl"));
}

std::string marks_text(const Results& results) {
  std::vector<std::vector<std::string>> rows = {{"student", "verdict", "mark", "groups", ""}};
  for (const Mark& mark : results.marks) {
    rows.push_back({excerpt(mark.student), mark.verdict, mark.percentage(),
                    mark.groups != 0 ? fmt::format("{}/{}", mark.groups_passed, mark.groups) : "",
                    excerpt(mark.message, 100)});
  }
  return fmt::format("Boards: {}\n{}", excerpt(results.cells.front().corpus, 400),
                     table_text(rows, "llrrl"));
}

// "30 solvers: 21 ok, 7 wrong, 2 timeout", where there are too many to take in at a glance.
std::string totals_text(const Results& results) {
  const std::size_t solvers = results.cells.front().solvers.size();
  if (solvers < fewest_solvers_totalled) return "";
  std::map<Verdict, std::size_t> counts;
  for (std::size_t solver = 0; solver < solvers; ++solver) ++counts[results.verdict_of(solver)];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [verdict, count] : counts)
    parts.push_back(fmt::format("{} {}", count, verdict_name(verdict)));
  return fmt::format("{} solvers: {}\n", solvers, join(parts, ", "));
}

}  // namespace

std::string summary_text(const Results& results) {
  if (!results.marks.empty()) return marks_text(results);
  const bool is_sweep = results.cells.size() > 1;
  std::vector<std::string> tables;
  std::string failures;
  std::vector<bool> is_reported(results.cells.front().solvers.size());
  for (const CellResults& cell : results.cells) {
    const std::string title = is_sweep ? fmt::format("Cell {}", cell.number) : "Boards";
    tables.push_back(
        fmt::format("{}: {}\n{}", title, excerpt(cell.corpus, 400), solvers_table(cell.solvers)));
    for (std::size_t solver = 0; solver < is_reported.size(); ++solver) {
      const SolverResult& row = cell.solvers[solver];
      if (!is_failure(row.verdict) || is_reported[solver]) continue;
      is_reported[solver] = true;
      failures += failure_paragraph(row, is_sweep ? fmt::format(" in cell {}", cell.number) : "");
    }
  }
  // A class's counterexamples are long, and the tables are what should stay on the screen.
  return (failures.empty() ? "" : failures.substr(1) + "\n") + join(tables, "\n") +
         sweep_text(results) + growth_text(results) + slowest_text(results) + totals_text(results);
}

}  // namespace ladders::comparing
