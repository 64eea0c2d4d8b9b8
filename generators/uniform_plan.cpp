#include "generators/uniform_plan.hpp"

#include <algorithm>

#include "generators/random_stream.hpp"
#include "generators/uniform_shuffle.hpp"

namespace ladders {

UniformPlan::UniformPlan(std::uint64_t recipe_seed, Square squares, JumpCounts counts)
    : seed(recipe_seed),
      pool(std::max<Square>(squares, 2) - 2),
      ladders(static_cast<std::uint32_t>(counts.ladders)),
      draws(static_cast<std::uint32_t>(2 * counts.total())) {
  // With at most 2^22 outcomes a word, under one word in a thousand is rejected.
  for (std::uint64_t outcomes = std::uint64_t{pool} * pool;
       outcomes <= 1 << 22 && draws_per_word < 4; outcomes *= pool) {
    ++draws_per_word;
  }
}

void make_uniform_board(const UniformPlan& plan, std::uint64_t index, Jump* jumps) {
  thread_local std::vector<std::uint32_t> partners;
  partners.resize(plan.draws);
  RandomStream stream(plan.seed, UniformPlan::purpose, index);
  draw_partners(plan, stream, partners.data());
  shuffle_into_jumps(plan, partners.data(), jumps);
}

}  // namespace ladders
