#include "engine/solving.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board/rule_settings.hpp"
#include "engine/metrics.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

void compute_each_metric(const Task& task) {
  const auto wanted = task.wanted();
  for (auto column = wanted.begin(); column != wanted.end(); ++column) {
    const auto compute = (*column)->metric().compute;
    const auto filled_by_it = [&](const Column* other) {
      return other->metric().compute == compute;
    };
    if (std::none_of(wanted.begin(), column, filled_by_it)) compute(task);
  }
}

void fill_columns(std::span<const BoardView> boards, std::span<Column* const> columns,
                  const Solver& solver) {
  for (Column* column : columns) column->reset(boards.size());
  if (&solver == &automatic_solver()) return compute_each_metric(Task(boards, columns));
  std::vector<Column*> declared;
  std::vector<Column*> others;
  for (Column* column : columns) {
    (computes(solver, column->metric().name) ? declared : others).push_back(column);
  }
  if (!declared.empty()) solver.solve(Task(boards, declared));
  compute_each_metric(Task(boards, others));
}

Solver make_automatic_solver() {
  std::vector<std::string> names;
  for (const Metric& metric : all_metrics()) names.emplace_back(metric.name);
  return {"auto", "the fastest method that applies to each board", std::move(names), applies_to_all,
          compute_each_metric};
}

void check_limits(const SolvePlan& plan, const BoardBatch& batch) {
  const auto boards = batch.boards();
  for (const Metric* metric : plan.required) {
    for (std::size_t row = 0; metric->past_limit != nullptr && row < boards.size(); ++row) {
      if (const char* reason = metric->past_limit(boards[row])) {
        throw InputError(fmt::format("board {} ({}): {}", batch.number(row),
                                     counted(boards[row].squares, "square"), reason));
      }
    }
  }
  for (std::size_t row = 0; plan.solver != &automatic_solver() && row < boards.size(); ++row) {
    if (!plan.solver->applies(boards[row])) {
      std::string board = counted(boards[row].squares, "square");
      for (const auto& [name, text] : changed_rules(*boards[row].rules)) {
        board += fmt::format(", --{} {}", name, text);
      }
      throw InputError(
          fmt::format("solver {0} does not apply to board {1} ({2}); --solver auto applies to "
                      "every board.\n{0}: {3}.",
                      plan.solver->name, batch.number(row), board, plan.solver->description));
    }
  }
}

}  // namespace

const Solver& automatic_solver() {
  static const Solver solver = make_automatic_solver();
  return solver;
}

const Solver& find_solver(std::string_view name) {
  std::vector<std::string> names = {automatic_solver().name};
  if (name == names.front()) return automatic_solver();
  for (const Solver& solver : solvers()) {
    if (solver.name == name) return solver;
    names.push_back(solver.name);
  }
  reject_unknown("solver", name, names);
}

bool computes(const Solver& solver, std::string_view metric) {
  return std::find(solver.metrics.begin(), solver.metrics.end(), metric) != solver.metrics.end();
}

void solve_boards(std::span<const BoardView> boards, Answers& answers, const Solver& solver) {
  std::vector<Column*> columns;
  columns.reserve(answers.size());
  for (Column& column : answers) columns.push_back(&column);
  const auto is_own = [](const Column& column) { return is_own_metric(column.metric()); };
  if (std::none_of(answers.begin(), answers.end(), is_own))
    return fill_columns(boards, columns, solver);

  Metrics needed;
  for (const Column& column : answers) needed.push_back(&column.metric());
  needed = with_inputs(std::move(needed));
  Answers inputs = make_answers({needed.begin() + std::ssize(answers), needed.end()});
  for (Column& column : inputs) columns.push_back(&column);
  fill_columns(boards, columns, solver);
  fill_own_columns(boards, columns);
}

void solve_batch(const SolvePlan& plan, const BoardBatch& batch, Answers& answers) {
  check_limits(plan, batch);
  solve_boards(batch.boards(), answers, *plan.solver);
}

Value solve(const BoardView& board, std::string_view metric) {
  Answers answers = make_answers({&find_metric(metric)});
  solve_boards({&board, 1}, answers);
  return answers.front()[0];
}

}  // namespace ladders
