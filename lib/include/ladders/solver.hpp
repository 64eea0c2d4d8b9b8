// Solving boards, and writing a solver of one's own.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/board.hpp"
#include "ladders/value.hpp"

namespace ladders {

class Task;  // A batch of boards, and the columns to fill for them.

struct Solver {
  std::string name;
  std::string description;
  std::vector<std::string> metrics;
  std::function<bool(const BoardView&)> applies;
  std::function<void(const Task&)> solve;  // Is given only boards that it applies to.
};

// A solver of one metric, from a function of one board. By default it applies to every board.
Solver make_solver(std::string name, std::string description, std::string metric,
                   std::function<Value(const BoardView&)> solve_one,
                   std::function<bool(const BoardView&)> applies = {});

// The same from a function of many boards, which sets an answer for each. Integers are quicker;
// values can be reals, or counts of any size.
Solver make_solver(
    std::string name, std::string description, std::string metric,
    std::function<void(std::span<const BoardView>, std::span<std::int64_t>)> solve_many,
    std::function<bool(const BoardView&)> applies = {});
Solver make_solver(std::string name, std::string description, std::string metric,
                   std::function<void(std::span<const BoardView>, std::span<Value>)> solve_many,
                   std::function<bool(const BoardView&)> applies = {});

// The built-in variants.
const std::vector<Solver>& solvers();

// A metric of one board, by the fastest method that applies. Throws InputError for an unknown name.
Value solve(const BoardView& board, std::string_view metric);

// The first of the shortest games in order of rolls, or nothing if the board cannot be finished.
std::optional<std::vector<Move>> shortest_game(const BoardView& board);

}  // namespace ladders
