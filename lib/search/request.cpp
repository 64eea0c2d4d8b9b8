// From the options of a search, as the command line and Python give them, to its request.
#include <fmt/core.h>

#include <utility>

#include "board/rule_settings.hpp"
#include "engine/own_metrics.hpp"
#include "engine/sweep.hpp"
#include "ladders/search.hpp"
#include "search/objective.hpp"
#include "search/shortlist.hpp"
#include "search/space.hpp"
#include "support/numbers.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// Each function removes the options that it reads, so that those left are the recipe's or rules.
using SearchOptions = std::map<std::string, std::string>;

std::optional<std::string> remove_option(SearchOptions& options, const std::string& name) {
  auto entry = options.extract(name);
  return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
}

std::optional<std::uint64_t> remove_count(SearchOptions& options, const std::string& name,
                                          std::uint64_t least = 0,
                                          std::uint64_t most = UINT64_MAX) {
  const std::optional<std::string> text = remove_option(options, name);
  return text ? std::optional(parse_count(*text, "--" + name, least, most)) : std::nullopt;
}

SearchAim parse_aim(SearchOptions& options, const OwnMetrics& own) {
  using Kind = SearchAim::Kind;
  if (options.count("maximize") + options.count("minimize") + options.count("target") != 1) {
    throw InputError("give one aim: --maximize M, --minimize M or --target M=VALUE");
  }
  const auto known = [&](const std::string& name) { return std::string(own.find(name).name); };
  if (const auto name = remove_option(options, "maximize")) return {known(*name), Kind::maximize};
  if (const auto name = remove_option(options, "minimize")) return {known(*name), Kind::minimize};
  const std::string target = remove_option(options, "target").value_or("");
  const std::vector<std::string> sides = split(target, '=');
  if (sides.size() != 2) {
    throw InputError(
        fmt::format("--target '{}': write a metric and its value, like expected_moves=30", target));
  }
  return {known(sides[0]), Kind::target, parse_target(sides[1], is_own_metric(own.find(sides[0])))};
}

Recipe parse_search_recipe(SearchOptions options) {
  if (options.contains("max-changes") || options.contains("keep")) {
    throw InputError("--max-changes and --keep are for a board of your own");
  }
  Sweep sweep;
  sweep.set("generator",
            starting_generator(remove_option(options, "generator").value_or("uniform")));
  for (const auto& [name, text] : options) sweep.set(name, text);
  const std::vector<Cell> cells = make_cells(sweep, 1);
  if (cells.size() > 1) throw InputError("search takes one recipe, not a list or a range");
  return cells.front().recipe;
}

SearchOrigin parse_origin(const Board& board, SearchOptions options) {
  const std::size_t max_changes = remove_count(options, "max-changes").value_or(SIZE_MAX);
  std::vector<Square> keep;
  if (const auto list = remove_option(options, "keep"); list && !list->empty()) {
    for (const std::string& square : split(*list, ',')) {
      keep.push_back(static_cast<Square>(parse_count(square, "--keep", 0, max_squares)));
    }
  }
  RuleSettings rules;
  for (const auto& [name, text] : options) rules.set(name, text);
  return {
      Board(board.squares(), board.jumps(), rules.applied_to(board.rules()), board.view().columns),
      max_changes, std::move(keep)};
}

}  // namespace

SearchRequest parse_search(SearchOptions options, const std::function<Board()>& origin) {
  std::vector<std::string> define;
  if (const auto text = remove_option(options, "define")) define = split(*text, ';');
  const OwnMetrics own(define);
  SearchRequest request = {.aim = parse_aim(options, own), .define = define};
  if (const auto where = remove_option(options, "where")) {
    Filter::parse(*where, own);  // Refuses a bad one, or an empty one, now.
    request.where = *where;
  }
  request.count = remove_count(options, "count", 1, most_designs).value_or(1);
  request.steps = remove_count(options, "steps", 1);
  if (const auto limit = remove_option(options, "time-limit")) {
    request.time_limit = parse_duration(*limit, "--time-limit");
  }
  if (origin) {
    request.recipe.seed = remove_count(options, "seed").value_or(0);
    request.origin = parse_origin(origin(), std::move(options));
  } else {
    request.recipe = parse_search_recipe(std::move(options));
  }
  return request;
}

}  // namespace ladders
