// Designing boards by local search. docs/search.md describes the options and the method.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ladders/board.hpp"
#include "ladders/controls.hpp"
#include "ladders/recipe.hpp"
#include "ladders/value.hpp"

namespace ladders {

struct SearchAim {
  enum class Kind : std::uint8_t { maximize, minimize, target };

  std::string metric;
  Kind kind = Kind::maximize;
  Value target = {};  // Only with Kind::target.
};

// A board of one's own, some of whose jumps a search moves.
struct SearchOrigin {
  Board board;
  std::size_t max_changes = SIZE_MAX;  // How many jumps may move.
  std::vector<Square> keep = {};       // The jumps that start here may not.
};

struct SearchRequest {
  Recipe recipe = {};  // Gives the boards' shape and rules, and the search its seed.
  SearchAim aim;
  std::string where = {};  // A condition, as --where takes it.
  std::size_t count = 1;   // Boards to give.
  // It ends at the first of these limits. With neither, it takes a few seconds' worth of steps.
  std::optional<std::uint64_t> steps = {};  // Boards to try.
  std::optional<double> time_limit = {};    // In seconds.
  std::optional<SearchOrigin> origin = {};  // With it, only the seed of the recipe is used.
  std::vector<std::string> define = {};     // Metrics for the aim and `where`: "NAME=EXPR".
};

// From options named and written as on the command line: {{"size", "8"}, {"maximize", "paths"}}.
// `origin`, if there is one, is called for the board to start from once the aim is known to be
// good. Throws InputError.
SearchRequest parse_search(std::map<std::string, std::string> options,
                           const std::function<Board()>& origin = {});

struct JumpChange {
  Jump was;
  Jump now;
};

struct Design {
  Board board;
  std::vector<Value> answers;            // For SearchResult::metrics.
  std::vector<JumpChange> changes = {};  // From the origin, if there is one.
};

struct SearchResult {
  std::vector<std::string> metrics;  // The aim's, and then those of the condition.
  std::vector<Design> designs;       // The best first. If there are too few, a note says so.
  std::uint64_t steps = 0;
  bool was_stopped = false;  // By Controls::should_stop. The designs are the best so far.
};

// Unless it is stopped or timed, the result depends on the request alone. It ends early once
// `count` boards meet a target exactly. Throws InputError for a bad request, or if it finds no
// board; Stopped if it is stopped before it finds one.
SearchResult search(const SearchRequest& request, const Controls& controls = {});

}  // namespace ladders
