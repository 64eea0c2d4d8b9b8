#include "run/estimate.hpp"

#include <algorithm>
#include <ctime>

#include "run/blocks/blocks.hpp"

namespace ladders {
namespace {

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

Estimate try_block(const Job& job, const RunPlan& plan, const Block& block) {
  const double start = processor_seconds();
  const BlockResult result = solve_block(job, plan, block);
  return {static_cast<double>(block.count), processor_seconds() - start,
          static_cast<double>(result.rows.bytes.size())};
}

Estimate scaled(const Estimate& trial, double factor) {
  return {trial.boards * factor, trial.seconds * factor, trial.row_bytes * factor};
}

// Tries ever longer blocks from the cell's end, where most boards' numbers have their length.
Estimate estimate_cell(const Job& job, const RunPlan& plan, const Cell& cell, double budget) {
  if (cell.count == 0) return {};
  const std::uint64_t longest = std::min(cell.count, job.cells[cell.number].block_length);
  Estimate trial;
  for (std::uint64_t length = 1;; length = std::min(4 * length, longest)) {
    trial = try_block(job, plan, make_block(cell, cell.count - length, length));
    if (length == longest || 4 * trial.seconds > budget) break;
  }
  return scaled(trial, static_cast<double>(cell.count) / trial.boards);
}

std::vector<Estimate> estimate_files(Job job, const RunPlan& plan, double budget) {
  job.shard.reset();
  const auto blocks = open_blocks(job, plan, {}, {});
  std::vector<Estimate> cells(job.cells.size());
  const std::size_t last_cell = job.possible_cells().back();
  const double end = processor_seconds() + budget;
  while (const std::optional<Block> block = blocks->next()) {
    cells[block->cell] += try_block(job, plan, *block);
    const double share = blocks->share_done().value_or(0);
    if (block->cell != last_cell || share == 0 || processor_seconds() < end) continue;
    for (Estimate& cell : cells) cell = scaled(cell, 1 / share);
    break;
  }
  return cells;
}

// Generous, and quick: most runs need no trial to see that they fit.
double most_row_bytes(const Job& job, const RunPlan& plan) {
  constexpr double rows_to_input = 100;
  double bytes = 0;
  for (const InputFile& file : job.inputs)
    bytes +=
        rows_to_input * static_cast<double>(file.bytes) * static_cast<double>(job.cells.size());
  for (const Cell& cell : plan.cells) {
    const double field = 32 + cell.largest_squares / 3.0;  // A count is below about 2^squares.
    bytes +=
        static_cast<double>(cell.count) * (64 + field * static_cast<double>(job.metrics.size()));
  }
  return bytes;
}

std::optional<double> free_bytes(const Path& directory) {
  Path path = std::filesystem::absolute(directory);
  while (!std::filesystem::exists(path)) path = path.parent_path();
  std::error_code error;
  const std::filesystem::space_info space = std::filesystem::space(path, error);
  if (error || space.capacity == 0) return std::nullopt;
  return static_cast<double>(space.available);
}

}  // namespace

std::vector<Estimate> estimate_cells(const Job& job, const RunPlan& plan) {
  constexpr double budget = 0.3;
  if (job.reads_pipe()) throw InputError("--dry-run cannot try a pipe without using it up");
  if (job.reads_files()) return estimate_files(job, plan, budget);
  std::vector<Estimate> estimates;
  estimates.reserve(plan.cells.size());
  for (const Cell& cell : plan.cells) {
    estimates.push_back(
        estimate_cell(job, plan, cell, budget / static_cast<double>(plan.cells.size())));
  }
  return estimates;
}

std::optional<DiskShortage> disk_shortage(const Job& job, const RunPlan& plan,
                                          const Path& directory, double share) {
  if (job.rows() == RunRequest::Rows::none || job.reads_pipe()) return std::nullopt;
  const std::optional<double> free = free_bytes(directory);
  if (!free || most_row_bytes(job, plan) * share <= *free) return std::nullopt;
  double needed = 0;
  for (const Estimate& cell : estimate_cells(job, plan)) needed += cell.row_bytes * share;
  if (needed <= *free) return std::nullopt;
  return DiskShortage{needed, *free};
}

}  // namespace ladders
