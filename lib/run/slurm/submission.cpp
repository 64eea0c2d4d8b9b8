#include "run/slurm/submission.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <set>
#include <thread>
#include <vector>

#include "run/shards/shards.hpp"
#include "run/slurm/cluster.hpp"
#include "run/storage/directory.hpp"
#include "support/escaping.hpp"
#include "support/output.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;

// Also refuses a job that could not go on from what the shards hold.
std::vector<std::uint64_t> unfinished_shards(Job job) {
  std::vector<std::uint64_t> unfinished;
  for (std::uint64_t& index = job.shard->index; index < job.shard->count; ++index) {
    const Path path = shard_path(job.request.output, index);
    if (holds_run(path)) {
      const RunState shard = read_run(path, CheckpointParts::no_results);
      require_continuation(path, shard, job);
      if (shard.finished && shard.job.boards() == job.boards()) continue;
    }
    unfinished.push_back(index);
  }
  return unfinished;
}

bool is_merged(Job job) {
  const Path output = job.request.output;
  if (!holds_run(output)) return false;
  const RunState merged = read_run(output);
  job.shard.reset();
  require_continuation(output, merged, job);
  return merged.job.boards() == job.boards() && is_complete(output, merged);
}

void check_queued_count(const SlurmScripts& scripts) {
  const Path script = scripts.folder() / "shard.sh";
  if (!fs::exists(script)) return;
  if (read_whole_file(script).find(scripts.count_line()) != std::string::npos) return;
  throw InputError(fmt::format(
      "jobs with another --count are still queued or running for this directory. Repeat this when "
      "they have ended, or after 'scancel --name={}'",
      scripts.job_name()));
}

class Submitter {
 public:
  Submitter(const Job& job, const SlurmOptions& options, const Controls& controls)
      : job_(job),
        output_(job.request.output),
        options_(options),
        controls_(controls),
        scripts_(job, output_, options) {}

  void submit() {
    // The queue is read first, so that a task that ends in between is seen in one or the other.
    read_settled_queue();
    const std::vector<std::uint64_t> shards = shards_to_submit();
    if (shards.empty() && std::any_of(known_.begin(), known_.end(), [](const QueuedJob& job) {
          return !job.is_task() && !job.has_ended() && !job.is_completing();
        })) {
      return controls_.note("the merge is already queued");
    }
    make_directories(scripts_.folder());
    write_file(scripts_.folder() / "shard.sh", scripts_.shard_script());
    write_file(scripts_.folder() / "merge.sh", scripts_.merge_script());
    const std::string array = shards.empty() ? "" : submit_array(shards);
    const SbatchReply merge = sbatch(scripts_.merge_command(array), /*is_array=*/false);
    if (merge.outcome != Outcome::accepted) {
      throw SystemError(fmt::format(
          "{0}\n{1}Repeat this command to submit the merge, or run 'ladders merge {2} -o {2}' when "
          "the shards have ended",
          failure_text("the merge job", merge),
          shards.empty() ? ""
                         : fmt::format("The job array{} is queued, and will run. ", spaced(array)),
          shell_word(output_.string())));
    }
    controls_.note("submitted merge job" + spaced(merge.id));
    controls_.note("logs go to " + scripts_.folder().string());
  }

 private:
  using Outcome = SbatchReply::Outcome;

  static std::string spaced(const std::string& id) { return id.empty() ? "" : " " + id; }

  static std::string failure_text(std::string_view what, const SbatchReply& reply) {
    return fmt::format(reply.outcome == Outcome::refused
                           ? fmt::runtime("sbatch refused {}: {}")
                           : fmt::runtime("sbatch failed, though {} may yet be queued: {}"),
                       what, reply.messages);
  }

  std::vector<QueuedJob> queue() const {
    return read_queue(scripts_.job_name(), options_.sbatch_arguments);
  }

  // A task that is completing most often shows its fate in a moment.
  void read_settled_queue() {
    constexpr int most_looks = 4;
    for (int look = 1;; ++look) {
      known_ = queue();
      const auto is_open = [](const QueuedJob& job) {
        return job.is_task() && job.is_completing();
      };
      if (look == most_looks || std::none_of(known_.begin(), known_.end(), is_open)) return;
      std::this_thread::sleep_for(std::chrono::milliseconds(250 * look));
    }
  }

  std::vector<std::uint64_t> shards_to_submit() const {
    std::set<std::string> queued;
    std::set<std::string> completing;
    for (const QueuedJob& job : known_) {
      if (!job.has_ended()) (job.is_completing() ? completing : queued).insert(job.task);
    }
    completing.erase("N/A");
    if (!queued.empty() || !completing.empty()) check_queued_count(scripts_);
    std::vector<std::uint64_t> shards = unfinished_shards(job_);
    const std::size_t under_way = std::erase_if(shards, [&](std::uint64_t index) {
      return queued.contains(std::to_string(index)) || is_live(shard_path(output_, index));
    });
    if (under_way > 0)
      controls_.note(counted(under_way, "shard") + " already queued or running, and left alone");
    const std::size_t undecided = std::erase_if(
        shards, [&](std::uint64_t index) { return completing.contains(std::to_string(index)); });
    if (undecided > 0) {
      controls_.note(
          counted(undecided, "shard") +
          " still completing, and left alone; repeat this command if Slurm does not requeue");
    }
    return shards;
  }

  // Where sbatch does not say which job it made, the queue may.
  SbatchReply sbatch(const std::string& command, bool is_array) const {
    SbatchReply reply = run_sbatch(command);
    if (reply.outcome == Outcome::accepted && !reply.messages.empty())
      controls_.note(reply.messages);
    if (reply.outcome == Outcome::refused || !reply.id.empty()) return reply;
    std::set<std::string> earlier;
    for (const QueuedJob& job : known_) earlier.insert(job.id);
    try {
      for (const QueuedJob& job : queue()) {
        if (job.is_task() != is_array || earlier.contains(job.id)) continue;
        return {Outcome::accepted, job.id, reply.messages};
      }
    } catch (const SystemError& error) {
      controls_.note(error.what());
    }
    if (reply.outcome == Outcome::accepted) {
      controls_.note(fmt::format("sbatch gave no job id, so check with 'squeue --name={}'",
                                 scripts_.job_name()));
    }
    return reply;
  }

  // Its id, if that is known. The merge waits for it either way, since they share their name.
  std::string submit_array(const std::vector<std::uint64_t>& shards) const {
    const bool is_first = shards_in(output_).empty();
    if (is_first) {
      // From here on the directory belongs to this job, although no task may start for hours.
      RunState nothing_done(job_);
      RunDirectory(shard_path(output_, 0)).start(nothing_done);
    }
    const SbatchReply reply = sbatch(scripts_.shard_command(shards), /*is_array=*/true);
    if (reply.outcome == Outcome::accepted) {
      controls_.note(
          fmt::format("submitted job array{} for {}", spaced(reply.id), shard_names(shards)));
      return reply.id;
    }
    const std::string failure = failure_text("the job array", reply);
    if (reply.outcome == Outcome::unknown) {
      throw SystemError(fmt::format(
          "{}\n{} is kept for it. Repeat this command: it submits only what is not in the queue",
          failure, output_.string()));
    }
    if (is_first) give_up_directory();
    throw SystemError(failure);
  }

  void give_up_directory() const {
    fs::remove_all(shard_path(output_, 0));
    if (!known_.empty()) return;
    for (const char* name : {"shard.sh", "merge.sh", ""}) {
      std::error_code ignored;  // The logs of an earlier run stay.
      fs::remove(scripts_.folder() / name, ignored);
    }
  }

  const Job& job_;
  Path output_;
  const SlurmOptions& options_;
  const Controls& controls_;
  SlurmScripts scripts_;
  std::vector<QueuedJob> known_;  // Before anything was submitted.
};

}  // namespace

std::string slurm_plan_text(const Job& job, const SlurmOptions& options) {
  const SlurmScripts scripts(job, job.request.output, options);
  const std::vector<std::uint64_t> shards = unfinished_shards(job);
  const std::string commands = shards.empty()
                                   ? scripts.merge_command("")
                                   : fmt::format("array=$({})\n{}", scripts.shard_command(shards),
                                                 scripts.merge_command("${array%%;*}"));
  return fmt::format("\n==> {} <==\n{}\n==> {} <==\n{}\n==> submitted by <==\n{}\n",
                     (scripts.folder() / "shard.sh").string(), scripts.shard_script(),
                     (scripts.folder() / "merge.sh").string(), scripts.merge_script(), commands);
}

void submit_to_slurm(const Job& job, const SlurmOptions& options, const Controls& controls) {
  if (is_merged(job))
    return controls.note(job.request.output + " is finished; nothing was submitted");
  require_cluster_for(job.shard_count());
  Submitter(job, options, controls).submit();
}

}  // namespace ladders
