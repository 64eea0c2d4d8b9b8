#include "run/shards/merging.hpp"

#include <utility>

namespace ladders {
namespace {

// With more shards than this, each one's files are opened for a block at a time.
constexpr std::size_t most_open_shards = 8;

void merge_into(Snapshot& sum, const Snapshot& part) {
  if (part.next_block > sum.next_block) {
    sum.next_block = part.next_block;
    sum.next_board = part.next_board;
  }
  sum.cells.merge(part.cells);
}

// All but the rows, whose extent in each shard goes into `extents`.
RunState merged_results(const Job& job, const std::vector<RunStatus>& shards,
                        std::vector<RowExtent>& extents) {
  RunState merged(job);
  Snapshot settled = merged.done;
  for (const RunStatus& shard : shards) {
    const RunState part = read_run(shard.path);
    if (!part.finished || part.job.boards() != job.boards()) {
      throw InputError(shard.path + " changed while it was being merged");
    }
    merge_into(merged.done, part.done);
    merge_into(settled, part.settled ? *part.settled : part.done);
    merged.seconds += part.seconds;
    extents.push_back(part.done.rows);
  }
  const BoardCounts& counts = merged.done.cells.totals();
  if (job.reads_files() &&
      counts.boards + counts.unreadable != merged.done.next_board * job.possible_cells().size()) {
    throw InputError("cannot merge: the shards did not cut their input into the same blocks");
  }
  if (settled.next_block < merged.done.next_block) merged.settled = std::move(settled);
  merged.finished = true;
  merged.share_done = 1;
  return merged;
}

}  // namespace

RunState write_merged(const std::vector<RunStatus>& shards, RunDirectory& directory) {
  Job job = *shards.front().job;
  job.shard.reset();
  if (RunState there = directory.state_for(job); is_complete(directory.path(), there)) return there;

  std::vector<RowExtent> extents;
  RunState merged = merged_results(job, shards, extents);
  std::vector<RowReader> readers;
  const auto next_piece = [&](RowReader& reader) {
    RowPiece piece = reader.next();
    if (shards.size() > most_open_shards) reader.close_files();
    return piece;
  };
  for (std::size_t i = 0; job.rows() != RunRequest::Rows::none && i < shards.size(); ++i) {
    next_piece(readers.emplace_back(shards[i].path, job, extents[i]));  // The header.
  }
  // Until the rows are copied, the directory is a run that has done nothing.
  RunState copying(std::move(job));
  directory.start(copying);
  for (std::uint64_t block = 0; !readers.empty() && block < merged.done.next_block; ++block) {
    if (merged.settled && block == merged.settled->next_block) {
      merged.settled->rows = copying.done.rows;
    }
    directory.append_rows(next_piece(readers[block % readers.size()]), copying);
  }
  merged.done.rows = copying.done.rows;
  directory.finish(merged);
  return merged;
}

}  // namespace ladders
