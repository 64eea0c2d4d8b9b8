#include "run/preparation.hpp"

#include <fmt/core.h>

#include <utility>

#include "generators/generator.hpp"
#include "run/estimate.hpp"
#include "run/storage/directory.hpp"
#include "support/figures.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

void check_shard(const RunRequest& request) {
  if (!request.shard) return;
  const auto [index, count] = *request.shard;
  if (request.output.empty()) throw InputError("a shard needs a directory to write to");
  if (count == 0 || count > max_shards) {
    throw InputError("a run has from 1 to " + counted(max_shards, "shard"));
  }
  if (index >= count) {
    throw InputError(fmt::format("--shard {0}/{1}: shards count from 0, so the last of {1} is {2}",
                                 index, count, count - 1));
  }
}

void check_seconds(std::string_view name, std::optional<double> seconds) {
  if (!seconds || *seconds >= 0) return;
  throw InputError(fmt::format("{} is a number of seconds from 0 up, not {}", name, *seconds));
}

Path directory_for(Job& job) {
  Path output = job.request.output;
  if (job.request.output_is_shard) return output;
  require_room(output, /*beside_shards=*/job.shard.has_value());
  if (!job.shard) return output;
  join_shards(output, job);
  return shard_path(output, job.shard->index);
}

void note_impossible(const Job& job, const Controls& controls) {
  for (std::size_t i = 0; i < job.cells.size(); ++i) {
    const StoredCell& cell = job.cells[i];
    if (cell.impossible.empty()) continue;
    controls.note(fmt::format("skipping cell {} ({}): {}", i, cell.options, cell.impossible));
  }
}

// The first boards of a listed family are all much alike.
void note_part_of_family(const std::vector<Cell>& cells, const Controls& controls) {
  for (const Cell& cell : cells) {
    if (!cell.impossible.empty() || cell.whole_family) continue;
    if (const auto family = make_generator(cell.recipe)->facts().family_size) {
      controls.note(
          fmt::format("these are {} in a row from a family of {}, not a fair sample; leave out "
                      "--count and --skip for all of them",
                      counted(cell.count, "board"), with_commas(*family)));
    }
    return;
  }
}

void read_earlier_work(const Job& job, RunPlan& plan, const Path& directory) {
  const RunState earlier = read_run(directory, CheckpointParts::no_results);
  require_continuation(directory, earlier, job);
  plan.earlier_count = earlier.job.boards_a_cell();
  plan.earlier_share = share_done_of(job, earlier);
}

// Empty if the rows will fit.
std::string disk_complaint(const Job& job, const RunPlan& plan, const Path& directory,
                           bool for_all_shards) {
  const double copies = for_all_shards ? 2 : 1 / static_cast<double>(job.shard_count());
  const auto shortage = disk_shortage(job, plan, directory, (1 - plan.earlier_share) * copies);
  if (!shortage) return {};
  return fmt::format(
      "the rows will not fit: they need about {}{}, and the disk has {} free. --no-rows keeps only "
      "the statistics, and --compress writes boards.csv.zst",
      bytes_text(shortage->needed), for_all_shards ? " with their merged copy" : "",
      bytes_text(shortage->free));
}

}  // namespace

std::pair<Job, RunPlan> prepare_run(RunRequest request, const Controls& controls, bool is_dry_run,
                                    bool for_all_shards, const RunCode& code) {
  check_shard(request);
  check_seconds("time_limit", request.time_limit);
  check_seconds("checkpoint_every", request.checkpoint_every);
  const bool has_output = !request.output.empty();
  const bool is_recorded = has_output || is_dry_run;
  if (!is_recorded) request.rows = RunRequest::Rows::none;
  RunPlan plan = plan_of(request, code);
  Job job = job_of(std::move(request), plan, /*hash_files=*/is_recorded);
  if (job.shard && job.reads_pipe()) {
    throw InputError("every shard reads the whole input, so it must be a file and not a pipe");
  }
  if (has_output) plan.directory = directory_for(job);
  note_impossible(job, controls);
  job.own.note_unused(job.metrics, plan.filter.metrics(), controls.note);
  if (!code.generator) note_part_of_family(plan.cells, controls);
  // The job has these labels too, and a sweep may be large.
  for (Cell& cell : plan.cells) std::exchange(cell.swept, {});
  if (!plan.directory) return {std::move(job), std::move(plan)};
  const Path directory = *plan.directory;
  if (holds_run(directory)) read_earlier_work(job, plan, directory);
  const std::string complaint = disk_complaint(job, plan, directory, for_all_shards);
  if (!complaint.empty()) {
    // New work that cannot finish is refused. Work that has begun, or has a time limit, is warned.
    const bool has_begun = holds_run(directory) && job.boards_a_cell() <= plan.earlier_count;
    if (!has_begun && !job.request.time_limit && !is_dry_run) throw InputError(complaint);
    controls.note("warning: " + complaint);
  }
  return {std::move(job), std::move(plan)};
}

}  // namespace ladders
