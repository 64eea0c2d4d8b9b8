#include "analysis/lengths/turn_walk.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "analysis/chain/chances.hpp"
#include "analysis/progress.hpp"

namespace ladders {
namespace {

double sum_of(const std::vector<double>& chances) {
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

}  // namespace

TurnWalk::TurnWalk(const Chain& chain)
    : chain_(chain), roll_chances_(roll_chances(chain.die())), now_(chain.goal() + 1) {
  if (chain.is_in_play(chain.start())) now_[chain.start()] = 1;
}

double TurnWalk::step(std::uint64_t most_work) {
  const std::span<const Roll> rolls = chain_.die().rolls();
  const RollSet& again = chain_.board().rules->again;
  std::vector<double> rolling = std::exchange(now_, std::vector<double>(now_.size()));
  std::vector<double> rolling_again(now_.size());
  double ending = 0;
  // A turn has no longest run of rolls, so it is followed until what is left cannot show.
  for (double left = sum_of(rolling);
       left > std::max(1e-30 * sum_of(now_), 1e-300) && work_ <= most_work;
       left = sum_of(rolling)) {
    ThreadControls::report("following the game turn by turn");
    for (std::size_t i = 0; i < rolls.size(); ++i) {
      std::vector<double>& next = again.contains(rolls[i]) ? rolling_again : now_;
      for (Square from = 0; from < chain_.goal(); ++from) {
        if (rolling[from] == 0) continue;
        const Square to = chain_.move(from, rolls[i]).to;
        if (chain_.is_in_play(to)) next[to] += roll_chances_[i] * rolling[from];
        if (to == chain_.goal()) ending += roll_chances_[i] * rolling[from];
      }
    }
    rolling.swap(rolling_again);
    std::fill(rolling_again.begin(), rolling_again.end(), 0);
    work_ += 8 * (now_.size() + 8) * rolls.size();
  }
  return ending;
}

}  // namespace ladders
