#include "run/storage/checkpoint.hpp"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "run/storage/archive.hpp"
#include "support/output.hpp"
#include "support/version.hpp"

namespace ladders {

// The fields of each structure, in their order in the file. The archives find these by argument.

template <class Archive>
void list_fields(Archive& archive, StoredCell& cell) {
  for (const CellColumn& column : cell_columns) archive(cell.*column.text);
  archive(cell.options, cell.swept, cell.impossible, cell.first, cell.count, cell.whole_family,
          cell.block_length);
}

template <class Archive>
void list_fields(Archive& archive, InputFile& file) {
  archive(file.path, file.bytes, file.hash);
}

template <class Archive>
void list_fields(Archive& archive, Shard& shard) {
  archive(shard.index, shard.count);
}

namespace {

constexpr std::string_view title = "ladders checkpoint ";
constexpr std::size_t hash_bytes = 8;

void encode_snapshot(Encoder& out, const Snapshot& snapshot) {
  out(snapshot.next_block, snapshot.next_board, snapshot.rows.pieces, snapshot.rows.bytes);
  snapshot.cells.encode(out);
}

Snapshot decode_snapshot(Decoder& in, const CellTallies& empty) {
  Snapshot snapshot = {0, 0, {}, empty};
  in(snapshot.next_block, snapshot.next_board, snapshot.rows.pieces, snapshot.rows.bytes);
  snapshot.cells.decode(in);
  return snapshot;
}

RunState decode_state(Decoder& in, CheckpointParts parts) {
  RunState state;
  Job& job = state.job;
  const auto names = in.next<std::vector<std::string>>();
  const auto options = in.next<std::map<std::string, std::string>>();
  set_options(job.request, {options.begin(), options.end()});
  for (const std::string& name : names) job.metrics.push_back(&metric_of_run(job.request, name));
  in(job.inputs, job.request.solver, job.request.rows, job.shard, job.cells);
  for (const InputFile& file : job.inputs) job.request.files.push_back(file.path);
  in(state.finished, state.share_done, state.seconds);
  if (parts == CheckpointParts::no_results) {
    in(state.done.next_block);
    return state;
  }
  const CellTallies empty(job);
  if (parts == CheckpointParts::no_cells) std::exchange(job.cells, {});
  state.done = decode_snapshot(in, empty);
  if (parts != CheckpointParts::no_settled && in.next<bool>())
    state.settled = decode_snapshot(in, empty);
  return state;
}

// Leaves the file after its first line.
bool is_intact(File& file) {
  const std::string head = file.read(2 * title.size());
  const std::size_t line_end = head.find('\n');
  if (!head.starts_with(title) || line_end == std::string::npos) return false;
  std::uint64_t format = 0;
  std::from_chars(head.data() + title.size(), head.data() + line_end, format);
  check_run_format(format, file.path());
  Hasher hasher;
  file.seek(0);
  hasher.add(file, file.size() - hash_bytes);
  const std::string stored = file.read(hash_bytes);
  file.seek(line_end + 1);
  return stored.size() == hash_bytes && word_at(stored, 0) == hasher.hash();
}

}  // namespace

void write_checkpoint(const Path& path, const Job& job, const RunProgress& progress) {
  Output output(path);
  Hasher hasher;
  Encoder out;
  out.spill = [&](std::string_view bytes) {
    hasher.add(bytes);
    output.write(bytes);
  };
  out.append(fmt::format("{}{}\n", title, job.format()));
  out(job.metric_names(), stored_options(job.request));
  out(job.inputs, job.request.solver, job.rows(), job.shard, job.cells);
  out(progress.finished, progress.share_done, progress.seconds);
  encode_snapshot(out, progress.done);
  out(progress.settled.has_value());
  if (progress.settled) encode_snapshot(out, *progress.settled);
  hasher.add(out.bytes);
  append_word(out.bytes, hasher.hash());
  output.write(out.bytes);
  output.finish();
}

RunState read_checkpoint(const Path& path, CheckpointParts parts) {
  File file(path, File::Mode::read);
  if (!is_intact(file)) {
    throw InputError(fmt::format(
        "{} is damaged: its content does not match its checksum. Put back a good copy, or remove "
        "its directory to start again",
        path.string()));
  }
  try {
    Decoder in([&] { return file.read(1 << 16); });
    return decode_state(in, parts);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

void check_run_format(std::uint64_t format, const std::string& directory) {
  if (format <= run_format) return;
  throw InputError(fmt::format(
      "{} has format version {}, and ladders {} reads up to version {}; use a newer ladders",
      directory, format, version(), run_format));
}

}  // namespace ladders
