#include "search/space.hpp"

#include <fmt/core.h>

#include "generators/classic/classic_shape.hpp"
#include "generators/generator.hpp"

namespace ladders {

std::string starting_generator(std::string_view generator) {
  const std::string_view name = find_generator(generator).name;
  if (name == "uniform" || name == "classic") return std::string(name);
  // It lists the same boards, but in order, and only for a small family.
  if (name == "exhaustive") return "uniform";
  throw InputError(fmt::format(
      "search keeps to the shape of uniform or classic boards, not of {}; to pick among that "
      "generator's boards, use generate --where",
      name));
}

SearchSpace space_of(Recipe recipe) {
  recipe.generator = starting_generator(recipe.generator);
  const std::shared_ptr<const Generator> generator = make_generator(recipe);
  const FillBatch fill = [generator](std::uint64_t first, std::size_t count, BoardBatch& batch) {
    generator->add_boards(first, count, batch);
  };
  if (recipe.generator != "classic") return {fill, recipe.squares - 1};
  return {fill, recipe.squares, [shape = ClassicShape(recipe)](std::span<const Jump> jumps) {
            return shape.allows(jumps);
          }};
}

SearchSpace space_of(const SearchOrigin& origin) {
  const FillBatch fill = [&origin](std::uint64_t /*first*/, std::size_t count, BoardBatch& batch) {
    for (std::size_t i = 0; i < count; ++i) batch.add(origin.board);
  };
  return {fill, origin.board.squares() - 1, {}, &origin};
}

}  // namespace ladders
