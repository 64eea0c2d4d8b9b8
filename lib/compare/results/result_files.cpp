#include "compare/results/result_files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "board/path_text.hpp"
#include "compare/results/benchmark_json.hpp"
#include "compare/results/findings.hpp"
#include "formats/writing/writer.hpp"
#include "support/escaping.hpp"
#include "support/json_document.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

std::string csv_text(std::string_view text) { return csv_field(printable(text)); }

std::string json_field(std::string_view text) { return json_string(printable(text)); }

template <class Number>
std::string or_empty(const std::optional<Number>& number) {
  return number ? std::to_string(*number) : "";
}

std::string speed_fields(const std::optional<Speed>& speed) {
  if (!speed) return ",,,,,";
  const std::optional<Ratio>& ratio = speed->ratio;
  return fmt::format(
      "{},{:.6g},{:.6g},{}", speed->boards, speed->nanoseconds, 1e9 / speed->nanoseconds,
      ratio ? fmt::format("{:.6g},{:.6g},{:.6g}", ratio->median, ratio->low, ratio->high) : ",,");
}

std::string process_fields(const SolverResult& result) {
  if (result.kind == Runner::Kind::library) return ",,0";
  return fmt::format("{},{},{:d}",
                     result.speed ? fmt::format("{:.2f}", 1e3 * result.startup_seconds) : "",
                     result.peak_memory != 0 ? std::to_string(result.peak_memory) : "",
                     result.kind == Runner::Kind::program);
}

std::string standings_csv(const Results& results) {
  std::string csv =
      "cell,corpus,squares,solver,verdict,passed,failed,skipped,not_run,first_failure,message,rank,"
      "timed_boards,ns_per_board,boards_per_second,ratio,ratio_low,ratio_high,difference,"
      "startup_ms,peak_memory_bytes,includes_io,original\n";
  for (const CellResults& cell : results.cells) {
    for (const SolverResult& row : cell.solvers) {
      csv += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}\n", cell.number,
                         csv_text(cell.corpus), or_empty(cell.squares), csv_text(row.solver),
                         verdict_name(row.verdict), row.passed, row.failed, row.skipped,
                         row.not_run, or_empty(row.first_failure), csv_text(row.message),
                         or_empty(row.rank), speed_fields(row.speed), row.difference(),
                         process_fields(row), csv_text(row.original));
    }
  }
  return csv;
}

std::string rounds_csv(const Results& results) {
  std::string csv = "cell,solver,round,ns_per_board,baseline_ns_per_board\n";
  for (const CellResults& cell : results.cells) {
    for (const SolverResult& row : cell.solvers) {
      for (std::size_t i = 0; row.speed && i < row.speed->rounds.size(); ++i) {
        const Speed& speed = *row.speed;
        csv += fmt::format("{},{},{},{:.9g},{}\n", cell.number, csv_text(row.solver), i + 1,
                           speed.rounds[i],
                           speed.ratio ? fmt::format("{:.9g}", speed.baseline_rounds[i]) : "");
      }
    }
  }
  return csv;
}

std::string counterexamples_jsonl(const Results& results) {
  std::string lines;
  for (const CellResults& cell : results.cells) {
    for (const SolverResult& row : cell.solvers) {
      if (!row.counterexample) continue;
      const Counterexample& example = *row.counterexample;
      const auto game = shortest_game(example.board);
      const ExtraKey keys[] = {{"solver", json_field(row.solver)},
                               {"verdict", json_field(verdict_name(example.verdict))},
                               {"metric", json_field(results.setting.options.metric)},
                               {"expected", json_field(example.expected)},
                               {"actual", json_field(example.actual)},
                               {"message", json_field(example.message)},
                               {"path", json_field(game ? path_text(*game) : "")},
                               {"original", json_field(row.original)},
                               {"sent", json_string(row.counterexample_input)}};
      append_jsonl(lines, example.board, {}, keys);
    }
  }
  return lines;
}

std::string setting_json(const Results& results) {
  const Setting& setting = results.setting;
  const CompareOptions& options = setting.options;
  return json_text({{"format_version", 1},
                    {"command", setting.command},
                    {"metric", options.metric},
                    {"baseline", options.baseline},
                    {"rounds", options.timing ? options.rounds : 0},
                    {"timeout_seconds", options.timeout},
                    {"memory_limit_bytes", options.memory_limit},
                    {"tolerance", options.tolerance},
                    {"budget_seconds", options.budget},
                    {"slowest", setting.slowest},
                    {"version", setting.version},
                    {"commit", setting.commit},
                    {"compiler", setting.compiler},
                    {"debug_build", setting.is_debug_build},
                    {"vector_target", setting.vector_target},
                    {"host", setting.host},
                    {"cpu", setting.cpu},
                    {"warnings", results.warnings}});
}

std::string exponents_csv(const Results& results) {
  std::string csv;
  for (const Growth& growth : growth_of(results)) {
    csv += fmt::format("{},{:.3f},{},{},{},{}\n", csv_text(growth.solver), growth.exponent,
                       growth.sizes, growth.least_squares, growth.most_squares,
                       csv_text(growth.options));
  }
  return csv.empty() ? "" : "solver,exponent,sizes,least_squares,most_squares,options\n" + csv;
}

std::string slowest_jsonl(const Results& results) {
  std::string lines;
  for (const auto& [solver, cell, time] : slowest_boards(results)) {
    const ExtraKey keys[] = {{"solver", json_field(solver)},
                             {"ratio", fmt::format("{:.6g}", time.ratio())},
                             {"original", json_field(time.original)}};
    if (time.board) append_jsonl(lines, *time.board, {.tag = time.tag}, keys);
  }
  return lines;
}

std::string board_times_csv(const Results& results) {
  std::string csv;
  for (const CellResults& cell : results.cells) {
    for (const SolverResult& row : cell.solvers) {
      for (const BoardTime& time : row.board_times) {
        csv += fmt::format("{},{},{},{},{}\n", cell.number, csv_text(row.solver), time.number,
                           time.nanoseconds, time.baseline_nanoseconds);
      }
    }
  }
  return csv.empty() ? "" : "cell,solver,board,ns,baseline_ns\n" + csv;
}

std::string marks_csv(const Results& results) {
  if (results.marks.empty()) return "";
  std::string csv = "student,verdict,mark,groups_passed,groups,failed_groups,solver,message,page\n";
  for (const Mark& mark : results.marks) {
    csv += fmt::format("{},{},{},{},{},{},{},{},{}\n", csv_text(mark.student), mark.verdict,
                       mark.percentage(), mark.groups_passed, mark.groups,
                       csv_text(mark.failed_groups), csv_text(mark.solver), csv_text(mark.message),
                       csv_text(mark.page));
  }
  return csv;
}

std::string groups_csv(const Results& results) {
  if (results.marks.empty()) return "";
  std::string csv = "student,group,verdict,passed,boards\n";
  for (const Mark& mark : results.marks) {
    for (const GroupResult& group : results.total_of(mark).groups) {
      csv += fmt::format("{},{},{},{},{}\n", csv_text(mark.student), csv_text(group.name),
                         verdict_name(group.verdict), group.passed, group.boards);
    }
  }
  return csv;
}

// A file that does not always come is left out if its text is empty.
enum class Comes : std::uint8_t { always, with_sweep, with_marks, with_slowest };

struct ResultFile {
  const char* name;
  std::string_view sign;  // Near the start of one that is ours.
  std::string (*text)(const Results&);
  Comes comes = Comes::always;
};

const ResultFile result_files[] = {
    {"compare.csv", "first_failure", standings_csv},
    {"rounds.csv", "baseline_ns_per_board", rounds_csv},
    {"counterexamples.jsonl", R"("verdict":)", counterexamples_jsonl},
    {"benchmark.json", benchmark_executable, benchmark_json},
    {"exponents.csv", "least_squares", exponents_csv, Comes::with_sweep},
    {"slowest.jsonl", R"("ratio":)", slowest_jsonl, Comes::with_slowest},
    {"board_times.csv", "board,ns,baseline_ns", board_times_csv, Comes::with_slowest},
    {"marks.csv", "groups_passed", marks_csv, Comes::with_marks},
    {"groups.csv", "student,group,verdict", groups_csv, Comes::with_marks},
    {"compare.json", "memory_limit_bytes", setting_json}};

// True for one that is absent or empty too. A counterexample's line may be of any length.
bool is_replaceable(const std::filesystem::path& folder, const ResultFile& file) {
  const std::filesystem::path path = folder / file.name;
  std::error_code error;
  if (!exists(path, error)) return true;
  if (!is_regular_file(path, error)) return false;
  std::ifstream input(path);
  std::string start;
  std::getline(input, start, path.extension() == ".json" ? '\0' : '\n');
  return file_size(path, error) == 0 || start.find(file.sign) != std::string::npos;
}

}  // namespace

void prepare_result_folder(const std::filesystem::path& folder, const Options& options,
                           bool is_sweep) {
  std::error_code error;
  if (folder.empty() || folder == "-" || (exists(folder, error) && !is_directory(folder, error))) {
    throw InputError(fmt::format("-o takes a folder, and '{}' is not one", folder.string()));
  }
  if (exists(folder / "run.json", error)) {
    throw InputError(fmt::format("{} holds a run; choose another folder", folder.string()));
  }
  const bool is_due[] = {true, is_sweep, options.is_marking, options.slowest != 0};
  for (const ResultFile& file : result_files) {
    if (!is_due[static_cast<std::size_t>(file.comes)] || is_replaceable(folder, file)) continue;
    throw InputError(
        fmt::format("{} is no earlier comparison's, and would be overwritten; move it, "
                    "or choose another folder",
                    (folder / file.name).string()));
  }
  create_directories(folder, error);
  if (error || access(folder.c_str(), W_OK) != 0) {
    throw SystemError(fmt::format("cannot write in {}: {}", folder.string(),
                                  error ? error.message() : std::strerror(errno)));
  }
}

bool holds_comparison(const std::filesystem::path& folder) {
  return exists(folder / "compare.csv");
}

void write_result_files(const std::filesystem::path& folder, const Results& results) {
  for (const ResultFile& file : result_files) {
    const std::string text = file.text(results);
    if (!text.empty() || file.comes == Comes::always) {
      write_file(folder / file.name, text);
    } else if (is_replaceable(folder, file)) {
      remove(folder / file.name);
    }
  }
}

}  // namespace ladders::comparing
