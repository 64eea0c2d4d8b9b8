#include "run/blocks/schedule.hpp"

#include <algorithm>
#include <bit>

namespace ladders {
namespace {

std::uint64_t start_of_block(const StoredCell& cell, std::uint64_t block) {
  const std::uint64_t doublings = std::countr_zero(cell.block_length);
  return block <= doublings ? std::uint64_t{1} << block >> 1
                            : (block - doublings) * cell.block_length;
}

// How many of a cell's blocks have an uncut end of `end` or less.
std::uint64_t blocks_ending_by(const StoredCell& cell, std::uint64_t end) {
  const auto without_count = [&](std::uint64_t boards) -> std::uint64_t {
    if (boards < cell.block_length) return std::bit_width(boards);
    return std::countr_zero(cell.block_length) + boards / cell.block_length;
  };
  return cell.count == 0 ? 0 : std::min(without_count(end), without_count(cell.count - 1) + 1);
}

std::uint64_t blocks_ending_by(const Job& job, std::uint64_t end) {
  std::uint64_t blocks = 0;
  for (const StoredCell& cell : job.cells) blocks += blocks_ending_by(cell, end);
  return blocks;
}

// The furthest end by which no more than this many blocks have ended.
std::uint64_t last_end_within(const Job& job, std::uint64_t blocks) {
  std::uint64_t end = 0;
  for (std::uint64_t step = std::bit_floor(job.boards_a_cell()); step != 0; step /= 2) {
    if (blocks_ending_by(job, end + step) <= blocks) end += step;
  }
  return end;
}

}  // namespace

Schedule::Schedule(const Job& job, std::uint64_t first_block) : cells_(job.cells) {
  // Leap to the last end that lies wholly before the first block, and walk from there.
  const std::uint64_t end = last_end_within(job, first_block);
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    blocks_given_.push_back(blocks_ending_by(cells_[cell], end));
    enqueue(cell);
  }
  std::uint64_t block = blocks_ending_by(job, end);
  while (block < first_block && next()) ++block;
}

void Schedule::enqueue(std::size_t cell) {
  if (start_of_block(cells_[cell], blocks_given_[cell]) < cells_[cell].count) {
    turns_.emplace(start_of_block(cells_[cell], blocks_given_[cell] + 1), cell);
  }
}

std::optional<BlockPlace> Schedule::next() {
  if (turns_.empty()) return std::nullopt;
  const auto [end, cell] = turns_.top();
  turns_.pop();
  const std::uint64_t offset = start_of_block(cells_[cell], blocks_given_[cell]++);
  enqueue(cell);
  return BlockPlace{cell, offset, std::min(end, cells_[cell].count) - offset};
}

std::uint64_t settled_blocks(const Job& job) {
  return job.reads_files() ? UINT64_MAX : blocks_ending_by(job, job.boards_a_cell());
}

std::uint64_t least_count(const Job& job, std::uint64_t blocks) {
  return std::min(job.boards_a_cell(), blocks == 0 ? 1 : last_end_within(job, blocks - 1) + 1);
}

}  // namespace ladders
