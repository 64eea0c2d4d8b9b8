#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "board/words.hpp"
#include "formats/output.hpp"
#include "run/directory.hpp"
#include "run/shards.hpp"
#include "tools/command.hpp"
#include "tools/progress.hpp"
#include "tools/run_summary.hpp"

namespace ladders::cli {
namespace {

using Row = std::vector<std::string>;

// Rounded down, so that only a finished run shows 100%.
std::string percent_text(double share, bool finished) {
  return fmt::format("{:.1f}%", finished ? 100 : std::min(std::floor(1000 * share), 999.0) / 10);
}

Row row_of(const RunStanding& run) {
  const bool share_known = run.finished || !run.job.reads_pipe();
  const char* unfinished = run.live ? "running" : "stopped";
  Row row = {run.path.string(),
             run.finished ? "finished" : unfinished,
             share_known ? percent_text(run.share_done, run.finished) : "",
             with_commas(run.boards_done),
             run.job.shard || run.job.reads_files() ? "" : with_commas(run.job.boards()),
             duration_text(run.seconds)};
  if (!run.finished && run.share_done > 0) {
    row.push_back(duration_text(run.seconds * (1 - run.share_done) / run.share_done));
  }
  return row;
}

// A line for the shards of each job among the runs.
std::string sets_text(std::vector<RunStanding> runs) {
  std::erase_if(runs, [](const RunStanding& run) { return !run.job.shard; });
  std::string text;
  while (!runs.empty()) {
    const Job job = runs.front().job;
    std::map<std::uint64_t, RunStanding> set;
    std::erase_if(runs, [&](const RunStanding& run) {
      if (!differences(job, run.job).empty()) return false;
      set.emplace(run.job.shard->index, run);
      return true;
    });
    std::uint64_t finished = 0;
    std::uint64_t boards = 0;
    double share = 0;
    std::vector<std::uint64_t> absent;
    for (std::uint64_t index = 0; index < job.shard->count; ++index) {
      const auto found = set.find(index);
      if (found == set.end()) {
        absent.push_back(index);
        continue;
      }
      finished += found->second.finished ? 1 : 0;
      boards += found->second.boards_done;
      share += found->second.share_done / static_cast<double>(job.shard->count);
    }
    if (!job.reads_files()) share = static_cast<double>(boards) / static_cast<double>(job.boards());
    text += fmt::format("{} of {} finished; {}{} done, {}{}\n", finished,
                        counted(job.shard->count, "shard"),
                        job.reads_files() ? "" : with_commas(boards) + " of ",
                        counted(job.reads_files() ? boards : job.boards(), "board"),
                        percent_text(share, finished == job.shard->count),
                        absent.empty() ? "" : "; not started or missing: " + ranges_text(absent));
  }
  return text;
}

ExitStatus status(const Arguments& arguments) {
  if (arguments.operands.empty()) throw InputError("give the directory of a run or of its shards");
  std::vector<Path> paths;
  for (const std::string& directory : arguments.operands) {
    const std::vector<Path> found = find_shards({directory});
    paths.insert(paths.end(), found.begin(), found.end());
    if (found.front() != directory && holds_run(directory)) paths.emplace_back(directory);
  }
  std::vector<Row> rows = {{"run", "state", "done", "boards", "of", "time", "left"}};
  std::vector<RunStanding> runs;
  for (const Path& path : paths) {
    try {
      rows.push_back(row_of(runs.emplace_back(standing_of(path))));
    } catch (const InputError& error) {
      tell(error.what());
    }
  }
  if (!runs.empty()) write_file("-", table_text(rows, 2) + sets_text(runs));
  return runs.size() == paths.size() ? done : bad_input;
}

Command describe() {
  return {"status",
          "tell how far a run or its shards have come",
          "DIR...",
          "Reads the last checkpoint of each run or shard, which is a few seconds old at most, and "
          "changes nothing. A run is running, stopped (it can be resumed) or finished.",
          {},
          {"ladders status sweep"},
          status};
}

const Registration registration(50, describe);

}  // namespace
}  // namespace ladders::cli
