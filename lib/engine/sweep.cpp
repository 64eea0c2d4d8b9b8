#include "engine/sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "board/rule_settings.hpp"
#include "engine/own_metrics.hpp"
#include "engine/value_lists.hpp"
#include "generators/generator.hpp"
#include "support/numbers.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// Its commas belong to its one value.
bool is_never_swept(std::string_view option) {
  return is_rule_name(option) && !find_rule(option).can_be_swept();
}

std::vector<std::string> list_option_names() {
  std::vector<std::string> names = {"generator", "count", "skip", "size", "squares"};
  for (const GeneratorKind& kind : generator_kinds()) {
    for (const GeneratorParameter& parameter : kind.parameters) {
      if (std::count(names.begin(), names.end(), parameter.name) == 0) {
        names.emplace_back(parameter.name);
      }
    }
  }
  names.emplace_back("seed");
  for (const Rule& rule : all_rules()) names.emplace_back(rule.name);
  return names;
}

// A rule is set together with the `fixed` ones, which it may contradict.
void set_value(Recipe& recipe, const std::string& option, const std::string& value,
               RuleSettings fixed) {
  if (option == "size") {
    const auto side = static_cast<Square>(parse_count(value, "--size", 1, 4096));
    recipe.squares = side * side;
  } else if (option == "squares") {
    recipe.squares = static_cast<Square>(parse_count(value, "--squares", 1, max_squares));
  } else if (option == "seed") {
    recipe.seed = parse_count(value, "--seed");
  } else if (is_rule_name(option)) {
    fixed.set(option, value);
    recipe.rules = fixed.applied_to(recipe.rules);
  } else {
    recipe.parameters[option] = value;
  }
}

// The recipe of each cell of a sweep.
class SweepRecipes {
 public:
  explicit SweepRecipes(Sweep sweep) : sweep_(std::move(sweep)) {
    if (sweep_.axes.contains("size") && sweep_.axes.contains("squares")) {
      throw InputError("give --size or --squares, not both");
    }
    for (const auto& [option, axis] : sweep_.axes) {
      if (is_never_swept(option)) fixed_.set(option, axis.text);
    }
  }

  Recipe of(std::size_t cell) const {
    Recipe recipe = {.generator = sweep_.generator, .rules = fixed_.applied_to({})};
    for (const auto& [option, value] : sweep_.values_of(cell)) {
      if (!is_never_swept(option)) set_value(recipe, option, value, fixed_);
    }
    return recipe;
  }

 private:
  Sweep sweep_;
  RuleSettings fixed_;
};

// A thread works through a block of one cell at a time, so it keeps the last that it made.
std::shared_ptr<const Generator> generator_for(const std::shared_ptr<const SweepRecipes>& recipes,
                                               std::size_t cell) {
  thread_local std::weak_ptr<const SweepRecipes> last_recipes;
  thread_local std::size_t last_cell = 0;
  thread_local std::shared_ptr<const Generator> generator;
  if (last_cell == cell && last_recipes.lock() == recipes) return generator;
  generator = make_generator(recipes->of(cell));
  last_recipes = recipes;
  last_cell = cell;
  return generator;
}

template <class GetGenerator>
void fill_from(Cell& cell, const GetGenerator& get) {
  cell.fill = [get](std::uint64_t first, std::size_t boards, BoardBatch& batch) {
    get()->add_boards(first, boards, batch);
  };
  cell.fill_plainly = [get](std::uint64_t first, std::size_t boards, BoardBatch& batch) {
    for (std::size_t i = 0; i < boards; ++i) get()->add_board(first + i, batch);
  };
}

void set_count(Cell& cell, std::optional<std::uint64_t> count) {
  if (!count) throw InputError("say how many boards: --count 1M, for example");
  if (*count > UINT64_MAX - cell.first) {
    throw InputError("--skip and --count together must stay below 2^64");
  }
  cell.count = *count;
}

// With no boards yet.
std::vector<Cell> cells_of(const Sweep& sweep, const SweepRecipes& recipes) {
  std::vector<Cell> cells(sweep.cell_count());
  for (std::size_t number = 0; number < cells.size(); ++number) {
    cells[number].number = number;
    cells[number].recipe = recipes.of(number);
    cells[number].swept = sweep.swept_values_of(number);
  }
  return cells;
}

// Throws ImpossibleRecipe, and then leaves the cell with no boards.
void give_boards(Cell& cell, const Sweep& sweep, std::optional<std::uint64_t> default_count) {
  std::shared_ptr<const Generator> generator = make_generator(cell.recipe);
  const Generator::Facts facts = generator->facts();
  cell.recipe.parameters = facts.parameters;
  cell.first = sweep.skip;
  std::optional<std::uint64_t> count = sweep.count ? sweep.count : default_count;
  if (const auto family = facts.family_size) {
    if (cell.first >= *family) {
      throw ImpossibleRecipe(fmt::format("--skip {} is past the end of a family of {}", cell.first,
                                         counted(*family, "board")));
    }
    count = std::min(sweep.count.value_or(*family), *family - cell.first);
    cell.whole_family = *count == *family;
  }
  set_count(cell, count);
  cell.largest_squares = facts.largest_squares;
  cell.typical_jumps = facts.typical_jumps;
  fill_from(cell, [generator] { return generator; });
}

}  // namespace

void Sweep::set(std::string_view option, std::string_view text) {
  const std::vector<std::string>& names = sweep_option_names();
  if (std::count(names.begin(), names.end(), option) == 0) {
    if (!generator_is_own) reject_unknown("option", option, names);
    std::string word(option);
    std::replace(word.begin(), word.end(), '-', '_');
    check_plain_name("parameter", word);
  }
  const std::string flag = fmt::format("--{}", option);
  if (option == "generator") {
    generator = text;
  } else if (option == "count") {
    count = parse_count(text, flag, 1);
  } else if (option == "skip") {
    skip = parse_count(text, flag);
  } else {
    axes[std::string(option)] = {std::string(text), is_never_swept(option)
                                                        ? std::vector{std::string(text)}
                                                        : expand_list(text, flag)};
  }
}

std::map<std::string, std::string> Sweep::options() const {
  std::map<std::string, std::string> texts;
  for (const auto& [option, axis] : axes) texts[option] = axis.text;
  if (generator != Sweep().generator) texts["generator"] = generator;
  if (count) texts["count"] = std::to_string(*count);
  if (skip != 0) texts["skip"] = std::to_string(skip);
  return texts;
}

std::size_t Sweep::cell_count() const {
  std::size_t cells = 1;
  for (const auto& [option, axis] : axes) {
    cells *= axis.values.size();
    if (cells > max_cells) {
      throw InputError("the sweep is past the limit of " + counted(max_cells, "cell"));
    }
  }
  return cells;
}

OptionValues Sweep::values_of(std::size_t cell) const {
  OptionValues chosen;
  chosen.reserve(axes.size());
  std::size_t cells_a_value = cell_count();
  const auto choose = [&](const std::string& option, const Axis& axis) {
    cells_a_value /= axis.values.size();
    chosen.emplace_back(option, axis.values[cell / cells_a_value % axis.values.size()]);
  };
  const std::vector<std::string>& names = sweep_option_names();
  for (const std::string& option : names) {
    if (generator_is_own && option == "seed") {  // Its parameters stand where ours do.
      for (const auto& [name, axis] : axes) {
        if (std::count(names.begin(), names.end(), name) == 0) choose(name, axis);
      }
    }
    if (const auto axis = axes.find(option); axis != axes.end()) choose(option, axis->second);
  }
  return chosen;
}

OptionValues Sweep::swept_values_of(std::size_t cell) const {
  OptionValues swept = values_of(cell);
  std::erase_if(swept, [&](const auto& one) { return axes.at(one.first).values.size() == 1; });
  swept.shrink_to_fit();
  return swept;
}

const std::vector<std::string>& sweep_option_names() {
  static const std::vector<std::string> names = list_option_names();
  return names;
}

std::vector<Cell> make_cells(const Sweep& sweep, std::optional<std::uint64_t> default_count) {
  // A generator can hold tables the size of its board, too much for each cell of a large sweep.
  constexpr std::size_t most_kept_generators = 128;
  const auto recipes = std::make_shared<const SweepRecipes>(sweep);
  std::vector<Cell> cells = cells_of(sweep, *recipes);
  bool any_possible = false;
  for (Cell& cell : cells) {
    try {
      give_boards(cell, sweep, default_count);
      if (cells.size() > most_kept_generators) {
        fill_from(cell, [recipes, number = cell.number] { return generator_for(recipes, number); });
      }
      any_possible = true;
    } catch (const ImpossibleRecipe& error) {
      cell.impossible = error.what();
    }
  }
  if (!any_possible) {
    throw InputError((cells.size() > 1 ? "no cell of the sweep is possible. The first: " : "") +
                     cells.front().impossible);
  }
  return cells;
}

std::vector<Cell> make_own_cells(const Sweep& sweep, const OwnGenerator& generator) {
  check_plain_name("generator", sweep.generator);
  for (const GeneratorKind& kind : generator_kinds()) {
    if (kind.name != sweep.generator) continue;
    throw InputError(fmt::format("'{}' cannot name a new generator: the name is taken", kind.name));
  }
  std::vector<Cell> cells = cells_of(sweep, SweepRecipes(sweep));
  for (Cell& cell : cells) {
    std::map<std::string, std::string> parameters;
    RuleSettings rules;
    for (const auto& [option, value] : sweep.values_of(cell.number)) {
      if (is_rule_name(option)) {
        rules.set(option, value);
      } else {
        parameters[option] = value;
      }
    }
    cell.first = sweep.skip;
    set_count(cell, sweep.count);
    cell.fill_plainly =
        cell.fill = [=](std::uint64_t first, std::size_t boards, BoardBatch& batch) {
          generator(first, boards, parameters, rules, batch);
        };
    BoardBatch sample;
    cell.fill(cell.first, 1, sample);
    cell.largest_squares = sample.boards().front().squares;
    cell.typical_jumps = sample.boards().front().jumps.size();
  }
  return cells;
}

Cell make_cell(const Recipe& recipe, std::uint64_t first, std::uint64_t count) {
  Cell cell;
  cell.recipe = recipe;
  give_boards(cell, {.skip = first, .count = count}, {});
  return cell;
}

}  // namespace ladders
