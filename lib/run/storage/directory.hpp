// A run directory: which one a job may use, and the order in which its files are written.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "run/storage/checkpoint.hpp"
#include "support/files.hpp"

namespace ladders {

inline constexpr std::string_view report_name = "report.html";
inline constexpr std::string_view slurm_folder = "slurm";

bool holds_run(const Path& path);
// Whether a process is at work there.
bool is_live(const Path& path);
// Takes no lock. Throws InputError if it is no run, is damaged or is of a newer format.
RunState read_run(const Path& path, CheckpointParts parts = CheckpointParts::whole);
// Reads all the rows that the state counts. Throws InputError if they are damaged.
void check_rows(const Path& path, const RunState& state);
// Whether the run is finished, and its rows and statistics are as they should be.
bool is_complete(const Path& path, const RunState& state);

// "; 'ladders run --resume DIR' goes on", or nothing if the job cannot be resumed.
std::string way_to_resume(const Path& path, const Job& job);

Path shard_path(const Path& parent, std::uint64_t index);
// The shard-I directories in it that hold a run, by index.
std::vector<Path> shards_in(const Path& parent);

// Each of these throws InputError, naming what differs or what is in the way.
// Whether it is absent, empty or a run. Shards may lie in it only if `beside_shards`.
void require_room(const Path& path, bool beside_shards);
// Whether the job can go on from the run in `path`. Only its count may differ, and not so as to
// drop any work.
void require_continuation(const Path& path, const RunState& earlier, const Job& here);
// Whether the run or shards in `parent` are of this job, which then takes their block lengths.
void join_shards(const Path& parent, Job& job);
// Whether the shards in `parent`, if any, are of this whole job, however many it was cut into.
void require_own_shards(const Path& parent, Job job);

// Held by one process at a time.
class RunDirectory {
 public:
  // Creates it if need be. Throws InputError if it is live, or if require_room() does.
  explicit RunDirectory(Path path, bool beside_shards = false);

  const Path& path() const { return path_; }
  // What is done of the job here; nothing, if the directory is new. Throws InputError.
  RunState state_for(Job job) const;

  // Records the job, and drops any rows that the state does not count.
  void start(RunState& state);
  void append_rows(const RowPiece& piece, RunState& state);
  // `progress` must count only rows that have been appended. May run beside append_rows().
  void save(const Job& job, const RunProgress& progress);
  // Saves the state, and writes the statistics and run.json.
  void finish(const RunState& state);
  // After an error: says so in run.json, as of the last checkpoint. Throws nothing.
  void record_failure() const noexcept;
  // Removes the run, so that the directory is free for another.
  void discard(const Job& job) const;

 private:
  void require_own() const;
  void record_stage(const RunState& state, std::string_view stage) const;

  Path path_;
  File lock_;
  std::optional<RowWriter> rows_;
};

}  // namespace ladders
