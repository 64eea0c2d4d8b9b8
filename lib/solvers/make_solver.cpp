#include "board/answers.hpp"
#include "ladders/solver.hpp"

namespace ladders {

Solver make_solver(std::string name, std::string description, std::string metric,
                   std::function<Value(const BoardView&)> solve_one,
                   std::function<bool(const BoardView&)> applies) {
  if (!applies) applies = applies_to_all;
  std::vector<std::string> metrics = {metric};
  return {std::move(name), std::move(description), std::move(metrics), std::move(applies),
          [metric = std::move(metric), solve_one = std::move(solve_one)](const Task& task) {
            task.fill(metric, solve_one);
          }};
}

}  // namespace ladders
