#include "reports/joint_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "reports/comparisons/compare_report.hpp"
#include "reports/runs/run_sections.hpp"
#include "reports/sources/sources.hpp"
#include "run/storage/directory.hpp"
#include "run/storage/tables.hpp"
#include "support/escaping.hpp"
#include "support/output.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;
using reports::Run;

struct TableFile {
  const char* file;
  void (*write)(const RunState&, const TextSink&);
};
constexpr TableFile joined_tables[] = {{"summary.csv", write_summary},
                                       {"histogram.csv", write_histogram},
                                       {"shares.csv", write_shares}};

bool holds(const fs::path& folder, const char* file) {
  std::error_code unreachable;
  return fs::exists(folder / file, unreachable);
}

bool is_folder(const fs::path& path) { return !path.empty() && holds(path, "."); }

bool are_same(const fs::path& a, const fs::path& b) {
  std::error_code absent;
  return fs::equivalent(a, b, absent);
}

Run run_in(const fs::path& folder) {
  return holds(folder, "run.json") ? reports::run_in_directory(folder)
                                   : reports::run_of_shards(folder);
}

// The header comes once. With several runs, each row starts with its run's name.
void write_joined(std::span<const Run> runs, const TableFile& table, const fs::path& folder) {
  Output output(folder / table.file);
  std::string text;
  bool has_header = false;
  for (const Run& run : runs) {
    const std::string prefix = runs.size() > 1 ? csv_field(run.name) + ',' : "";
    const fs::path stored = fs::path(run.name) / table.file;
    const bool is_stored = !run.stored_summaries.empty() && holds(run.name, table.file);
    if (!is_stored && !run.stored_summaries.empty() && run.shares.empty()) continue;
    const bool keeps_header = !std::exchange(has_header, true);
    bool in_header = true;
    bool at_line_start = false;
    if (keeps_header && runs.size() > 1) text = "run,";
    const TextSink add = [&](std::string_view piece) {
      for (const char c : piece) {
        if (at_line_start) text += prefix;
        if (!in_header || keeps_header) text += c;
        at_line_start = c == '\n';
        in_header = in_header && !at_line_start;
      }
      if (text.size() > 1 << 20) output.write(std::exchange(text, {}));
    };
    if (!is_stored) {
      table.write(*run.state, add);
    } else if (table.write == write_summary) {  // The stored one may lack columns.
      write_stored_summary(*run.state, run.stored_summaries, add);
    } else {
      add(read_text(stored));
    }
  }
  output.write(text);
  output.finish();
}

// A live run's files are its own to write, and it may have ended since we first looked.
void restore_tables(const fs::path& folder) {
  File lock(folder / "lock", File::Mode::append);
  if (!lock.try_lock()) return;
  const Run run = run_in(folder);
  for (const TableFile& table : joined_tables) write_joined({&run, 1}, table, folder);
  Output extremes(folder / "extremes.jsonl");
  write_extremes(*run.state, [&](std::string_view line) { extremes.write(line); });
  extremes.finish();
}

void check_destination(const fs::path& folder) {
  std::error_code absent;
  if (folder.empty() || folder == "-" || folder.extension() == ".html" ||
      (fs::exists(folder, absent) && !is_folder(folder))) {
    throw InputError(fmt::format("a report needs a directory, and '{}' is none", folder.string()));
  }
  if (holds(folder, "run.json") || holds(folder, "compare.json") ||
      (is_folder(folder) && !shards_in(folder).empty())) {
    throw InputError(fmt::format("{} holds results of its own; name another directory with -o",
                                 folder.string()));
  }
  for (const auto& [file, write] : joined_tables) {
    if (!holds(folder, file)) continue;
    TextInput earlier(folder / file);
    const std::string_view start = earlier.peek(0, 32);
    if (start.starts_with("cell,generator,") || start.starts_with("run,cell,generator,")) continue;
    throw InputError(fmt::format("the report would overwrite {}, which is no earlier report's",
                                 (folder / file).string()));
  }
}

std::vector<Run> runs_from(const std::vector<std::string>& sources) {
  std::vector<Run> runs;
  std::set<std::string> names;
  for (const std::string& source : sources) {
    if (holds(source, "compare.json")) {
      throw InputError(
          fmt::format("{} holds a comparison, which needs a report of its own", source));
    }
    runs.push_back(is_folder(source) ? run_in(source) : reports::run_of_rows(source));
    if (!names.insert(runs.back().name).second) {
      throw InputError(fmt::format("{} is given twice", runs.back().name));
    }
  }
  return runs;
}

}  // namespace

fs::path write_report(const std::vector<std::string>& sources,
                      const std::optional<fs::path>& folder) {
  const bool is_lone_folder =
      sources.size() == 1 && (holds(sources[0], "run.json") || holds(sources[0], "compare.json"));
  const fs::path destination = folder.value_or(is_lone_folder ? sources[0] : "report");
  const bool is_in_place = is_lone_folder && are_same(sources[0], destination);
  if (!is_in_place) check_destination(destination);
  reports::check_replaceable(destination / report_name);
  if (is_lone_folder && holds(sources[0], "compare.json")) {
    write_compare_report(sources[0], destination);
    return destination / report_name;
  }
  const std::vector<Run> runs = runs_from(sources);
  reports::page_of(runs).save(destination);
  if (!is_in_place) {
    for (const TableFile& table : joined_tables) write_joined(runs, table, destination);
  } else if (runs[0].stored_summaries.empty() && reports::has_stale_tables(destination)) {
    restore_tables(destination);
  }
  return destination / report_name;
}

}  // namespace ladders
