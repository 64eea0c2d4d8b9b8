#include "search/rare/replica.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>

#include "engine/solving.hpp"

namespace ladders {
namespace {

// NaN if the board has none.
double plain_figure(const Column& column, std::size_t row) {
  const double quick =
      column.holds_integers() ? static_cast<double>(column.integers()[row]) : column.reals()[row];
  if (quick >= 0 && std::isfinite(quick)) return quick;
  const Value value = column[row];
  return value.is_measured() ? value.approximate() : std::numeric_limits<double>::quiet_NaN();
}

bool is_level_with(const Replica::Standing& a, const Replica::Standing& b) {
  return a.height == b.height && a.promise == b.promise;
}

}  // namespace

void Particle::assign(std::span<const Jump> drawn, const SplittingPlan& plan) {
  if (plan.jump_chance) {
    loose_.assign(drawn.begin(), drawn.end());
  } else {
    layout_.assign(drawn, plan.recipe.squares - 1);
  }
}

bool Particle::change(const SplittingPlan& plan, SearchRandom& random) {
  if (!plan.jump_chance) return layout_.change_evenly(random);
  const Square squares = plan.recipe.squares;
  if (squares < 3) return false;
  const Square from = 2 + below(random, squares - 2);
  const Square other = random() < *plan.jump_chance ? 1 + below(random, squares - 1) : 0;
  const Square to = other < from ? other : other + 1;
  replaced_ = {from, set_end(from, to)};
  return replaced_.to != to;
}

void Particle::undo() {
  if (replaced_.from == 0) return layout_.undo();
  set_end(replaced_.from, replaced_.to);
}

// Returns the end that the square had. 0 stands for no jump.
Square Particle::set_end(Square from, Square to) {
  const auto place = std::find_if(loose_.begin(), loose_.end(),
                                  [&](const Jump& jump) { return jump.from == from; });
  const Square was = place == loose_.end() ? 0 : place->to;
  if (was != 0) loose_.erase(place);
  if (to != 0) loose_.push_back({from, to});
  return was;
}

Replica::Replica(const SplittingPlan& plan, std::uint64_t number)
    : plan_(&plan),
      number_(number),
      random_(seeded_random(plan.recipe.seed, static_cast<std::uint32_t>(number))),
      answers_(make_answers(plan.metrics)) {}

std::uint64_t Replica::advance(EarlyEnd& end) {
  if (particles_.empty()) return draw(end);
  split();
  for (std::uint64_t steps = 0; steps < steps_a_stage; ++steps) {
    if (!step(end)) return steps * plan_->boards;
  }
  draw_luck_and_find_median();
  return steps_a_stage * plan_->boards;
}

void Replica::estimate(std::span<const double> heights) {
  constexpr int patience = 40;
  const bool gives_up = stages_without_gain_ >= patience || weight_ < 1e-290;
  while (is_mixed_ && shares_.size() < heights.size()) {
    const double height = heights[shares_.size()];
    if (height > median_.height && !gives_up) return;
    shares_.push_back(share_now(height));
  }
}

double Replica::share_now(double height) const {
  const auto reaching = std::count_if(standings_.begin(), standings_.end(),
                                      [&](const Standing& one) { return one.height >= height; });
  return weight_ * static_cast<double>(reaching) / static_cast<double>(plan_->boards);
}

std::uint64_t Replica::draw(EarlyEnd& end) {
  if (end.has_come()) return 0;
  BoardBatch batch;
  plan_->generator.add_boards(number_ * plan_->boards, plan_->boards, batch);
  if (!solve(batch.boards(), end)) return solved_.size();
  for (const BoardView& drawn : batch.boards()) {
    particles_.emplace_back().assign(drawn.jumps, *plan_);
  }
  standings_ = solved_;
  draw_luck_and_find_median();
  return plan_->boards;
}

void Replica::split() {
  is_mixed_ = false;
  stages_without_gain_ = cut_ && is_level_with(*cut_, median_) ? stages_without_gain_ + 1 : 0;
  cut_ = median_;
  std::vector<std::size_t> kept;
  for (std::size_t i = 0; i < standings_.size(); ++i) {
    if (standings_[i] > median_) kept.push_back(i);
  }
  weight_ *= static_cast<double>(kept.size()) / static_cast<double>(standings_.size());
  for (std::size_t i = 0, copies = 0; i < standings_.size() && !kept.empty(); ++i) {
    if (standings_[i] > median_) continue;
    const std::size_t model = kept[copies++ % kept.size()];
    particles_[i] = particles_[model];
    standings_[i] = standings_[model];
  }
}

bool Replica::step(EarlyEnd& end) {
  changed_.clear();
  boards_.clear();
  for (std::size_t i = 0; i < particles_.size(); ++i) {
    if (!particles_[i].change(*plan_, random_)) continue;
    changed_.push_back(i);
    boards_.push_back(board(i));
  }
  const bool is_solved = solve(boards_, end);
  for (std::size_t row = 0; row < changed_.size(); ++row) {
    const std::size_t i = changed_[row];
    if (is_solved) solved_[row].luck = standings_[i].luck;
    if (is_solved && solved_[row] > cut_) {
      standings_[i] = solved_[row];
    } else {
      particles_[i].undo();
    }
  }
  return is_solved;
}

// A board takes from nanoseconds to seconds, so slices are sized to ask for the end often enough.
bool Replica::solve(std::span<const BoardView> boards, EarlyEnd& end) {
  using namespace std::chrono_literals;
  solved_.clear();
  while (!boards.empty()) {
    if (end.has_come()) return false;
    const auto slice = boards.first(std::min(boards_a_slice_, boards.size()));
    const auto began = std::chrono::steady_clock::now();
    solve_boards(slice, answers_);
    const auto spent = std::chrono::steady_clock::now() - began;
    if (spent < 10ms) boards_a_slice_ = std::min(2 * boards_a_slice_, plan_->boards);
    if (spent > 100ms) boards_a_slice_ = (boards_a_slice_ + 1) / 2;
    for (std::size_t row = 0; row < slice.size(); ++row) solved_.push_back(standing_of(row));
    boards = boards.subspan(slice.size());
  }
  return true;
}

Replica::Standing Replica::standing_of(std::size_t row) const {
  const double figure = plain_figure(answers_[0], row);
  if (std::isnan(figure)) return {-std::numeric_limits<double>::infinity(), 0, 0};
  const double paths = answers_.size() > 1 ? plain_figure(answers_[1], row) : 0;
  return {plan_->sign * figure, std::isnan(paths) ? 0 : -plan_->sign * paths, 0};
}

// Luck rises towards 0, where doubles do not run out of digits.
void Replica::draw_luck_and_find_median() {
  for (Standing& standing : standings_) {
    const double worst = cut_ && is_level_with(standing, *cut_) ? cut_->luck : -1;
    standing.luck = worst * (static_cast<double>(random_()) + 0.5) * 0x1p-32;
  }
  std::vector<Standing> ranked = standings_;
  const auto middle = ranked.begin() + std::ssize(ranked) / 2 - 1;
  std::nth_element(ranked.begin(), middle, ranked.end());
  median_ = *middle;
  is_mixed_ = true;
}

}  // namespace ladders
