#include "tools/options/compare_boards.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compare/boards/board_files.hpp"
#include "compare/boards/standard_set.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/recipe_options.hpp"

namespace ladders::cli {
namespace {

using namespace comparing;

ChosenBoards file_boards(const Arguments& arguments) {
  const auto corpus = std::make_shared<Corpus>(read_corpus(
      arguments.operands, read_options_from(arguments), arguments.text("send").value_or("")));
  ChosenBoards chosen = {Corpora{[corpus] { return std::move(*corpus); }},
                         rule_settings_from(arguments).applied_to({})};
  chosen.bad.tell_of(corpus->batch.problems());
  chosen.boards_in_files = corpus->batch.size() + corpus->batch.problems().size();
  return chosen;
}

ChosenBoards recipe_boards(const Arguments& arguments) {
  if (!arguments.has("size") && !arguments.has("squares") && !arguments.has("generator")) {
    throw InputError("say which boards: --size 10, or --generator judge for LeetCode's sizes");
  }
  const std::vector<Cell> cells = cells_from(arguments, default_board_count);
  tell_impossible(cells);
  return {corpora_of(cells, !arguments.has("count")), common_rules(cells)};
}

}  // namespace

ChosenBoards choose_boards(Arguments arguments) {
  if (arguments.has("where")) {
    throw InputError(
        "compare takes no --where. Write the boards that pass with 'ladders generate --where ... "
        "-o FILE', and then 'ladders compare FILE'");
  }
  // A seed alone makes no recipe: it varies the standard set, and how a file's boards are sent.
  auto seed = arguments.options.extract("seed");
  const bool is_recipe = names_recipe(arguments);
  arguments.options.insert(std::move(seed));
  if (!arguments.operands.empty()) return file_boards(arguments);
  for (const Option& option : input_options(false).options) {
    if (arguments.has(option.name)) throw InputError("--" + option.name + " needs a file to read");
  }
  if (is_recipe) return recipe_boards(arguments);
  for (const Option& option : rule_options().options) {
    if (!arguments.has(option.name)) continue;
    throw InputError(fmt::format("--{} needs boards: add a file, or --size 10", option.name));
  }
  return {};
}

Corpora standard_corpora(const Runners& runners, const Options& options) {
  std::vector<const Problem*> forms;
  for (const auto& runner : runners) {
    const Problem* form = runner->problem();
    if (form != nullptr && std::count(forms.begin(), forms.end(), form) == 0) forms.push_back(form);
  }
  return {[forms, options] {
    if (!forms.empty()) return problem_corpus(forms, options.seed);
    return options.is_listing ? listing_corpus(options.seed)
                              : standard_corpus(options.timing, options.seed);
  }};
}

}  // namespace ladders::cli
