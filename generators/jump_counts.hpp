// --ladders and --snakes, for every generator that takes them.
#pragma once

#include "generators/generator.hpp"

namespace ladders {

struct JumpCounts {
  std::size_t ladders;
  std::size_t snakes;

  std::size_t total() const { return ladders + snakes; }
  std::map<std::string, std::string> parameters() const;
};

std::vector<GeneratorParameter> jump_count_parameters();

// The recipe's counts, for a generator whose jumps' ends are distinct squares of 2..N-1, or of
// 2..N with `last_square_free`. Throws ImpossibleRecipe if they do not fit.
JumpCounts jump_counts(const Recipe& recipe, bool last_square_free = false);

}  // namespace ladders
