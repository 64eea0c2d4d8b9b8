#include <fmt/core.h>

#include <algorithm>

#include "reports/sources/sources.hpp"
#include "run/storage/directory.hpp"
#include "run/storage/manifest.hpp"
#include "support/words.hpp"

namespace ladders::reports {

namespace fs = std::filesystem;

namespace {

bool was_cut_off(const ManifestHead& head) {
  return head.stage == "running" || head.stage == "failed";
}

Run statistics_in(const fs::path& folder, const ManifestHead& head) {
  if (head.stage.empty()) return run_of_tables(folder);  // Which says what is wrong with run.json.
  try {
    return Run("", std::make_shared<RunState>(read_run(folder, CheckpointParts::no_settled)));
  } catch (const InputError&) {
    const bool are_old = was_cut_off(head) && fs::exists(folder / "checkpoint");
    if (are_old || !fs::exists(folder / "summary.csv")) throw;
    return run_of_tables(folder);
  }
}

}  // namespace

Run run_in_directory(const fs::path& folder) {
  const ManifestHead head = read_manifest_head(folder / "run.json");
  Run run = statistics_in(folder, head);
  run.name = folder.has_filename() ? folder : folder.parent_path();
  run.command = head.command;
  run.version = head.version;
  run.partial = partial_sentence(run.job(), head.stage);
  return run;
}

bool has_stale_tables(const fs::path& folder) {
  const auto files = {"summary.csv", "histogram.csv", "shares.csv", "extremes.jsonl"};
  return was_cut_off(read_manifest_head(folder / "run.json")) ||
         !std::all_of(files.begin(), files.end(),
                      [&](const char* file) { return fs::exists(folder / file); }) ||
         TextInput(folder / "summary.csv").read_line().value_or("").ends_with(",p99");
}

Run run_of_shards(const fs::path& folder) {
  const std::vector<Path> shards = shards_in(folder);
  if (shards.empty()) {
    throw InputError(folder.string() + " is not a run directory: it has no run.json");
  }
  RunState all = read_run(shards[0], CheckpointParts::no_settled);
  const std::uint64_t wanted = all.job.shard.value_or(Shard()).count;
  std::uint64_t finished = all.finished ? 1 : 0;
  for (const Path& path : std::span(shards).subspan(1)) {
    const RunState shard = read_run(path, CheckpointParts::no_settled);
    if (!differences(all.job, shard.job).empty() || shard.job.boards() != all.job.boards() ||
        shard.job.cells.size() != all.job.cells.size()) {
      throw InputError(
          fmt::format("{} and {} are shards of different runs", shards[0].string(), path.string()));
    }
    all.done.cells.merge(shard.done.cells);
    finished += shard.finished ? 1 : 0;
  }
  all.job.shard.reset();
  all.finished = finished == wanted;
  Run run(folder, std::make_shared<RunState>(std::move(all)));
  if (finished != wanted) {
    run.partial = fmt::format("This run is partial, with {} of its {} finished.", finished,
                              counted(wanted, "shard"));
  }
  return run;
}

}  // namespace ladders::reports
