#include "search/rare/checks.hpp"

#include <fmt/core.h>

#include <cmath>

#include "generators/generator.hpp"
#include "search/shortlist.hpp"
#include "support/words.hpp"

namespace ladders {

void check_rare_generator(std::string_view generator) {
  const std::string_view name = find_generator(generator).name;
  if (name == "uniform" || name == "leetcode") return;
  throw InputError(fmt::format(
      "rare takes uniform and leetcode, whose distributions are known, and not {}", name));
}

void check_rare_request(const RareRequest& request) {
  check_rare_generator(request.recipe.generator);
  if (!std::isfinite(request.value)) throw InputError("the value must be within ±1e308");
  if (!(request.precision > 0 && request.precision <= 1)) {
    throw InputError("--precision must be above 0% and at most 100%");
  }
  if (request.count == 0 || request.count > most_unlike_designs) {
    throw InputError(fmt::format("rare gives from 1 to {}", counted(most_unlike_designs, "board")));
  }
  if (request.steps && *request.steps < 1000) throw InputError("--steps must be at least 1,000");
  if (request.recipe.squares > 10'000) throw InputError("rare takes up to 10,000 squares");
}

}  // namespace ladders
