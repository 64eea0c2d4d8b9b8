#include "run/slurm/scripts.hpp"

#include <fmt/core.h>

#include <utility>

#include "run/shards/shards.hpp"
#include "run/storage/directory.hpp"
#include "support/escaping.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

void check_sbatch_argument(const std::string& word) {
  if (word.starts_with("--test"))
    throw InputError("--test-only would submit nothing; use --dry-run");
  for (const auto& [name, letter] :
       {std::pair{"--array", "-a"}, std::pair{"--job-name", "-J"}, std::pair{"--chdir", "-D"}}) {
    if (word.substr(0, word.find('=')) != name && !word.starts_with(letter)) continue;
    throw InputError(fmt::format(
        "--sbatch-arg cannot set {}, which --slurm sets itself. --slurm K%N runs N tasks at once",
        name));
  }
}

// With no exponent, which a length of time may not have.
std::string seconds_option(std::string_view name, std::optional<double> seconds) {
  if (!seconds) return {};
  std::string digits = fmt::format("{:.9f}", *seconds);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return fmt::format(" --{} {}s", name, digits);
}

}  // namespace

SlurmScripts::SlurmScripts(const Job& job, const Path& output, SlurmOptions options)
    : job_(job),
      directory_(std::filesystem::weakly_canonical(std::filesystem::absolute(output))),
      options_(std::move(options)) {
  if (!directory_.has_filename()) directory_ = directory_.parent_path();
  for (const std::string& word : options_.sbatch_arguments) check_sbatch_argument(word);
}

Path SlurmScripts::folder() const { return directory_ / slurm_folder; }

std::string SlurmScripts::job_name() const {
  return fmt::format("ladders-{:08x}", hash_of(directory_.string()) >> 32);
}

std::string SlurmScripts::count_line() const {
  if (job_.reads_files()) return {};
  return fmt::format("# {} a cell\n", counted(job_.boards_a_cell(), "board"));
}

// K is written out: SLURM_ARRAY_TASK_COUNT counts only the tasks of one submission.
std::string SlurmScripts::shard_script() const {
  return script(fmt::format(
      R"({} --shard "$SLURM_ARRAY_TASK_ID/{}" -o {} --threads {}{}{})",
      command_of(job_.request, options_.program.string()), job_.shard_count(),
      shell_word(directory_.string()),
      options_.threads ? std::to_string(*options_.threads) : R"("${SLURM_CPUS_ON_NODE:-1}")",
      seconds_option("time-limit", job_.request.time_limit),
      seconds_option("checkpoint-every", job_.request.checkpoint_every)));
}

std::string SlurmScripts::merge_script() const {
  return script(fmt::format("{0} merge {1} -o {1}", shell_word(options_.program.string()),
                            shell_word(directory_.string())));
}

std::string SlurmScripts::shard_command(const std::vector<std::uint64_t>& shards) const {
  const std::string at_once = options_.at_once ? fmt::format("%{}", *options_.at_once) : "";
  return command(options_.threads ? fmt::format(" --cpus-per-task={}", *options_.threads) : "",
                 "shard-%a.log", "--array=" + ranges_text(shards) + at_once, "shard.sh");
}

// afterok could never be met once a task had failed. This way the merge always runs, and its log
// names what is unfinished. singleton also waits for the tasks of earlier submissions.
std::string SlurmScripts::merge_command(const std::string& array) const {
  const std::string after = array.empty() ? "" : fmt::format("afterany:{},", array);
  return command("", "merge.log", fmt::format("--dependency={}singleton", after), "merge.sh");
}

// With exec, Slurm's SIGTERM reaches the program and the task's status is the program's.
std::string SlurmScripts::script(const std::string& line) const {
  return fmt::format("#!/bin/sh\n{}exec {}\n", count_line(), line);
}

// Slurm expands % in the whole path of a log, unless it finds a backslash there. Then it expands
// nothing, and the tasks share one log. Doubling keeps either character.
std::string SlurmScripts::log_pattern(std::string_view log) const {
  const std::string path = folder();
  const char special = path.find('\\') == std::string::npos ? '%' : '\\';
  std::string pattern;
  for (const char c : path) pattern.append(c == special ? 2 : 1, c);
  return fmt::format("{}/{}", pattern, log);
}

// The last of two like options wins: the user's may replace the defaults, but not the rest.
std::string SlurmScripts::command(std::string_view defaults, std::string_view log,
                                  std::string_view own, std::string_view script_name) const {
  std::string text = fmt::format("sbatch --requeue --open-mode=append --output={}{}",
                                 shell_word(log_pattern(log)), defaults);
  for (const std::string& word : options_.sbatch_arguments) text += " " + shell_word(word);
  return fmt::format("{} --parsable --job-name={} --chdir={} {} {}", text, job_name(),
                     shell_word(folder().string()), own,
                     shell_word((folder() / script_name).string()));
}

}  // namespace ladders
