#include "generators/uniform/uniform_plan.hpp"

#include <algorithm>

#include "generators/random_stream.hpp"
#include "generators/uniform/uniform_shuffle.hpp"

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

std::uint32_t draw_partners(const UniformPlan& plan, std::uint32_t step, std::uint32_t word,
                            std::uint32_t* partners) {
  const std::uint32_t pool = plan.pool;
  const std::uint32_t end = std::min(step + plan.draws_per_word, plan.draws);
  std::uint32_t outcomes = 1;
  for (std::uint32_t i = step; i < end; ++i) {
    const std::uint64_t product = std::uint64_t{word} * (pool - i);
    partners[i] = i + static_cast<std::uint32_t>(product >> 32);
    word = static_cast<std::uint32_t>(product);
    outcomes *= pool - i;
  }
  return word >= outcomes || word >= -outcomes % outcomes ? end : step;
}

void make_uniform_board(const UniformPlan& plan, std::uint64_t index, Jump* jumps) {
  thread_local std::vector<std::uint32_t> partners;
  partners.resize(plan.draws);
  RandomStream stream(plan.seed, UniformPlan::purpose, index);
  for (std::uint32_t step = 0; step < plan.draws;) {
    step = draw_partners(plan, step, stream.word(), partners.data());
  }
  shuffle_places(plan, partners.data());
  for (std::size_t k = 0; k < plan.draws / 2; ++k)
    jumps[k] = plan.jump(k, partners[2 * k], partners[2 * k + 1]);
}

}  // namespace ladders
