#include "run/storage/directory.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "run/blocks/schedule.hpp"
#include "run/storage/manifest.hpp"
#include "run/storage/tables.hpp"
#include "support/escaping.hpp"
#include "support/output.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view checkpoint_name = "checkpoint";
constexpr std::string_view manifest_name = "run.json";
constexpr std::string_view lock_name = "lock";
constexpr std::string_view shard_prefix = "shard-";

struct Table {
  std::string_view name;
  void (*write)(const RunState&, const TextSink&);
};
constexpr Table tables[] = {{"summary.csv", write_summary},
                            {"histogram.csv", write_histogram},
                            {"shares.csv", write_shares},
                            {"extremes.jsonl", write_extremes}};

std::optional<std::uint64_t> shard_index(const Path& path) {
  const std::string name = path.filename();
  if (!name.starts_with(shard_prefix)) return std::nullopt;
  std::uint64_t index = 0;
  const char* end = name.data() + name.size();
  const auto parsed = std::from_chars(name.data() + shard_prefix.size(), end, index);
  return parsed.ec == std::errc{} && parsed.ptr == end ? std::optional(index) : std::nullopt;
}

// What a process leaves if it is killed before its first checkpoint, or a file system brings.
bool is_debris(const std::string& name) {
  return name == lock_name || name == "lost+found" ||
         (name.starts_with(fmt::format(".{}.", checkpoint_name)) && name.ends_with(".part"));
}

// Nothing is created in a directory that is not ours.
Path lock_path_in_prepared(const Path& path, bool beside_shards) {
  require_room(path, beside_shards);
  if (holds_run(path) && !is_present(path / lock_name)) read_run(path, CheckpointParts::no_results);
  make_directories(path);
  return path / lock_name;
}

void require_same(const Path& path, const Job& there, const Job& here) {
  const std::vector<std::string> found = differences(there, here);
  if (found.empty()) return;
  const std::string shard =
      there.shard ? fmt::format(" --shard {}/{}", there.shard->index, there.shard->count) : "";
  throw InputError(
      fmt::format("{} holds a different run:\n  {}\nChoose another directory. That run was: {}{}",
                  path.string(), join(found, "\n  "), there.command(), shard));
}

// Nothing if it is no shard, or cannot be read: trouble with one need not stop the others.
std::optional<Job> job_of_shard(const Path& path) {
  try {
    if (shard_index(path)) return read_run(path, CheckpointParts::no_results).job;
    return std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

using TextSource = std::function<void(const TextSink&)>;

void in_chunks(const TextSource& source, const TextSink& take) {
  constexpr std::size_t chunk_bytes = 1 << 16;
  std::string pending;
  source([&](std::string_view text) {
    while (pending.size() + text.size() >= chunk_bytes) {
      const std::size_t room = chunk_bytes - pending.size();
      take(pending.append(text.substr(0, room)));
      pending.clear();
      text.remove_prefix(room);
    }
    pending += text;
  });
  take(pending);
}

void write_text(const Path& path, const TextSource& source) {
  Output output(path);
  in_chunks(source, [&](std::string_view chunk) { output.write(chunk); });
  output.finish();
}

bool holds_table(const Path& path, const Table& table, const RunState& state) {
  if (!fs::is_regular_file(path / table.name)) return false;
  File file(path / table.name, File::Mode::read);
  bool same = true;
  in_chunks([&](const TextSink& out) { table.write(state, out); },
            [&](std::string_view chunk) { same = same && file.read(chunk.size()) == chunk; });
  return same && file.read(1).empty();
}

}  // namespace

bool holds_run(const Path& path) {
  return is_present(path / checkpoint_name) || is_present(path / manifest_name);
}

bool is_live(const Path& path) {
  return is_present(path / lock_name) && File(path / lock_name, File::Mode::read).is_locked();
}

RunState read_run(const Path& path, CheckpointParts parts) {
  const std::uint64_t format = read_manifest_head(path / manifest_name).format;
  check_run_format(format, path.string());
  const Path checkpoint = path / checkpoint_name;
  if (is_present(checkpoint) && !is_present(checkpoint / ".")) {
    return retrying_stale([&] { return read_checkpoint(checkpoint, parts); });
  }
  if (format != 0) {
    throw InputError(fmt::format(
        "{} is damaged: its checkpoint is missing. Put it back, or remove the directory to start "
        "again",
        path.string()));
  }
  throw InputError(path.string() + (is_present(path) ? " is not a run" : ": no such directory"));
}

void check_rows(const Path& path, const RunState& state) {
  if (state.done.rows.pieces == 0) return;
  for (RowReader rows(path, state.job, state.done.rows); !rows.at_end();) rows.next();
}

bool is_complete(const Path& path, const RunState& state) {
  if (!state.finished || read_manifest_head(path / manifest_name).stage != "finished") return false;
  try {
    check_rows(path, state);
  } catch (const InputError&) {
    return false;
  }
  const auto is_intact = [&](const Table& table) { return holds_table(path, table, state); };
  return std::all_of(std::begin(tables), std::end(tables), is_intact) &&
         (state.job.rows() == RunRequest::Rows::none ||
          fs::file_size(path / state.job.rows_file()) == state.done.rows.bytes);
}

std::string way_to_resume(const Path& path, const Job& job) {
  if (job.reads_pipe()) return {};
  return fmt::format("; 'ladders run --resume {}' goes on", shell_word(path.string()));
}

Path shard_path(const Path& parent, std::uint64_t index) {
  return parent / fmt::format("{}{}", shard_prefix, index);
}

std::vector<Path> shards_in(const Path& parent) {
  std::vector<Path> shards;
  if (!fs::is_directory(parent)) return shards;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent)) {
    if (shard_index(entry.path()) && holds_run(entry.path())) shards.push_back(entry.path());
  }
  std::sort(shards.begin(), shards.end(),
            [](const Path& a, const Path& b) { return shard_index(a) < shard_index(b); });
  return shards;
}

void require_room(const Path& path, bool beside_shards) {
  if (!is_present(path) || holds_run(path)) return;
  if (!fs::is_directory(path)) throw InputError(path.string() + " is a file, not a directory");
  for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
    const std::string name = entry.path().filename();
    const bool of_shards = shard_index(name) || name == slurm_folder;
    if (is_debris(name) || (of_shards && beside_shards)) continue;
    if (holds_run(path)) return;  // Another process has just begun here.
    throw InputError(
        of_shards && !shards_in(path).empty()
            ? fmt::format("{0} holds shards. Go on with --shard or --slurm, or join them with "
                          "'ladders merge {0} -o {0}'",
                          shell_word(path.string()))
            : fmt::format("{} is not empty and is not a run (it holds {}); choose another "
                          "directory",
                          path.string(), name));
  }
}

void require_continuation(const Path& path, const RunState& earlier, const Job& here) {
  const Job& there = earlier.job;
  if (there.reads_pipe()) {
    throw InputError(fmt::format(
        "the run in {} read standard input or a pipe, so it cannot be resumed; choose another "
        "directory",
        path.string()));
  }
  require_same(path, there, here);
  if (there.shard && there.shard->index != here.shard->index) {
    throw InputError(fmt::format("{} holds shard {}, not shard {}", path.string(),
                                 there.shard->index, here.shard->index));
  }
  const std::uint64_t least =
      earlier.finished ? there.boards_a_cell() : least_count(there, earlier.done.next_block);
  if (here.boards_a_cell() < least) {
    throw InputError(fmt::format(
        "{} holds a larger run: --count is {} there, {} here. The work done needs at least {}",
        path.string(), with_commas(there.boards_a_cell()), with_commas(here.boards_a_cell()),
        with_commas(least)));
  }
}

void join_shards(const Path& parent, Job& job) {
  if (holds_run(parent)) {
    Job merged = read_run(parent, CheckpointParts::no_results).job;
    if (merged.shard)
      throw InputError(parent.string() + " is a shard; give the directory above it");
    merged.shard = job.shard;
    require_same(parent, merged, job);
    job.cut_like(merged);
  }
  // One sibling is enough: each of 100,000 shards must not look at all the others.
  if (!fs::is_directory(parent)) return;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent)) {
    if (const std::optional<Job> sibling = job_of_shard(entry.path())) {
      require_same(entry.path(), *sibling, job);
      return job.cut_like(*sibling);
    }
  }
}

void require_own_shards(const Path& parent, Job job) {
  for (const Path& path : shards_in(parent)) {
    if (const std::optional<Job> there = job_of_shard(path)) {
      job.shard = there->shard;
      require_same(path, *there, job);
    }
  }
}

RunDirectory::RunDirectory(Path path, bool beside_shards)
    : path_(std::move(path)),
      lock_(lock_path_in_prepared(path_, beside_shards), File::Mode::append) {
  if (!lock_.try_lock()) {
    throw InputError(fmt::format("{} is in use by another process; 'ladders status {}' follows it",
                                 path_.string(), shell_word(path_.string())));
  }
}

RunState RunDirectory::state_for(Job job) const {
  if (!holds_run(path_)) return RunState(std::move(job));
  RunState earlier = read_run(path_, CheckpointParts::no_results);
  require_continuation(path_, earlier, job);
  job.cut_like(earlier.job);
  const bool extends = job.boards() > earlier.job.boards();
  const double share = share_done_of(job, earlier);
  earlier = {};  // A large sweep has no room for two jobs beside its results.
  RunState state = read_run(path_, CheckpointParts::no_cells);
  state.job = std::move(job);
  state.share_done = share;
  if (extends) {
    if (state.settled) state.done = std::move(*state.settled);
    state.settled.reset();
    state.finished = false;
  }
  return state;
}

void RunDirectory::start(RunState& state) {
  // In this order, the checkpoint on disk never counts rows that are gone, and run.json never
  // calls an extended run finished.
  if (holds_run(path_)) record_stage(state, "running");
  save(state.job, state);
  record_stage(state, "running");
  if (state.job.rows() != RunRequest::Rows::none) {
    state.done.rows = rows_.emplace(path_, state.job, state.done.rows).extent();
  }
}

void RunDirectory::append_rows(const RowPiece& piece, RunState& state) {
  if (!rows_) return;
  rows_->append(piece);
  state.done.rows = rows_->extent();
}

void RunDirectory::save(const Job& job, const RunProgress& progress) {
  require_own();
  if (rows_) rows_->sync();
  write_checkpoint(path_ / checkpoint_name, job, progress);
  File(path_, File::Mode::list).sync();
}

void RunDirectory::finish(const RunState& state) {
  save(state.job, state);
  for (const Table& table : tables) {
    write_text(path_ / table.name, [&](const TextSink& out) { table.write(state, out); });
  }
  fs::remove(path_ / report_name);  // It shows an earlier state.
  File(path_, File::Mode::list).sync();
  record_stage(state, state.finished ? "finished" : "partial");
}

void RunDirectory::record_failure() const noexcept {
  try {
    require_own();
    record_stage(read_run(path_, CheckpointParts::no_settled), "failed");
  } catch (const std::exception&) {
    return;  // It goes on saying "running", which is no claim of success either.
  }
}

void RunDirectory::require_own() const {
  if (lock_.is_at_path() || !is_present(lock_.path())) return;
  throw SystemError(path_.string() + " was removed, and another run has begun there");
}

void RunDirectory::discard(const Job& job) const {
  require_own();
  std::error_code ignored;
  if (job.rows() != RunRequest::Rows::none) fs::remove(path_ / job.rows_file(), ignored);
  for (const Table& table : tables) fs::remove(path_ / table.name, ignored);
  for (const auto name : {row_index_name, report_name, manifest_name, checkpoint_name}) {
    fs::remove(path_ / name, ignored);
  }
}

void RunDirectory::record_stage(const RunState& state, std::string_view stage) const {
  write_text(path_ / manifest_name,
             [&](const TextSink& out) { write_manifest(state, stage, out); });
}

}  // namespace ladders
