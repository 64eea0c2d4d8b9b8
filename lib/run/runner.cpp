#include "run/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "engine/pipeline.hpp"
#include "run/blocks/schedule.hpp"

namespace ladders {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr Seconds tick(0.02);
// How long a stop waits for the blocks being solved. Nearly all take milliseconds.
constexpr Seconds longest_wait_at_stop(1);
// A new run that meets bad input sooner than this is removed, not saved.
constexpr double least_seconds_worth_saving = 10;
constexpr double default_checkpoint_seconds = 8;

}  // namespace

// Ends early when a stop is wanted, though not before every cell has had a turn.
class Runner::Source : public BoardSource {
 public:
  explicit Source(Runner& runner)
      : runner_(runner),
        blocks_(open_blocks(runner.state_.job, runner.plan_, runner.state_.done,
                            [&runner](const std::string& note) {
                              const std::lock_guard lock(runner.mutex_);
                              runner.notes_.push_back(note);
                            })),
        blocks_before_stop_(runner.state_.job.possible_cells().size()) {}

  std::optional<Block> next() override {
    std::optional<Block> block = blocks_->next();
    share_read = blocks_->share_done().value_or(0);
    if (!block) runner_.exhausted_ = !cut_short_;
    cut_short_ = cut_short_ || (blocks_before_stop_ == 0 && runner_.should_stop());
    if (cut_short_) return std::nullopt;
    blocks_before_stop_ -= blocks_before_stop_ > 0 ? 1 : 0;
    return block;
  }

  std::atomic<double> share_read = 0;

 private:
  Runner& runner_;
  std::unique_ptr<BoardSource> blocks_;
  std::size_t blocks_before_stop_;
  bool cut_short_ = false;
};

Runner::Runner(RunState& state, const RunPlan& plan, RunDirectory* directory, Controls controls)
    : state_(state),
      plan_(plan),
      directory_(directory),
      controls_(with_defaults(std::move(controls))),
      earlier_seconds_(state.seconds),
      settled_blocks_(settled_blocks(state.job)),
      planned_boards_(static_cast<double>(state.job.boards()) /
                      static_cast<double>(state.job.shard_count())) {}

Runner::~Runner() {
  if (solving_.valid()) solving_.wait();
}

void Runner::run() {
  const bool is_new = state_.done.next_block == 0;
  tell_progress();
  if (directory_ != nullptr) directory_->start(state_);
  start_ = Clock::now();
  try {
    if (!state_.finished) supervise();
    plan_.require_same_inputs();
  } catch (const std::exception& error) {
    close();
    if (directory_ != nullptr)
      save_after_failure(dynamic_cast<const InputError*>(&error) != nullptr, is_new);
    plan_.require_same_inputs();  // Which would be the cause of any other complaint.
    throw;
  }
  if (directory_ != nullptr) directory_->finish(state_);
}

void Runner::save_after_failure(bool is_bad_input, bool is_new) {
  // Bad input would stop every later attempt too, and once mended it makes another job.
  if (is_bad_input && is_new && elapsed() < least_seconds_worth_saving)
    return directory_->discard(state_.job);
  try {
    save_checkpoint();
  } catch (const std::exception&) {
    return directory_->record_failure();  // The last good checkpoint stands.
  }
  directory_->record_failure();
}

void Runner::supervise() {
  try {
    solving_ = std::async(std::launch::async, [this] { solve_blocks(); });
  } catch (const std::system_error& error) {
    throw SystemError(fmt::format(
        "cannot start a thread: {}. Raise the limit on processes (ulimit -u) or memory (ulimit -v)",
        error.what()));
  }
  const double longest_interval =
      state_.job.request.checkpoint_every.value_or(default_checkpoint_seconds);
  // The first checkpoints come sooner, so that `status` has something to show.
  double interval = std::min(0.5, longest_interval);
  double due = interval;
  const auto ends_within = [&](auto time) {
    return solving_.wait_for(time) == std::future_status::ready;
  };
  const auto wait = std::min(tick, Seconds(interval));
  while (!ends_within(wait) && !should_stop()) {
    report();
    if (controls_.should_stop()) stopping_ = true;
    if (directory_ == nullptr || elapsed() < due) continue;
    interval = std::min(2 * interval, longest_interval);
    due = elapsed() + interval;
    save_checkpoint();
  }
  const bool ended = ends_within(longest_wait_at_stop);
  close();
  report();
  if (!ended) return;
  solving_.get();
  state_.finished = exhausted_;
  if (state_.finished) state_.share_done = 1;
}

void Runner::solve_blocks() {
  Source source(*this);
  process_blocks(source, controls_.threads, [&](const Block& block) -> Delivery {
    auto result =
        std::make_shared<BlockResult>(solve_block(state_.job, plan_, block, bars_of(block.cell)));
    return [this, &source, result, place = Block{block.cell, block.first, block.count}] {
      return deliver(place, *result, source.share_read);
    };
  });
}

Tally::Bars Runner::bars_of(std::size_t cell) {
  if (state_.job.request.extremes == 1) return {};
  const std::lock_guard lock(mutex_);
  return closed_ ? Tally::Bars() : state_.done.cells[cell]->bars();
}

bool Runner::deliver(const Block& block, const BlockResult& result, double share_read) {
  const std::lock_guard lock(mutex_);
  if (closed_) return false;
  Snapshot& done = state_.done;
  const std::uint64_t number = state_.job.own_block_from(done.next_block);
  if (number >= settled_blocks_ && !state_.settled && directory_ != nullptr) state_.settled = done;
  // Rows first: if they cannot be written, the block has not happened.
  if (directory_ != nullptr) directory_->append_rows(result.rows, state_);
  done.cells.add(block.cell, result.tally);
  done.next_block = number + 1;
  if (done.next_board != block.first + block.count) problems_told_.clear();
  done.next_board = block.first + block.count;
  state_.share_done =
      state_.job.reads_files()
          ? share_read
          : std::min(1.0, static_cast<double>(state_.total(&Tally::boards)) / planned_boards_);
  for (const auto& problem : result.problems) {
    const std::string note = left_out_note(problem);
    if (problems_told_.insert(note).second) notes_.push_back(note);
  }
  return true;
}

// Under the lock, so that notes cannot pile up behind a slow reader.
void Runner::report() {
  const std::lock_guard lock(mutex_);
  for (const std::string& note : std::exchange(notes_, {})) controls_.note(note);
  tell_progress();
}

void Runner::tell_progress() const {
  const double share = state_.share_done;
  controls_.progress({.done = state_.total(&Tally::boards),
                      .share = share > 0 ? std::optional(share) : std::nullopt});
}

// The work goes on while the disk catches up.
void Runner::save_checkpoint() {
  std::unique_lock lock(mutex_);
  state_.seconds = earlier_seconds_ + elapsed();
  // The copy shares its tallies, and so must be deleted under the lock.
  const auto delete_under_lock = [this](const RunProgress* copy) {
    const std::lock_guard again(mutex_);
    delete copy;
  };
  const std::unique_ptr<const RunProgress, decltype(delete_under_lock)> progress(
      new RunProgress(static_cast<const RunProgress&>(state_)), delete_under_lock);
  lock.unlock();
  plan_.require_same_inputs();
  directory_->save(state_.job, *progress);
}

void Runner::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  stopping_ = true;
  state_.seconds = earlier_seconds_ + elapsed();
}

bool Runner::should_stop() const {
  const std::optional<double>& limit = state_.job.request.time_limit;
  return stopping_ || (limit && elapsed() >= *limit);
}

double Runner::elapsed() const { return Seconds(Clock::now() - start_).count(); }

}  // namespace ladders
