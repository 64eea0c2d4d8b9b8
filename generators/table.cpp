// The table of generators. Help, options and tests all read it.
#include <fmt/core.h>

#include <algorithm>

#include "board/rule_table.hpp"
#include "board/validation.hpp"
#include "generators/generator.hpp"
#include "support/words.hpp"

namespace ladders {

std::span<const GeneratorKind> generator_kinds() {
  static const std::vector<GeneratorKind> table = {
      uniform_kind(),    leetcode_kind(),    classic_kind(),
      exhaustive_kind(), adversarial_kind(), judge_kind(),
  };
  return table;
}

const GeneratorKind& find_generator(std::string_view name) {
  const auto table = generator_kinds();
  return find_by_name(table, "generator", name);
}

std::unique_ptr<Generator> make_generator(const Recipe& recipe) {
  const GeneratorKind& kind = find_generator(recipe.generator);
  for (const auto& given : recipe.parameters) {
    const auto is_given = [&](const GeneratorParameter& own) { return own.name == given.first; };
    if (std::none_of(kind.parameters.begin(), kind.parameters.end(), is_given)) {
      throw InputError(fmt::format("generator {} takes no --{}", kind.name, given.first));
    }
  }
  if (kind.needs_size && recipe.squares == 0) {
    throw InputError("give the size of the boards: --size n for n×n, or --squares N");
  }
  if (!kind.needs_size && recipe.squares != 0) {
    throw InputError(
        fmt::format("generator {} chooses its own sizes; drop --size or --squares", kind.name));
  }
  if (kind.needs_size) checked_squares(recipe.squares);
  if (kind.can_make_loops && recipe.rules.chains == Chains::follow) {
    throw ImpossibleRecipe(fmt::format(
        "generator {} can make loops of jumps, which --chains follow cannot join", kind.name));
  }
  try {
    check_rules(recipe.rules, kind.needs_size ? recipe.squares : kind.least_squares);
  } catch (const InputError& error) {
    throw ImpossibleRecipe(error.what());
  }
  return kind.make(recipe);
}

Board generate(const Recipe& recipe, std::uint64_t index) {
  BoardBatch batch;
  make_generator(recipe)->add_board(index, batch);
  return Board(batch.boards().front());
}

}  // namespace ladders
