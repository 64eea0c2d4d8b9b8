// The two batch scripts of a run, and the sbatch commands that submit them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/job.hpp"
#include "support/files.hpp"

namespace ladders {

struct SlurmOptions {
  Path program;                               // The `ladders` that the tasks run.
  std::optional<std::uint64_t> at_once = {};  // The most tasks to run together.
  std::optional<unsigned> threads = {};       // A task; without it, the CPUs that Slurm gives.
  std::vector<std::string> sbatch_arguments = {};
};

// Paths go into scripts and commands quoted for the shell, and never into #SBATCH lines.
class SlurmScripts {
 public:
  // `job` is any of the shards, and must outlive this. Throws InputError.
  SlurmScripts(const Job& job, const Path& output, SlurmOptions options);

  Path folder() const;
  // The same for every submission of this directory, so that each can find the others.
  std::string job_name() const;
  // In the scripts, so that a later submission can tell what the queued jobs will do.
  std::string count_line() const;

  std::string shard_script() const;
  std::string merge_script() const;
  std::string shard_command(const std::vector<std::uint64_t>& shards) const;
  // `array` is the id of the tasks to wait for, or empty.
  std::string merge_command(const std::string& array) const;

 private:
  std::string script(const std::string& line) const;
  std::string log_pattern(std::string_view log) const;
  std::string command(std::string_view defaults, std::string_view log, std::string_view own,
                      std::string_view script_name) const;

  const Job& job_;
  Path directory_;
  SlurmOptions options_;
};

}  // namespace ladders
