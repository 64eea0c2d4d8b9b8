#include "run/preparation.hpp"

#include <fmt/core.h>

#include <utility>

#include "generators/generator.hpp"
#include "run/estimate.hpp"
#include "run/storage/directory.hpp"
#include "support/escaping.hpp"
#include "support/figures.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

void check_shard(const RunRequest& request) {
  if (!request.shard) return;
  const auto [index, count] = *request.shard;
  if (!request.output) throw InputError("a shard needs a directory to write to");
  if (count == 0 || count > max_shards) {
    throw InputError("a run has from 1 to " + counted(max_shards, "shard"));
  }
  if (index >= count) {
    throw InputError(fmt::format("--shard {0}/{1}: shards count from 0, so the last of {1} is {2}",
                                 index, count, count - 1));
  }
}

Path directory_for(const RunRequest& request, Job& job) {
  const Path& output = request.output.value();
  if (request.output_is_shard) return output;
  require_room(output, /*beside_shards=*/job.shard.has_value());
  if (!job.shard) return output;
  join_shards(output, job);
  return shard_path(output, job.shard->index);
}

void note_impossible(const Job& job, const Notify& note) {
  for (std::size_t i = 0; i < job.cells.size(); ++i) {
    const JobCell& cell = job.cells[i];
    if (cell.impossible.empty()) continue;
    note(fmt::format("skipping cell {} ({}): {}", i, cell.options, cell.impossible));
  }
}

// The first boards of a listed family are all much alike.
void note_part_of_family(const std::vector<Cell>& cells, const Notify& note) {
  for (const Cell& cell : cells) {
    if (!cell.impossible.empty() || cell.whole_family) continue;
    if (const auto family = make_generator(cell.recipe)->facts().family_size) {
      note(
          fmt::format("these are {} in a row from a family of {}, not a fair sample; leave out "
                      "--count and --skip for all of them",
                      counted(cell.count, "board"), with_commas(*family)));
    }
    return;
  }
}

void read_earlier_work(PreparedRun& run, const Path& directory) {
  const RunState earlier = read_run(directory, CheckpointParts::no_results);
  require_continuation(directory, earlier, run.job);
  run.earlier_count = earlier.job.boards_a_cell();
  run.earlier_share = share_done_of(run.job, earlier);
}

// New work that cannot finish is refused. Work that has begun, or has a time limit, is warned.
void check_disk(const PreparedRun& run, const Path& directory, const RunMode& mode,
                const Notify& note) {
  const Job& job = run.job;
  const bool begun = holds_run(directory) && job.boards_a_cell() <= run.earlier_count;
  const double copies = mode.all_shards ? 2 : 1 / static_cast<double>(job.shard_count());
  const auto shortage = disk_shortage(job, run.work, directory, (1 - run.earlier_share) * copies);
  if (!shortage) return;
  const std::string message = fmt::format(
      "the rows will not fit: they need about {}{}, and the disk has {} free. --no-rows keeps only "
      "the statistics, and --compress writes boards.csv.zst",
      bytes_text(shortage->needed), mode.all_shards ? " with their merged copy" : "",
      bytes_text(shortage->free));
  if (!begun && !mode.time_limited && !mode.dry_run) throw InputError(message);
  note("warning: " + message);
}

}  // namespace

RunRequest request_to_resume(const Path& directory, std::optional<Shard> shard) {
  const std::vector<Path> shards =
      holds_run(directory) ? std::vector<Path>() : shards_in(directory);
  const bool of_shards = !shards.empty();
  if (of_shards && !shard) {
    throw InputError(
        fmt::format("{} holds shards. Resume one with --resume {}, or add --shard I/K or --slurm K",
                    directory.string(), shell_word(shards.front().string())));
  }
  const RunState state =
      read_run(of_shards ? shards.front() : directory, CheckpointParts::no_results);
  const Job& earlier = state.job;
  require_continuation(directory, state, earlier);  // Not if it read a pipe.
  const bool is_shard = !shard && earlier.shard;
  return {earlier.description, directory, is_shard ? earlier.shard : shard, is_shard};
}

PreparedRun prepare_run(const RunRequest& request, const RunMode& mode, const Notify& note) {
  check_shard(request);
  const bool is_recorded = request.output || mode.dry_run;
  RunDescription description = request.description;
  if (!is_recorded) description.rows = Rows::none;
  PreparedRun run = {{}, work_of(description), request.output, {}};
  run.job = job_of(std::move(description), run.work, /*hash_files=*/is_recorded);
  run.job.shard = request.shard;
  if (request.shard && run.job.reads_pipe()) {
    throw InputError("every shard reads the whole input, so it must be a file and not a pipe");
  }
  if (request.output) run.directory = directory_for(request, run.job);
  note_impossible(run.job, note);
  note_part_of_family(run.work.cells, note);
  // The job has these labels too, and a sweep may be large.
  for (Cell& cell : run.work.cells) std::exchange(cell.swept, {});
  if (run.directory) {
    const Path directory = *run.directory;
    if (holds_run(directory)) read_earlier_work(run, directory);
    check_disk(run, directory, mode, note);
  }
  return run;
}

}  // namespace ladders
