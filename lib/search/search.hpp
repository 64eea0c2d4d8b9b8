// Designing boards by local search. docs/search.md describes the method.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "board/batch.hpp"
#include "engine/filter.hpp"
#include "search/objective.hpp"

namespace ladders {

// Boards with the size, rules, and numbers of ladders and snakes of the starting boards, whose
// jumps' ends are distinct squares of 2..last_end.
struct SearchSpace {
  FillBatch fill_starts;  // Any number of boards that lie in the space.
  Square last_end = 0;
  std::function<bool(std::span<const Jump>)> allows = {};  // Further rules of shape, if any.
};

struct SearchPlan {
  SearchSpace space;
  Objective objective;
  Filter where = {};
  std::size_t count = 1;
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> steps = {};  // Boards to try. By default, a few seconds' worth.
};

struct Design {
  Board board;
  Value figure;  // Its value of the objective's metric.
};

struct SearchResult {
  std::vector<Design> designs;  // Distinct, the best first.
  std::uint64_t steps = 0;
};

struct SearchControl {
  unsigned threads = 1;
  // Any thread may call this, at every step.
  std::function<bool()> should_stop = [] { return false; };
  // Told now and then of the steps so far, and of how many there will be.
  std::function<void(std::uint64_t steps, std::uint64_t budget)> report = {};
};

// Unless it is stopped, the result depends on the plan alone. It ends early once `count` boards
// meet a target exactly. Throws InputError if the boards are past the limit of a metric.
SearchResult search(const SearchPlan& plan, const SearchControl& control = {});

}  // namespace ladders
