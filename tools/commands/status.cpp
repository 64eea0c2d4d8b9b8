#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "run/shards/shards.hpp"
#include "run/storage/directory.hpp"
#include "support/figures.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "support/words.hpp"
#include "tools/command.hpp"

namespace ladders::cli {
namespace {

using Row = std::vector<std::string>;

Row row_of(const RunStatus& run) {
  const bool share_known = run.finished || !run.job->reads_pipe();
  const char* idle = run.boards_done == 0 ? "waiting" : "stopped";
  const char* unfinished = run.live ? "running" : idle;
  Row row = {
      printable(run.path), run.finished ? "finished" : unfinished,
      share_known ? share_done_text(run.finished ? 1 : std::min(run.share_done, 0.9995)) : "",
      with_commas(run.boards_done) +
          (run.job->shard || run.job->reads_files() ? "" : " of " + with_commas(run.job->boards())),
      duration_text(run.seconds)};
  if (!run.finished && run.share_done > 0) {
    row.push_back(duration_text(run.seconds * (1 - run.share_done) / run.share_done));
  }
  return row;
}

std::string set_text(const ShardSet& set) {
  const Job& job = *set.job;
  return fmt::format(
      "{} of {} finished; {} done, {}{}\n", set.finished, counted(job.shard_count(), "shard"),
      job.reads_files() ? counted(set.boards_done, "board")
                        : with_commas(set.boards_done) + " of " + counted(job.boards(), "board"),
      share_done_text(set.finished == job.shard_count() ? 1 : std::min(set.share_done, 0.9995)),
      set.absent.empty() ? "" : "; no checkpoint to read yet for " + shard_names(set.absent));
}

ExitStatus do_status(const Arguments& arguments) {
  if (arguments.operands.empty()) throw InputError("give the directory of a run or of its shards");
  ExitStatus outcome = done;
  const auto attempt = [&](const auto& step) {
    try {
      step();
    } catch (const InputError& error) {
      tell(error.what());
      outcome = std::max(outcome, bad_input);
    } catch (const SystemError& error) {
      tell(error.what());
      outcome = system_failed;
    }
  };
  std::vector<Path> paths;
  for (const std::string& directory : arguments.operands) {
    attempt([&] {
      const std::vector<Path> found = find_shards({directory});
      paths.insert(paths.end(), found.begin(), found.end());
      if (found.front() != directory && holds_run(directory)) paths.emplace_back(directory);
    });
  }
  std::vector<Row> rows = {{"run", "state", "done", "boards", "time", "left"}};
  StatusReader reader;
  std::vector<RunStatus> runs;
  for (const Path& path : paths) {
    attempt([&] { rows.push_back(row_of(runs.emplace_back(reader.read(path)))); });
  }
  if (runs.empty()) return outcome;
  std::string text = table_text(rows, "llr");
  for (const ShardSet& set : shard_sets(std::move(runs))) text += set_text(set);
  say(text);
  return outcome;
}

}  // namespace

Command status_command() {
  return {"status",
          "tell how far a run or its shards have come",
          "DIR...",
          "Reads the last checkpoint of each run or shard, which is a few seconds old at most, and "
          "changes nothing. A run is waiting (it has done nothing), running, stopped (it can be "
          "resumed) or finished.",
          {},
          {"ladders status sweep"},
          do_status};
}

}  // namespace ladders::cli
