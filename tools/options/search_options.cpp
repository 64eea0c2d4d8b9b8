#include "tools/options/search_options.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "board/rule_table.hpp"
#include "generators/generator.hpp"
#include "support/words.hpp"
#include "tools/options/input_options.hpp"
#include "tools/options/recipe_options.hpp"

namespace ladders::cli {
namespace {

Board search_origin_from(const Arguments& arguments) {
  if (arguments.operands.size() > 1) {
    throw InputError(fmt::format(
        "search starts from one file, so '{}' is unexpected; put --where's condition in quotes",
        arguments.operands[1]));
  }
  Arguments shape = arguments;
  for (const char* option : {"count", "seed"}) shape.options.erase(option);
  names_recipe(shape);  // It refuses the other options of a recipe.
  return single_board_from(arguments);
}

}  // namespace

OptionGroup search_origin_options() {
  OptionGroup group = single_board_options();
  group.title = "From a board of your own";
  std::erase_if(group.options, [](const Option& option) {
    return option.name == "size" || option.name == "squares";  // The recipe's serve.
  });
  group.options.insert(
      group.options.begin(),
      {{"max-changes", "K", "move at most K of its jumps (default: any number)"},
       {"keep", "LIST", "never move the jumps that start on these squares: 80,98", true}});
  return group;
}

OptionGroup search_recipe_options() {
  OptionGroup group = {
      "Recipe",
      {{"size", "n", "boards of n×n squares"},
       {"squares", "N", "boards of N squares"},
       {"count", "K", "how many boards to write (default 1)"},
       {"generator", "G", "whose shape rules to keep: uniform (default) or classic"}}};
  for (const GeneratorParameter& parameter : find_generator("classic").parameters) {
    group.options.push_back({std::string(parameter.name), std::string(parameter.value_name),
                             std::string(parameter.help)});
  }
  group.options.push_back({"seed", "S", "another seed gives another search (default 0)"});
  return group;
}

std::map<std::string, std::string> search_option_texts(const Arguments& arguments) {
  std::map<std::string, std::string> options;
  for (const auto& [name, texts] : arguments.options) {
    options[name] = join(texts, name == "define" ? ";" : ",");  // Few options may be repeated.
  }
  for (const char* of_the_command : {"threads", "output", "join"}) options.erase(of_the_command);
  return options;
}

SearchRequest search_request_from(const Arguments& arguments) {
  std::map<std::string, std::string> options = search_option_texts(arguments);
  if (arguments.operands.empty()) {
    for (const char* option : {"max-changes", "keep", "board", "from"}) {
      if (!arguments.has(option)) continue;
      throw InputError(fmt::format("--{} is for a board of your own: name its file", option));
    }
    return parse_search(std::move(options));
  }
  // The reader takes these, and the rules, which decide whether the file's chains are joined.
  for (const char* of_the_file : {"board", "from", "size", "squares"}) options.erase(of_the_file);
  std::erase_if(options, [](const auto& option) { return is_rule_name(option.first); });
  return parse_search(std::move(options), [&] { return search_origin_from(arguments); });
}

}  // namespace ladders::cli
