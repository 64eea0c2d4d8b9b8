// The golden hashes with no test framework, for check_with_clang.sh.
#include <cinttypes>
#include <cstdio>

#include "solvers/vector_target.hpp"
#include "tests/generators/golden_hashes.hpp"

int main() {
  using namespace ladders;
  int wrong = 0;
  for (const std::string& target : vector_targets()) {
    force_vector_target(target);
    for (const test::Golden& golden : test::golden_recipes()) {
      for (const test::Means means : {test::Means::scalar, test::Means::fastest}) {
        const std::uint64_t hash = test::hash_of(golden, means);
        if (hash == golden.hash) continue;
        ++wrong;
        std::printf("%s: 0x%016" PRIX64 " instead of 0x%016" PRIX64 "\n",
                    golden.recipe.generator.c_str(), hash, golden.hash);
      }
    }
    std::printf("%s: %zu recipes checked\n", target.c_str(), test::golden_recipes().size());
  }
  return wrong == 0 ? 0 : 1;
}
