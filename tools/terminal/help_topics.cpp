#include <fmt/core.h>

#include <map>

#include "engine/metrics.hpp"
#include "formats/formats.hpp"
#include "formats/writing/writer.hpp"
#include "tools/terminal/help.hpp"

namespace ladders::cli {
namespace {

template <class Table>
TermList described(std::string title, const Table& table) {
  TermList list{std::move(title), {}};
  for (const auto& row : table) {
    list.terms.push_back({std::string(row.name), std::string(row.description)});
  }
  return list;
}

TermList metric_groups() {
  std::map<std::string, std::vector<std::string_view>> groups;
  for (const Metric& metric : all_metrics()) {
    if (!metric.group.empty()) groups[std::string(metric.group)].push_back(metric.name);
  }
  TermList list{"Names for several metrics", {}};
  for (const auto& [group, names] : groups) {
    list.terms.push_back(
        {group, fmt::format("the {} from {} to {}", names.size(), names.front(), names.back())});
  }
  return list;
}

}  // namespace

std::vector<HelpTopic> help_topics() {
  TermList written = described("Formats for --to", board_writers());
  written.terms.push_back(
      {"cases", "a directory: 001.in is a board, and 001.out its min_moves or its --metrics"});
  return {{"metrics", {described("Metrics", all_metrics()), metric_groups()}},
          {"formats", {described("Formats for --from", input_formats()), written}}};
}

TermList exit_statuses() {
  return {
      "Exit status",
      {{std::to_string(done), "done; a board that cannot be finished is an answer, not an error"},
       {std::to_string(check_failed), "a solver was wrong or too slow, or a check failed"},
       {std::to_string(bad_input), "bad usage or input"},
       {std::to_string(system_failed), "the system failed: a full disk, no memory"},
       {std::to_string(stopped_early), "stopped early; the same command resumes"},
       {"141", "the reader of a pipe went away, as head does (SIGPIPE)"}}};
}

}  // namespace ladders::cli
