#include "analysis/means/iteration.hpp"

#include <algorithm>

#include "analysis/chain/chances.hpp"
#include "analysis/progress.hpp"

namespace ladders {

void Iteration::solve(const BoardView& board, const SquareSet& in_play) {
  left_.clear();
  own_chain_.assign(board, in_play);
  prepare(own_chain_, roll_chances(own_chain_.die()));
  refinement_.reset(own_chain_, [](Square) { return 1.0; });
  if (!refine([] { return tolerance; })) return;
  for (Square square = 0; square <= board.squares; ++square) {
    left_.push_back(refinement_.total(square).high);
  }
}

bool Iteration::refine(const std::function<double()>& allowed) {
  constexpr int most_rounds = 10;
  for (int round = 0; refinement_.largest_residual() > allowed(); ++round) {
    if (round == most_rounds) return false;
    const bool has_helped =
        refinement_.correct(estimate_totals(refinement_.residuals(), allowed()));
    if (!has_helped) return refinement_.largest_residual() <= allowed();
  }
  return true;
}

std::span<const double> Iteration::estimate_totals(std::span<const double> rewards, double enough) {
  const auto reward = [rewards](Square square) { return rewards[square]; };
  const auto read_hubs = [&](std::span<double> at_hubs) {
    const std::span<const double> values = square_values();
    std::transform(chain().hubs().begin(), chain().hubs().end(), at_hubs.begin(),
                   [&](Square hub) { return values[hub]; });
  };
  const auto multiply = [&](std::span<const double> at_hubs, std::span<double> product) {
    ThreadControls::report("iterating");
    std::copy(at_hubs.begin(), at_hubs.end(), hub_values().begin());
    sweep_down([](Square) { return 0.0; });
    read_hubs(product);
  };
  std::vector<double> at_hubs(chain().hubs().size());
  clear_values();
  sweep_down(reward);
  read_hubs(at_hubs);
  gmres_.solve(multiply, at_hubs, enough);
  std::copy(at_hubs.begin(), at_hubs.end(), hub_values().begin());
  sweep_down(reward);
  return square_values();
}

}  // namespace ladders
