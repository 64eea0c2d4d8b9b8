// From a batch of boards to its answers.
#pragma once

#include <span>
#include <string_view>

#include "board/answers.hpp"
#include "board/batch.hpp"
#include "engine/own_metrics.hpp"
#include "ladders/solver.hpp"

namespace ladders {

// `auto`: every metric of every board, each by the fastest method that applies.
const Solver& automatic_solver();
// `auto` or one of solvers(). Throws InputError.
const Solver& find_solver(std::string_view name);
bool computes(const Solver& solver, std::string_view metric);

// Fills every column, leaving empty the figures that are past a metric's limit. The solver gives
// the metrics that it declares, and must apply to every board; `auto` gives the rest.
void solve_boards(std::span<const BoardView> boards, Answers& answers,
                  const Solver& solver = automatic_solver());

// What a user asked to have computed.
struct SolvePlan {
  Metrics metrics;
  const Solver* solver = &automatic_solver();
  // Metrics asked for by name. A board past the limit of one is refused, not left empty.
  Metrics required = {};
  OwnMetrics own = {};  // Keeps any of those that are the user's.
};

// `answers` comes from make_answers(plan.metrics). Throws InputError, naming the board, if the
// solver does not apply to one or a required metric cannot be had.
void solve_batch(const SolvePlan& plan, const BoardBatch& batch, Answers& answers);

}  // namespace ladders
