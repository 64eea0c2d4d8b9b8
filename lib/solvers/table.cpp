// The table of solver variants. Help, tests, benchmarks and `compare` all read it.
#include "board/answers.hpp"
#include "ladders/solver.hpp"
#include "solvers/reference.hpp"
#include "solvers/textbook.hpp"

namespace ladders {

Solver make_solver(std::string name, std::string description, std::string metric,
                   std::function<Value(const BoardView&)> solve_one,
                   std::function<bool(const BoardView&)> applies) {
  if (!applies) applies = [](const BoardView&) { return true; };
  std::vector<std::string> metrics = {metric};
  return {std::move(name), std::move(description), std::move(metrics), std::move(applies),
          [metric = std::move(metric), solve_one = std::move(solve_one)](const Task& task) {
            task.fill(metric, solve_one);
          }};
}

const std::vector<Solver>& solvers() {
  static const std::vector<Solver> table = {
      make_solver("bgl", "Boost.Graph breadth-first search on the board's view; the reference",
                  "min_moves", reference_min_moves),
      textbook_solver(),
  };
  return table;
}

}  // namespace ladders
