#include "tools/options/recipe_options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generators/generator.hpp"

namespace ladders::cli {
namespace {

std::vector<Option> parameter_options() {
  std::vector<Option> options;
  for (const GeneratorKind& kind : generator_kinds()) {
    for (const GeneratorParameter& parameter : kind.parameters) {
      const auto is_it = [&](const Option& option) { return option.name == parameter.name; };
      if (std::any_of(options.begin(), options.end(), is_it)) continue;
      options.push_back({std::string(parameter.name), std::string(parameter.value_name),
                         std::string(parameter.help)});
    }
  }
  return options;
}

}  // namespace

OptionGroup recipe_options() {
  OptionGroup group = {
      "Recipe (sizes, parameters, seed and rules take lists and ranges: 8,10,12 or 0%..20%:2%)",
      {{"size", "n", "boards of n×n squares"},
       {"squares", "N", "boards of N squares"},
       {"count", "K", "how many boards, for each combination"},
       {"skip", "I", "start at board I of the recipe (default 0)"},
       {"generator", "G",
        fmt::format("one of {} (default uniform); 'ladders generate --list' describes them",
                    names_in(generator_kinds()))}}};
  for (Option& option : parameter_options()) group.options.push_back(std::move(option));
  group.options.push_back({"seed", "S", "the same seed always gives the same boards (default 0)"});
  return group;
}

bool names_recipe(const Arguments& arguments) {
  for (const Option& option : recipe_options().options) {
    if (!arguments.has(option.name)) continue;
    if (arguments.operands.empty()) return true;
    if (option.name == "size" || option.name == "squares") continue;
    throw InputError(
        fmt::format("--{} belongs to a recipe, but '{}' names a file; give one or the other",
                    option.name, arguments.operands.front()));
  }
  return false;
}

Sweep sweep_from(const Arguments& arguments) {
  Sweep sweep;
  for (const std::string& name : sweep_option_names()) {
    if (const auto text = arguments.text(name)) sweep.set(name, *text);
  }
  return sweep;
}

std::vector<Cell> cells_from(const Arguments& arguments,
                             std::optional<std::uint64_t> default_count) {
  return make_cells(sweep_from(arguments), default_count);
}

void tell_impossible(const std::vector<Cell>& cells) {
  for (const Cell& cell : cells) {
    if (!cell.impossible.empty()) tell(skipping_text(cell));
  }
}

}  // namespace ladders::cli
