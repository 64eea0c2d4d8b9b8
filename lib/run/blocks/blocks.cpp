#include "run/blocks/blocks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include "engine/audit.hpp"
#include "engine/pipeline.hpp"
#include "engine/rows.hpp"
#include "run/blocks/block_lengths.hpp"
#include "run/blocks/schedule.hpp"
#include "run/shares.hpp"

namespace ladders {
namespace {

class RecipeBlocks : public BoardSource {
 public:
  RecipeBlocks(const Job& job, const std::vector<Cell>& cells, std::uint64_t first_block)
      : cells_(cells),
        stride_(job.shard_count()),
        schedule_(job, job.own_block_from(first_block)) {}

  std::optional<Block> next() override {
    const std::optional<BlockPlace> place = schedule_.next();
    if (!place) return std::nullopt;
    for (std::uint64_t passed = 1; passed < stride_; ++passed) schedule_.next();
    return make_block(cells_[place->cell], place->offset, place->length);
  }

 private:
  const std::vector<Cell>& cells_;
  std::uint64_t stride_;
  Schedule schedule_;
};

// Files are read from their start, but the blocks that are passed over are not parsed. In a sweep,
// each stretch of the files is a block of every cell in turn.
class FileBlocks : public BoardSource {
 public:
  FileBlocks(const Job& job, ReadOptions reading, const Snapshot& done)
      : job_(job),
        cells_(job.possible_cells()),
        goes_by_boards_(job.shard_count() == 1 && cells_.size() == 1),
        first_block_(done.next_block),
        first_board_(done.next_board),
        boards_to_pass_(done.cells.totals().boards + done.cells.totals().unreadable) {
    reading.block_boards = job.cells.front().block_length;
    reading.metrics = with_fixed_costs(with_inputs(job.metrics));
    files_ = open_boards(job.request.files, std::move(reading));
  }

  std::optional<Block> next() override {
    while (std::optional<Block> block = files_->next()) {
      const std::uint64_t number = blocks_read_++;
      const bool is_own = job_.own_block_from(number) == number;
      const double share_read = files_->share_done().value_or(0);
      share_ += (share_read - share_) / static_cast<double>(cells_.size() - block->cell);
      block->cell = cells_[block->cell];
      if (goes_by_boards_) {
        if (trim(*block)) return block;
        continue;
      }
      if (number >= first_block_ && is_own) return block;
      if (is_own) boards_to_pass_ -= block->count;
      if (number + 1 == first_block_) {
        require_same_cuts(block->first + block->count == first_board_ && boards_to_pass_ == 0);
      }
    }
    require_same_cuts(goes_by_boards_ ? boards_to_pass_ == 0 : blocks_read_ >= first_block_);
    return std::nullopt;
  }

  std::optional<double> share_done() const override { return share_; }

 private:
  // Drops the boards that are done, and returns whether any is left.
  bool trim(Block& block) {
    const std::size_t passed = std::min<std::uint64_t>(boards_to_pass_, block.count);
    boards_to_pass_ -= passed;
    block.first += passed;
    block.count -= passed;
    return passed == 0 || block.count > 0;
  }

  static void require_same_cuts(bool same) {
    if (!same) throw InputError("the input is not cut into the blocks that this run began with");
  }

  const Job& job_;
  std::vector<std::size_t> cells_;
  bool goes_by_boards_;  // Then it can resume however an earlier version cut the files.
  std::uint64_t first_block_;
  std::uint64_t first_board_;
  std::uint64_t boards_to_pass_;
  std::uint64_t blocks_read_ = 0;
  double share_ = 0;
  std::unique_ptr<BoardSource> files_;
};

// The plan for some of the metrics.
SolvePlan part_of(const SolvePlan& plan, const std::function<bool(const Metric&)>& is_wanted) {
  SolvePlan part = plan;
  const auto is_unwanted = [&](const Metric* metric) { return !is_wanted(*metric); };
  std::erase_if(part.metrics, is_unwanted);
  std::erase_if(part.required, is_unwanted);
  return part;
}

// Under --where, every board gets the metrics that the shares need, and then what the filter asks.
// Only the boards that pass get the rest.
class FilteringSolver {
 public:
  explicit FilteringSolver(const RunPlan& plan)
      : filter_(plan.filter),
        first_plan_(part_of(plan.solving, tells_of_event)),
        last_plan_(part_of(plan.solving, std::not_fn(tells_of_event))),
        first_(make_answers(first_plan_.metrics)),
        last_(make_answers(last_plan_.metrics)) {}

  const Answers& answers_of_all() const { return first_; }

  // Returns the boards that pass, and fills `answers` for them.
  const BoardBatch& solve(const BoardBatch& batch, Answers& answers, BoardCounts& counts) {
    solve_batch(first_plan_, batch, first_);
    for (const Column& column : first_) count_event(column, counts);
    const std::vector<std::size_t> rows = passing_rows(batch);
    counts.rejected += batch.size() - rows.size();
    kept_.select(batch, rows);
    solve_batch(last_plan_, kept_, last_);
    auto first = first_.begin();
    auto last = last_.begin();
    for (Column& column : answers) {
      if (!tells_of_event(column.metric())) {
        std::swap(column, *last++);
        continue;
      }
      column.reset(rows.size());
      for (std::size_t i = 0; i < rows.size(); ++i) column.set(i, (*first)[rows[i]]);
      ++first;
    }
    return kept_;
  }

 private:
  std::vector<std::size_t> passing_rows(const BoardBatch& batch) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < batch.size(); ++row) {
      if (filter_.passes(first_, row)) rows.push_back(row);
    }
    const Metrics& known = first_plan_.metrics;
    const auto is_known = [&](const Metric* metric) {
      return std::count(known.begin(), known.end(), metric) > 0;
    };
    if (std::all_of(filter_.metrics().begin(), filter_.metrics().end(), is_known)) return rows;
    kept_.select(batch, rows);
    std::vector<std::size_t> passing = filter_.passing_rows(kept_);
    for (std::size_t& row : passing) row = rows[row];
    return passing;
  }

  const Filter& filter_;
  SolvePlan first_plan_;
  SolvePlan last_plan_;
  Answers first_;
  Answers last_;
  BoardBatch kept_;
};

}  // namespace

std::unique_ptr<BoardSource> open_blocks(const Job& job, const RunPlan& plan, const Snapshot& done,
                                         const std::function<void(const std::string&)>& note) {
  if (!job.reads_files()) return std::make_unique<RecipeBlocks>(job, plan.cells, done.next_block);
  ReadOptions reading = plan.reading;
  reading.note = note;
  return std::make_unique<FileBlocks>(job, std::move(reading), done);
}

BlockResult solve_block(const Job& job, const RunPlan& plan, const Block& block,
                        const Tally::Bars& bars) {
  BlockResult result = {Tally(job.metrics, job.request.extremes)};
  Tally& tally = result.tally;
  const StoredCell& cell = job.cells[block.cell];
  const std::string prefix = job.is_sweep() ? fmt::format("{},", block.cell) : "";
  const auto filtering = job.filters() ? std::make_unique<FilteringSolver>(plan) : nullptr;
  Answers answers = make_answers(plan.solving.metrics);
  const std::span<const Column> recorded(answers.data(), job.metrics.size());
  // A call into Python costs more than a longer batch loses in the cache.
  Block batched = block;
  if (!function_names(job.request).empty()) batched.batch_length *= 16;
  std::string rows;
  if (job.rows() != RunRequest::Rows::none && !filtering)
    rows.reserve(block.count * (24 + 16 * answers.size()));
  try {
    for_each_batch(batched, [&](const BoardBatch& batch) {
      tally.boards += batch.size();
      tally.unreadable += batch.problems().size();
      for (const auto& problem : batch.problems()) result.problems.push_back(problem);
      const BoardBatch& kept = filtering ? filtering->solve(batch, answers, tally) : batch;
      if (!filtering) solve_batch(plan.solving, batch, answers);
      tally.audited += audit(batch, filtering ? filtering->answers_of_all() : answers, cell.first,
                             block.fill_plainly);
      if (filtering) audit(kept, answers, cell.first, {});
      if (job.request.generator_function && block.fill_plainly) {
        audit_early_batch(batch, cell.first, block.fill_plainly);
      }
      tally.add(kept, answers, bars);
      if (job.rows() != RunRequest::Rows::none) append_rows(rows, kept, recorded, prefix);
      return true;
    });
  } catch (const CheckError& error) {
    if (job.reads_files()) throw;
    throw CheckError(fmt::format("{}\nIts recipe is {}{}", error.what(), cell.options,
                                 job.request.generator_function
                                     ? ". A generator must give the same board for a number, "
                                       "whatever others are asked for with it"
                                     : ""));
  }
  result.rows = make_row_piece(std::move(rows), job.rows());
  return result;
}

}  // namespace ladders
