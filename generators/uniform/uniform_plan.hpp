// How `uniform` turns random words into a board. spec/generators.md specifies it.
#pragma once

#include <cstdint>
#include <vector>

#include "generators/jump_counts.hpp"

namespace ladders {

// The ends of the jumps are the first places of a Fisher-Yates shuffle of the squares 2..N-1.
// Step i swaps place i with place i + (a draw below pool - i). One word gives several draws.
struct UniformPlan {
  static constexpr std::uint32_t purpose = 0;
  static constexpr Square lowest_end = 2;

  UniformPlan(std::uint64_t seed, Square squares, JumpCounts counts);

  // Ends 2k and 2k + 1 make jump k, and the ladders come first.
  Jump jump(std::uint32_t k, std::uint32_t place_a, std::uint32_t place_b) const {
    // Masks, not branches: which end is the lower is a coin toss.
    const std::uint32_t swap =
        (place_a ^ place_b) & -std::uint32_t{(place_a < place_b) != (k < ladders)};
    return {(place_a ^ swap) + lowest_end, (place_b ^ swap) + lowest_end};
  }

  std::uint64_t seed;
  std::uint32_t pool;  // Squares to choose from.
  std::uint32_t ladders;
  std::uint32_t draws;  // Two a jump.
  std::uint32_t draws_per_word = 1;
};

// Several draws from one word, by Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer
// Generation". partners[i] becomes the place that step i swaps with, from `step` on. Returns the
// next step to draw for, which is `step` again if the word is rejected.
std::uint32_t draw_partners(const UniformPlan& plan, std::uint32_t step, std::uint32_t word,
                            std::uint32_t* partners);

// The plain way, which the vector code must match. Writes plan.draws / 2 jumps.
void make_uniform_board(const UniformPlan& plan, std::uint64_t index, Jump* jumps);

}  // namespace ladders
