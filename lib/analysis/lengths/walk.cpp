#include "analysis/lengths/walk.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/chain/chances.hpp"
#include "analysis/chain/irregular.hpp"
#include "analysis/progress.hpp"
#include "board/destinations.hpp"

namespace ladders {
namespace {

constexpr std::size_t strip_length = 16;  // The landing squares whose sums fit in registers.

}  // namespace

void Walk::reset(const BoardView& board, double negligible) {
  if (die_ != board.rules->die) {
    die_ = board.rules->die;
    rolls_ = die_->rolls();
    roll_chances_ = roll_chances(*die_);
  }
  goal_ = board.squares;
  negligible_ = negligible;
  list_jumps(board);
  list_steps(board);
  margin_ = rolls_.back() + strip_length;
  now_.assign(goal_ + 1 + 2 * margin_, 0);
  next_.assign(now_.size(), 0);
  low_ = high_ = board.rules->start;
  moves_ = work_ = 0;
  ended_ = low_ == goal_ ? 1 : 0;
  now_[margin_ + low_] = 1 - ended_;
}

// In order of squares, so that the order in which they were listed changes no bit of a sum.
void Walk::list_jumps(const BoardView& board) {
  fill_destinations(board, destinations_);
  jumps_.resize(board.jumps.size() + 1);
  std::size_t count = 0;
  for (Square from = 1; from <= board.squares; ++from) {
    jumps_[count] = {from, destinations_[from]};
    count += destinations_[from] != from ? 1 : 0;
  }
  jumps_.resize(count);
  jumping_.resize(count);
}

void Walk::list_steps(const BoardView& board) {
  list_irregular_squares(board, irregular_);
  held_.resize(irregular_.size());
  steps_.clear();
  first_steps_.assign(1, 0);
  for (const Square from : irregular_) {
    for (std::size_t i = 0; i < rolls_.size(); ++i) {
      const Square landing = landing_square(goal_, *board.rules, from, rolls_[i]);
      const Square to = landing == 0 ? from : destinations_[landing];
      if (steps_.size() == first_steps_.back() || steps_.back().to != to) steps_.push_back({to, 0});
      steps_.back().chance += roll_chances_[i];
    }
    first_steps_.push_back(steps_.size());
  }
}

double Walk::step() {
  ThreadControls::report("following the game move by move");
  double* const now = now_.data() + margin_;
  double* const next = next_.data() + margin_;
  const Square low = low_;
  const Square high = high_;
  for (std::size_t i = 0; i < held_.size(); ++i) held_[i] = std::exchange(now[irregular_[i]], 0);
  roll(now, next);
  high_ = std::min(goal_, high + rolls_.back());
  take_jumps(next);
  move_irregular(next);
  const double ending = std::exchange(next[goal_], 0);
  work_ += (high - low + margin_) * (rolls_.size() + 1) + 4 * (high_ - low_ + jumps_.size());
  trim(next);
  std::fill(now + low, now + high + 1, 0);
  now_.swap(next_);
  ++moves_;
  ended_ += ending;
  return ending;
}

void Walk::roll(const double* now, double* next) const {
  for (std::size_t first = low_ + 1; first <= high_ + rolls_.back(); first += strip_length) {
    std::array<double, strip_length> sums{};
    for (std::size_t i = 0; i < rolls_.size(); ++i) {
      const double* const from = now + first - rolls_[i];
      for (std::size_t k = 0; k < strip_length; ++k) sums[k] += roll_chances_[i] * from[k];
    }
    std::copy(sums.begin(), sums.end(), next + first);
  }
}

// All leave before any arrives: a jump that ends on the start of another does not continue.
void Walk::take_jumps(double* next) {
  for (std::size_t i = 0; i < jumps_.size(); ++i) {
    jumping_[i] = std::exchange(next[jumps_[i].from], 0);
  }
  Square low = low_;
  Square high = high_;
  for (std::size_t i = 0; i < jumps_.size(); ++i) {
    const Square to = jumps_[i].to;
    next[to] += jumping_[i];
    const Square occupied = jumping_[i] > 0 ? to : low_;
    low = std::min(low, occupied);
    high = std::max(high, occupied);
  }
  low_ = low;
  high_ = high;
}

void Walk::move_irregular(double* next) {
  for (std::size_t i = 0; i < held_.size(); ++i) {
    if (held_[i] == 0) continue;
    for (std::size_t k = first_steps_[i]; k < first_steps_[i + 1]; ++k) {
      const auto [to, chance] = steps_[k];
      next[to] += chance * held_[i];
      low_ = std::min(low_, to);
      high_ = std::max(high_, to);
    }
    work_ += 2 * (first_steps_[i + 1] - first_steps_[i]);
  }
}

void Walk::trim(double* next) {
  while (low_ < high_ && next[high_] <= negligible_) next[high_--] = 0;
  while (low_ < high_ && next[low_] <= negligible_) next[low_++] = 0;
}

}  // namespace ladders
