#include "run/slurm/cluster.hpp"

#include <fmt/core.h>

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <string_view>

#include "ladders/error.hpp"
#include "support/escaping.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

struct Reply {
  bool succeeded;
  std::string text;  // Standard output and standard error.
};

Reply reply_to(const std::string& command) {
  std::FILE* pipe = popen((command + " 2>&1").c_str(), "r");
  if (pipe == nullptr) throw SystemError("cannot start a shell for: " + command);
  std::string text;
  for (int c = 0; (c = std::fgetc(pipe)) != EOF;) text += static_cast<char>(c);
  return {pclose(pipe) == 0, std::string(trimmed(text))};
}

// A user's SQUEUE_PARTITION, SQUEUE_STATES and their like would hide jobs.
std::string without_squeue_settings() {
  std::string command = "env";
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    if (!setting.starts_with("SQUEUE_")) continue;
    command += " -u " + shell_word(setting.substr(0, setting.find('=')));
  }
  return command;
}

std::string clusters_option(const std::vector<std::string>& sbatch_arguments) {
  const char* preset = std::getenv("SBATCH_CLUSTERS");
  std::string clusters = preset == nullptr ? "" : preset;
  std::string_view before;
  for (const std::string& word : sbatch_arguments) {
    if (before == "-M" || before == "--clusters") clusters = word;
    if (word.starts_with("-M")) clusters = word.substr(2);
    if (word.starts_with("--cluster=") || word.starts_with("--clusters=")) {
      clusters = word.substr(word.find('=') + 1);
    }
    before = word;
  }
  return clusters.empty() ? "" : " --clusters=" + shell_word(clusters);
}

bool is_plain_refusal(std::string_view output) {
  const std::string messages = lower_case(output);
  const auto says = [&](std::string_view words) {
    return messages.find(words) != std::string::npos;
  };
  return !says("timed out") && !says("socket") &&
         (says("invalid") || says("unrecognized option") || says("violates") ||
          says("not available") || says("permission denied"));
}

}  // namespace

void require_cluster_for(std::uint64_t tasks) {
  if (!reply_to("command -v sbatch").succeeded) {
    throw InputError("--slurm needs sbatch, which is not on the PATH; without Slurm, use --shard");
  }
  std::istringstream settings(reply_to("scontrol show config").text);
  for (std::string word; settings >> word;) {
    std::uint64_t limit = 0;
    if (word != "MaxArraySize" || !(settings >> word >> limit) || tasks <= limit) continue;
    throw InputError(
        fmt::format("--slurm {} is past this cluster's MaxArraySize of {}; use fewer shards with "
                    "more --threads",
                    tasks, limit));
  }
}

bool QueuedJob::has_ended() const {
  constexpr std::string_view ends[] = {"BF", "CA", "CD", "DL", "F", "NF", "OOM", "PR", "RV", "TO"};
  return std::find(std::begin(ends), std::end(ends), state) != std::end(ends);
}

std::vector<QueuedJob> read_queue(const std::string& job_name,
                                  const std::vector<std::string>& sbatch_arguments) {
  const Reply reply = reply_to(
      fmt::format("{} squeue --noheader --all --array --states=all --name={}{} --format='%K %t %F'",
                  without_squeue_settings(), job_name, clusters_option(sbatch_arguments)));
  if (!reply.succeeded) throw SystemError("cannot read Slurm's queue: " + reply.text);
  std::vector<QueuedJob> jobs;
  for (const std::string& line : split(reply.text, '\n')) {
    QueuedJob job;
    std::istringstream(line) >> job.task >> job.state >> job.id;
    if (!job.is_task() || is_integer(job.task)) jobs.push_back(job);  // Not a heading or a warning.
  }
  return jobs;
}

SbatchReply run_sbatch(const std::string& command) {
  // With this one set, the merge would be an array too.
  const Reply reply = reply_to("env -u SBATCH_ARRAY_INX " + command);
  std::string id;
  std::vector<std::string> messages;
  for (const std::string& line : split(reply.text, '\n')) {
    const std::string start = line.substr(0, line.find(';'));  // "123" or "123;cluster"
    if (is_integer(start)) {
      id = start;
    } else {
      messages.push_back(line);
    }
  }
  using Outcome = SbatchReply::Outcome;
  const Outcome failure = is_plain_refusal(reply.text) ? Outcome::refused : Outcome::unknown;
  return {reply.succeeded || !id.empty() ? Outcome::accepted : failure, id, join(messages, "\n")};
}

}  // namespace ladders
