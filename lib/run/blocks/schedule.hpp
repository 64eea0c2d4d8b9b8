// The order of a recipe's blocks, which is also the order of the rows.
//
// A cell's blocks hold 1, 1, 2, 4, ... boards, up to its block length. All blocks are ordered by
// where they would end if no count cut them short, and then by cell. So cheap and costly cells
// advance together from the first moment, and the blocks that a larger count changes come last.
#pragma once

#include <cstdint>
#include <optional>
#include <queue>
#include <vector>

#include "run/job.hpp"

namespace ladders {

inline constexpr std::uint64_t max_run_boards = 1'000'000'000'000'000'000;

struct BlockPlace {
  std::size_t cell;
  std::uint64_t offset;  // From the cell's first board.
  std::uint64_t length;
};

class Schedule {
 public:
  // The job must outlive it.
  Schedule(const Job& job, std::uint64_t first_block);
  std::optional<BlockPlace> next();

 private:
  void enqueue(std::size_t cell);

  using Turn = std::pair<std::uint64_t, std::size_t>;  // A block's uncut end, and its cell.
  const std::vector<StoredCell>& cells_;
  std::vector<std::uint64_t> blocks_given_;  // By cell.
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns_;
};

// How many blocks come before those that a larger count could change.
std::uint64_t settled_blocks(const Job& job);
// The least count whose first `blocks` blocks are this job's.
std::uint64_t least_count(const Job& job, std::uint64_t blocks);

}  // namespace ladders
