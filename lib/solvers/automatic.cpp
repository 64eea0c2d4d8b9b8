#include "solvers/automatic.hpp"

#include "ladders/solver.hpp"
#include "solvers/moves/bitset.hpp"
#include "solvers/moves/both_ends.hpp"
#include "solvers/moves/byte_counts.hpp"
#include "solvers/moves/lanes.hpp"
#include "solvers/moves/level_counts.hpp"
#include "solvers/moves/queue.hpp"
#include "solvers/paths/log_path_blocks.hpp"
#include "solvers/paths/log_paths.hpp"
#include "solvers/paths/path_lanes.hpp"
#include "solvers/paths/window.hpp"
#include "solvers/references/reference.hpp"

namespace ladders {
namespace {

using Method = void (*)(const Task&);

// Gives each run of boards to the method that `choose` picks for them. A run shares its rules.
// Boards of one size go together, which spares a choice for each.
template <class Choose>
void solve_by_choice(const Task& task, const Choose& choose) {
  task.for_each_run(
      [&](const BoardView& first, const BoardView& other) {
        return other.rules == first.rules &&
               (other.squares == first.squares || choose(other) == choose(first));
      },
      [&](const Task& run) { choose(run.boards().front())(run); });
}

// A level in lanes costs the square of the size, and a board with few jumps has many levels.
bool is_too_deep_for_lanes(const BoardView& board) {
  const std::size_t planes = board.squares / lane_plane_squares;
  return planes >= 6 && board.jumps.size() < (planes - 4) * 16;
}

void min_moves_in_bytes(const Task& task) {
  count_in_bytes(task.boards(), task.column("min_moves").integers(), nullptr);
}

Method method_for_shortest_paths(const BoardView& board) {
  if (fits_level_counts(board)) return solve_by_level_counts;
  return fits_both_ends(board) ? solve_from_both_ends : solve_with_queue;
}

Method method_for_min_moves(const BoardView& board) {
  if (fits_byte_counts(board) && has_byte_counts()) return min_moves_in_bytes;
  if (fits_lanes(board) && !is_too_deep_for_lanes(board)) return solve_in_lanes;
  return fits_bitset(board) ? solve_with_bitset : method_for_shortest_paths(board);
}

void paths_one_by_one(const Task& task) {
  task.fill("paths", [](const BoardView& board) {
    return fits_path_sums(board) ? count_paths(board) : reference_paths(board);
  });
}

void log10_paths_one_by_one(const Task& task) {
  task.fill("log10_paths", [](const BoardView& board) {
    if (fits_log_blocks(board)) return Value::real(log10_paths_in_blocks(board));
    if (fits_path_sums(board)) return Value::real(log10_paths(board));
    return Value::real(log10_of_count(scaled_path_count(board)));
  });
}

}  // namespace

void compute_shortest(const Task& task) {
  solve_by_choice(task,
                  task.column("shortest_paths") ? method_for_shortest_paths : method_for_min_moves);
}

void compute_paths(const Task& task) {
  solve_by_choice(task, [](const BoardView& board) -> Method {
    return fits_exact_lanes(board) ? exact_paths_in_lanes : paths_one_by_one;
  });
}

void compute_log10_paths(const Task& task) {
  solve_by_choice(task, [](const BoardView& board) -> Method {
    return fits_log_lanes(board) ? log10_paths_in_lanes : log10_paths_one_by_one;
  });
}

std::optional<std::vector<Move>> shortest_game(const BoardView& board) {
  return fits_both_ends(board) ? shortest_game_from_both_ends(board)
                               : reference_shortest_game(board);
}

}  // namespace ladders
