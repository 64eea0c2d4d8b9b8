// Boards that are hard for solvers, each tagged with its pattern.
#include <fmt/core.h>

#include "generators/generator.hpp"
#include "generators/patterns.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::uint32_t adversarial_purpose = 3;

struct Pattern {
  std::string_view name;
  Square least_squares;
  void (*draw)(Sketch&);
};

constexpr Pattern every_pattern = {"all", 1, nullptr};
constexpr Pattern patterns[] = {every_pattern,
                                {"deep", 1, draw_deep},
                                {"wide", 15, draw_wide},
                                {"walls", 8, draw_walls},
                                {"traps", 10, draw_traps},
                                {"unsolvable", 8, draw_unsolvable},
                                {"maze", 22, draw_maze}};

const Pattern& pattern_of(const Recipe& recipe) {
  const auto given = recipe.parameters.find("pattern");
  if (given == recipe.parameters.end()) return every_pattern;
  const Pattern& pattern = find_by_name(patterns, "pattern", given->second);
  if (recipe.squares < pattern.least_squares) {
    throw ImpossibleRecipe(fmt::format("the pattern {} needs {} squares or more, not {}",
                                       pattern.name, pattern.least_squares, recipe.squares));
  }
  return pattern;
}

class Adversarial : public Generator {
 public:
  explicit Adversarial(const Recipe& recipe) : recipe_(recipe), asked_(pattern_of(recipe)) {
    for (const Pattern& pattern : patterns) {
      const bool is_asked = asked_.draw == nullptr || asked_.draw == pattern.draw;
      if (is_asked && pattern.draw != nullptr && pattern.least_squares <= recipe.squares) {
        turns_.push_back(&pattern);
      }
    }
  }

  Facts facts() const override {
    return {{{"pattern", std::string(asked_.name)}}, recipe_.squares, recipe_.squares};
  }

  void add_board(std::uint64_t index, BoardBatch& batch) const override {
    const Pattern& pattern = *turns_[index % turns_.size()];
    RandomStream random(recipe_.seed, adversarial_purpose, index);
    Sketch sketch(recipe_.squares, random);
    pattern.draw(sketch);
    if (recipe_.rules.chains == Chains::follow) {
      batch.add(recipe_.squares, sketch.jumps, recipe_.rules);
    } else {
      batch.add({recipe_.squares, 0, sketch.jumps, &recipe_.rules});
    }
    batch.label_last({.tag = std::string(pattern.name)});
  }

 private:
  Recipe recipe_;
  const Pattern& asked_;
  std::vector<const Pattern*> turns_;
};

}  // namespace

GeneratorKind adversarial_kind() {
  return {
      .name = "adversarial",
      .description =
          "hard for solvers, at any size: deep searches, wide frontiers, walls of snakes, traps, "
          "unsolvable boards, and mazes whose only way through takes a snake",
      .parameters =
          {{"pattern", "NAME",
            "adversarial: deep, wide, walls, traps, unsolvable or maze (default all: each that "
            "fits, in turn)"}},
      .purpose = adversarial_purpose,
      .fingerprint = 0x6707BA38E4036300,
      .make = construct<Adversarial>};
}

}  // namespace ladders
