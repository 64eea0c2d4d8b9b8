#include "analysis/lengths/lengths.hpp"

#include <bit>
#include <numeric>

#include "analysis/lengths/turn_walk.hpp"

namespace ladders {
namespace {

constexpr std::uint64_t most_steps = 1 << 22;
constexpr std::uint64_t most_length_work = 20'000'000'000;

template <class AnyWalk, class Step>
std::optional<Lengths> follow(Game& game, const AnyWalk& walk, const Step& step,
                              const RollSet& again) {
  Lengths lengths;
  lengths.finish_chance = game.finish_probability().approximate();
  if (lengths.finish_chance < 1e-200) return std::nullopt;
  lengths.ends_at.push_back(game.starts_finished() ? 1 : 0);
  for (std::uint64_t steps = 1; steps <= most_steps; ++steps) {
    lengths.ends_at.push_back(step());
    if (walk.work() > most_length_work) break;
    // Eight times for each doubling of the steps.
    if (steps % std::max<std::uint64_t>(16, std::bit_floor(steps) / 8) != 0) continue;
    const Tail& tail = lengths.tail = fit_tail(game.expectations(), walk.chances(), again);
    if (tail.error < 1e-12 * tail.finishing || tail.in_play < 1e-15 * lengths.finish_chance) {
      return lengths;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::size_t> Lengths::mode() const {
  const double peak = *std::max_element(ends_at.begin(), ends_at.end());
  const double best_later = (tail.finishing / tail.mean_moves).approximate() + 2 * tail.error;
  if (peak <= best_later) return std::nullopt;
  const auto ties = [&](double chance) { return chance >= peak * (1 - 1e-14); };
  return std::find_if(ends_at.begin(), ends_at.end(), ties) - ends_at.begin();
}

double Lengths::ended_within(const Wide& moves) const {
  const Wide listed = static_cast<double>(ends_at.size() - 1);
  const auto last = static_cast<std::ptrdiff_t>(std::min(moves, listed).approximate());
  return std::accumulate(ends_at.begin(), ends_at.begin() + last + 1, 0.0) +
         (moves > listed ? tail.gain_after(moves - listed) : 0);
}

Wide Lengths::moves_for_share(double share) const {
  double wanted = share * finish_chance;
  for (std::size_t moves = 0; moves < ends_at.size(); ++moves) {
    wanted -= ends_at[moves];
    if (wanted <= 0) return static_cast<double>(moves);
  }
  return static_cast<double>(ends_at.size()) + tail.moves_to_gain(wanted);
}

std::optional<Lengths> find_lengths(Game& game) {
  Walk walk;
  walk.reset(game.board(), 1e-30 * game.finish_probability().approximate());
  return follow(game, walk, [&] { return walk.step(); }, {});
}

std::optional<Lengths> find_lengths_in_turns(Game& game) {
  TurnWalk walk(game.expectations().chain());
  return follow(
      game, walk, [&] { return walk.step(most_length_work); }, game.board().rules->again);
}

}  // namespace ladders
