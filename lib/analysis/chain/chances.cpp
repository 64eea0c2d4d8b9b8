#include "analysis/chain/chances.hpp"

#include <algorithm>

namespace ladders {

std::vector<double> roll_chances(const Die& die) {
  std::vector<double> chances;
  chances.reserve(die.rolls().size());
  double rest = 1;
  double rounding = 0;
  for (const Roll roll : die.rolls()) {
    const double chance = chances.emplace_back(die.probability(roll));
    // Knuth's two-sum: `rounding` gathers exactly what each subtraction drops.
    const double next = rest - chance;
    const double subtracted = rest - next;
    rounding += (rest - (next + subtracted)) + (subtracted - chance);
    rest = next;
  }
  *std::max_element(chances.begin(), chances.end()) += rest + rounding;
  return chances;
}

}  // namespace ladders
