#include "generators/uniform_plan.hpp"

#include <algorithm>

#include "generators/random_stream.hpp"
#include "generators/uniform_shuffle.hpp"

namespace ladders {
namespace {

// Several draws from one word, by Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer
// Generation". partners[i] is the place that step i swaps with.
void draw_partners(const UniformPlan& plan, std::uint64_t index, std::uint32_t* partners) {
  RandomStream stream(plan.seed, UniformPlan::purpose, index);
  for (std::uint32_t step = 0; step < plan.draws;) {
    const std::uint32_t end = std::min(step + plan.draws_per_word, plan.draws);
    std::uint32_t rest = stream.word();
    std::uint32_t outcomes = 1;
    for (std::uint32_t i = step; i < end; ++i) {
      const std::uint64_t product = std::uint64_t{rest} * (plan.pool - i);
      partners[i] = i + static_cast<std::uint32_t>(product >> 32);
      rest = static_cast<std::uint32_t>(product);
      outcomes *= plan.pool - i;
    }
    if (rest >= outcomes || rest >= -outcomes % outcomes) step = end;
  }
}

}  // namespace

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
  draw_partners(plan, index, partners.data());
  shuffle_into_jumps(plan, partners.data(), jumps);
}

}  // namespace ladders
