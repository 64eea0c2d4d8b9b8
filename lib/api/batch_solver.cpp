// The forms of make_solver() that take many boards at once.
#include <algorithm>
#include <limits>
#include <utility>

#include "board/answers.hpp"
#include "ladders/solver.hpp"

namespace ladders {
namespace {

template <class Answer>
using SolveMany = std::function<void(std::span<const BoardView>, std::span<Answer>)>;

constexpr std::int64_t unanswered = std::numeric_limits<std::int64_t>::min();

void fill(const Task& task, const ColumnPart& column, const SolveMany<Value>& solve_many) {
  std::vector<Value> answers(task.boards().size());
  solve_many(task.boards(), answers);
  for (std::size_t i = 0; i < answers.size(); ++i) column.set(i, std::move(answers[i]));
}

void fill(const Task& task, const ColumnPart& column, const SolveMany<std::int64_t>& solve_many) {
  const std::span<std::int64_t> answers(column.integers(), task.boards().size());
  std::fill(answers.begin(), answers.end(), unanswered);
  solve_many(task.boards(), answers);
  const auto wanted = task.wanted();
  const bool is_whole = std::all_of(wanted.begin(), wanted.end(),
                                    [](const Column* each) { return each->holds_integers(); });
  // A column gives its own meaning to integers below -1.
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (is_whole && answers[i] >= -1) continue;
    column.set(i, answers[i] == unanswered ? Value() : Value::integer(answers[i]));
  }
}

template <class Answer>
Solver make_batch_solver(std::string name, std::string description, std::string metric,
                         SolveMany<Answer> solve_many,
                         std::function<bool(const BoardView&)> applies) {
  Solver solver = make_solver(std::move(name), std::move(description), metric,
                              std::function<Value(const BoardView&)>(), std::move(applies));
  solver.solve = [own = std::move(metric), solve = std::move(solve_many)](const Task& task) {
    if (const ColumnPart column = task.column(own)) fill(task, column, solve);
  };
  return solver;
}

}  // namespace

Solver make_solver(std::string name, std::string description, std::string metric,
                   SolveMany<std::int64_t> solve_many,
                   std::function<bool(const BoardView&)> applies) {
  return make_batch_solver(std::move(name), std::move(description), std::move(metric),
                           std::move(solve_many), std::move(applies));
}

Solver make_solver(std::string name, std::string description, std::string metric,
                   SolveMany<Value> solve_many, std::function<bool(const BoardView&)> applies) {
  return make_batch_solver(std::move(name), std::move(description), std::move(metric),
                           std::move(solve_many), std::move(applies));
}

}  // namespace ladders
