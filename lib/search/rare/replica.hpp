// One estimate of a tail, by adaptive multilevel splitting (Cérou and Guyader, 2007; for ties,
// Walter, arXiv 1507.00919).
//
// The boards are always a sample of the recipe's boards above a cut, and those are a known share of
// all. A stage raises the cut to the median, copies the upper half over the lower, and halves the
// share. Each board then wanders above the cut, so that the copies drift apart.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/answers.hpp"
#include "generators/generator.hpp"
#include "search/ending.hpp"
#include "search/layout.hpp"

namespace ladders {

inline constexpr std::uint64_t steps_a_stage = 20;  // For each board.

struct SplittingPlan {
  const Recipe& recipe;
  const Generator& generator;
  std::optional<std::uint64_t> jump_chance;  // Out of 2^32, if squares are drawn one by one.
  Metrics metrics;                           // The one measured, and any that breaks its ties.
  double sign;                               // A figure times this is a height: more is rarer.
  std::size_t boards;
};

// A board that changes by steps which keep the recipe's distribution.
class Particle {
 public:
  void assign(std::span<const Jump> drawn, const SplittingPlan& plan);
  std::span<const Jump> jumps() const { return loose_.empty() ? layout_.jumps() : loose_; }
  // False if it is sure that nothing changed.
  bool change(const SplittingPlan& plan, SearchRandom& random);
  void undo();

 private:
  Square set_end(Square from, Square to);

  JumpLayout layout_;
  std::vector<Jump> loose_;  // In its place, if jumps may share squares.
  Jump replaced_ = {};       // It ends on 0 if there was none.
};

class Replica {
 public:
  struct Standing {
    double height;   // Minus infinity for a board with no value.
    double promise;  // As in Score.
    double luck;     // Random, in [-1, 0), so that no two boards tie.

    friend auto operator<=>(const Standing&, const Standing&) = default;
  };

  // The plan must outlive it.
  Replica(const SplittingPlan& plan, std::uint64_t number);

  // The first call draws the boards, and each later one is a stage. After one that the end cuts
  // short, only share_now() is of use. Returns the steps made.
  std::uint64_t advance(EarlyEnd& end);
  // Estimates the share at each of these rising heights that is now due.
  void estimate(std::span<const double> heights);

  // From the boards at hand, for a height that is not yet due. It must have drawn them.
  double share_now(double height) const;

  // For the first so many of the heights. They are 0 where it has given up.
  const std::vector<double>& shares() const { return shares_; }
  const std::vector<Standing>& standings() const { return standings_; }
  BoardView board(std::size_t i) const {
    return {plan_->recipe.squares, 0, particles_[i].jumps(), &plan_->recipe.rules};
  }

 private:
  std::uint64_t draw(EarlyEnd& end);
  void split();
  bool step(EarlyEnd& end);
  // Fills solved_, with no luck. False if the end came first.
  bool solve(std::span<const BoardView> boards, EarlyEnd& end);
  Standing standing_of(std::size_t row) const;
  void draw_luck_and_find_median();

  const SplittingPlan* plan_;
  std::uint64_t number_;
  SearchRandom random_;
  std::vector<Particle> particles_;
  std::vector<Standing> standings_;
  std::optional<Standing> cut_;
  Standing median_ = {};
  double weight_ = 1;
  int stages_without_gain_ = 0;
  bool is_mixed_ = false;
  std::vector<double> shares_;

  std::vector<std::size_t> changed_;
  std::vector<BoardView> boards_;
  std::size_t boards_a_slice_ = 1;  // Follows the clock, and changes no answer.
  Answers answers_;
  std::vector<Standing> solved_;
};

}  // namespace ladders
