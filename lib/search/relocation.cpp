#include "search/relocation.hpp"

#include <algorithm>

namespace ladders {
SearchRandom seeded_random(std::uint64_t seed, std::uint32_t number) {
  std::seed_seq seeds = {static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32),
                         number};
  return SearchRandom(seeds);
}

std::int64_t small_step(SearchRandom& random) {
  const std::int64_t size = 1 + below(random, 2U << below(random, 4));
  return below(random, 2) == 0 ? size : -size;
}

// Each draw has a statement of its own, because compilers order a call's arguments differently.
Relocation draw_relocation(Jump jump, Square last_end, SearchRandom& random) {
  const auto any_square = [&] { return first_end + below(random, last_end - first_end + 1); };
  const auto shifted = [&](Square square, std::int64_t by) {
    return static_cast<Square>(std::clamp<std::int64_t>(square + by, first_end, last_end));
  };
  const Square end = below(random, 2) == 0 ? jump.from : jump.to;
  const Square other_end = jump.from + jump.to - end;
  const std::int64_t step = small_step(random);
  const Square anywhere = any_square();
  switch (below(random, 8)) {
    case 0:
    case 1:
      return {end, other_end, shifted(end, step)};
    case 2:
    case 3:
      return {end, other_end, anywhere};
    case 4:
      return {end, other_end, shifted(end, step), shifted(other_end, step)};
    case 5:
      return {end, other_end, anywhere, shifted(anywhere, std::int64_t{other_end} - end)};
    case 6:
      return {end, other_end, anywhere, shifted(anywhere, step)};
    default:
      return {end, other_end, anywhere, any_square()};
  }
}

}  // namespace ladders
