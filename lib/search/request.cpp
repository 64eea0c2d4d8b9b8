// From the options of `search` or `rare`, as the command line and Python give them, to its request.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board/rule_settings.hpp"
#include "engine/own_metrics.hpp"
#include "engine/sweep.hpp"
#include "ladders/rare.hpp"
#include "ladders/search.hpp"
#include "search/objective.hpp"
#include "search/rare/checks.hpp"
#include "search/shortlist.hpp"
#include "search/space.hpp"
#include "support/decimals.hpp"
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

void check_option_names(const SearchOptions& options, std::vector<std::string> names) {
  names.insert(names.end(), {"define", "steps", "time-limit"});
  names.insert(names.end(), sweep_option_names().begin(), sweep_option_names().end());
  std::erase(names, "skip");
  for (const auto& [name, text] : options) {
    if (std::count(names.begin(), names.end(), name) == 0) reject_unknown("option", name, names);
  }
}

std::optional<double> remove_time_limit(SearchOptions& options) {
  const std::optional<std::string> text = remove_option(options, "time-limit");
  return text ? std::optional(parse_duration(*text, "--time-limit")) : std::nullopt;
}

// "M=VALUE"
SearchAim remove_target(SearchOptions& options, const std::string& name, const OwnMetrics& own) {
  const std::string target = remove_option(options, name).value_or("");
  const std::vector<std::string> sides = split(target, '=');
  if (sides.size() != 2) {
    throw InputError(fmt::format("--{} '{}': write a metric and its value, like expected_moves=30",
                                 name, target));
  }
  const Metric& metric = own.find(sides[0]);
  return {std::string(metric.name), SearchAim::Kind::target,
          parse_target(sides[1], is_own_metric(metric), "--" + name)};
}

double parse_precision(const std::string& text) {
  const bool is_percent = text.ends_with('%');
  const std::optional<mpq_class> number = parse_decimal(text.substr(0, text.size() - is_percent));
  if (!number || *number <= 0 || *number > (is_percent ? 100 : 1)) {
    throw InputError(fmt::format("--precision '{}': write a share like 10% or 0.1", text));
  }
  return number->get_d() / (is_percent ? 100 : 1);
}

Recipe parse_one_recipe(const SearchOptions& options, std::string_view command) {
  Sweep sweep;
  for (const auto& [name, text] : options) sweep.set(name, text);
  const std::vector<Cell> cells = make_cells(sweep, 1);
  if (cells.size() > 1) {
    throw InputError(fmt::format("{} takes one recipe, not a list or a range", command));
  }
  return cells.front().recipe;
}

SearchAim parse_aim(SearchOptions& options, const OwnMetrics& own) {
  using Kind = SearchAim::Kind;
  if (options.count("maximize") + options.count("minimize") + options.count("target") != 1) {
    throw InputError("give one aim: --maximize M, --minimize M or --target M=VALUE");
  }
  const auto known = [&](const std::string& name) { return std::string(own.find(name).name); };
  if (const auto name = remove_option(options, "maximize")) return {known(*name), Kind::maximize};
  if (const auto name = remove_option(options, "minimize")) return {known(*name), Kind::minimize};
  return remove_target(options, "target", own);
}

Recipe parse_search_recipe(SearchOptions options) {
  if (options.contains("max-changes") || options.contains("keep")) {
    throw InputError("--max-changes and --keep are for a board of your own");
  }
  options["generator"] =
      starting_generator(remove_option(options, "generator").value_or("uniform"));
  return parse_one_recipe(options, "search");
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
  check_option_names(options, {"maximize", "minimize", "target", "where", "max-changes", "keep"});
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
  request.time_limit = remove_time_limit(options);
  if (origin) {
    request.recipe.seed = remove_count(options, "seed").value_or(0);
    request.origin = parse_origin(origin(), std::move(options));
  } else {
    request.recipe = parse_search_recipe(std::move(options));
  }
  return request;
}

RareRequest parse_rare(SearchOptions options) {
  check_option_names(options, {"at-least", "at-most", "precision"});
  if (options.count("at-least") + options.count("at-most") != 1) {
    throw InputError("give one tail: --at-least M=VALUE or --at-most M=VALUE");
  }
  RareRequest request;
  if (const auto text = remove_option(options, "define")) request.define = split(*text, ';');
  const bool is_upper = options.contains("at-least");
  const SearchAim aim =
      remove_target(options, is_upper ? "at-least" : "at-most", OwnMetrics(request.define));
  request.metric = aim.metric;
  request.side = is_upper ? RareRequest::Side::at_least : RareRequest::Side::at_most;
  request.value = aim.target.approximate();
  request.count = remove_count(options, "count", 1, most_unlike_designs).value_or(1);
  if (const auto text = remove_option(options, "precision")) {
    request.precision = parse_precision(*text);
  }
  request.steps = remove_count(options, "steps", 1);
  request.time_limit = remove_time_limit(options);
  if (options.contains("generator")) check_rare_generator(options.at("generator"));
  request.recipe = parse_one_recipe(options, "rare");
  check_rare_request(request);
  return request;
}

}  // namespace ladders
