// The boards among which a search may look.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "board/batch.hpp"
#include "ladders/recipe.hpp"
#include "search/revision.hpp"

namespace ladders {

// Boards with the size, rules, and numbers of ladders and snakes of the starting boards, whose
// jumps' ends are distinct squares of 2..last_end; or else the revisions of one board.
struct SearchSpace {
  FillBatch fill_starts;  // Any number of boards that lie in the space.
  Square last_end = 0;
  std::function<bool(std::span<const Jump>)> allows = {};  // Further rules of shape, if any.
  const SearchOrigin* origin = nullptr;
};

// The generator of a search's first boards. Throws InputError if it cannot keep this one's shape.
std::string starting_generator(std::string_view generator);
// The boards that have the shape of the recipe's. Throws InputError.
SearchSpace space_of(Recipe recipe);
SearchSpace space_of(const SearchOrigin& origin);  // It must outlive the space.

}  // namespace ladders
