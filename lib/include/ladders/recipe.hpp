// Random boards. Board i is a pure function of the recipe and i: see docs/recipes.md.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "ladders/board.hpp"

namespace ladders {

struct Recipe {
  std::string generator = "uniform";
  Square squares = 0;  // 0 for a generator that chooses its own sizes.
  // Named and written as on the command line: {{"ladders", "9%"}}. The rest take their defaults.
  std::map<std::string, std::string> parameters = {};
  std::uint64_t seed = 0;
  Rules rules = {};
};

// Throws InputError if the recipe is impossible.
Board generate(const Recipe& recipe, std::uint64_t index);

}  // namespace ladders
