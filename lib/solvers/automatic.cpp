#include "solvers/automatic.hpp"

#include "solvers/bitset.hpp"
#include "solvers/lanes.hpp"
#include "solvers/log_paths.hpp"
#include "solvers/plain_rolls.hpp"
#include "solvers/queue.hpp"
#include "solvers/window.hpp"

namespace ladders {
namespace {

using Method = void (*)(const Task&);

// Gives each run of boards to the method that `choose` picks for them.
template <class Choose>
void solve_by_choice(const Task& task, const Choose& choose) {
  Method chosen = nullptr;
  const BoardView* chosen_for = nullptr;
  task.for_each_run(
      [&](const BoardView& first, const BoardView& other) {
        if (chosen_for != &first) chosen = choose(*(chosen_for = &first));
        return choose(other) == chosen;
      },
      [&](const Task& run) { choose(run.boards().front())(run); });
}

void log10_paths_one_by_one(const Task& task) {
  task.fill("log10_paths", [](const BoardView& board) { return Value::real(log10_paths(board)); });
}

}  // namespace

void compute_shortest(const Task& task) {
  const bool counts = static_cast<bool>(task.cells("shortest_paths"));
  solve_by_choice(task, [=](const BoardView& board) -> Method {
    if (fits_lanes(board)) return solve_in_lanes;
    return !counts && has_plain_rolls(board) ? solve_with_bitset : solve_with_queue;
  });
}

void compute_paths(const Task& task) { task.fill("paths", count_paths); }

void compute_log10_paths(const Task& task) {
  solve_by_choice(task, [](const BoardView& board) -> Method {
    return fits_log_lanes(board) ? log10_paths_in_lanes : log10_paths_one_by_one;
  });
}

}  // namespace ladders
