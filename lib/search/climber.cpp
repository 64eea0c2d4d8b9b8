#include "search/climber.hpp"

#include <algorithm>

namespace ladders {

Climber::Climber(const SearchSpace& space, std::uint64_t seed, Sprints sprints,
                 std::uint32_t number, std::uint32_t climbers)
    : space_(&space),
      random_(seeded_random(seed, number)),
      sprints_(sprints),
      next_start_(number),
      start_stride_(climbers) {}

std::span<const Jump> Climber::propose() {
  constexpr int most_attempts = 50;
  if (history_.empty() || is_stuck()) {
    start_again();
    return jumps();
  }
  if (revision_) {
    revision_->change(random_);
    return jumps();
  }
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    layout_.change(random_);
    if (!space_->allows || space_->allows(layout_.jumps())) break;
    layout_.undo();
  }
  return layout_.jumps();
}

void Climber::consider(const Score& score, const Scorer& scorer) {
  if (history_.empty()) {
    history_.assign(memory_, score);
    current_ = best_ = score;
  }
  Score& earlier = history_[steps_++ % memory_];
  if (scorer.is_better(current_, score) && scorer.is_better(earlier, score)) {
    revision_ ? revision_->undo() : layout_.undo();
  } else {
    current_ = score;
  }
  earlier = current_;
  if (scorer.is_better(current_, best_)) {
    best_ = current_;
    step_of_best_ = steps_;
  }
}

// It has had the time to try a good part of the changes, and time in proportion to its climb.
bool Climber::is_stuck() const {
  if (is_sprinting_ && steps_ >= sprints_.steps) return true;
  const std::uint64_t choices = jumps().size() * space_->last_end;
  return steps_ - step_of_best_ > 2 * choices + 20 * memory_ + step_of_best_ / 2;
}

// The first climb is greedy, which suits a small budget. Later ones are slower and go further.
void Climber::start_again() {
  constexpr std::size_t longest_memory = 4096;
  if (space_->origin != nullptr) {
    revision_.emplace(*space_->origin);
  } else {
    BoardBatch batch;
    space_->fill_starts(next_start_, 1, batch);
    layout_.assign(batch.boards().front().jumps, space_->last_end);
  }
  is_sprinting_ = next_start_ < sprints_.count;
  next_start_ += start_stride_;
  memory_ = is_sprinting_ || memory_ == 0 || memory_ == longest_memory ? 1 : 4 * memory_;
  history_.clear();
  steps_ = step_of_best_ = 0;
}

}  // namespace ladders
