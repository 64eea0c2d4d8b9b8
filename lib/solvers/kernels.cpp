#include "solvers/kernels.hpp"

#include <algorithm>
#include <numeric>

#include "solvers/moves/bitset.hpp"
#include "solvers/moves/both_ends.hpp"
#include "solvers/moves/byte_counts.hpp"
#include "solvers/moves/lanes.hpp"
#include "solvers/moves/level_counts.hpp"
#include "solvers/moves/queue.hpp"
#include "solvers/moves/shuffle_counts.hpp"
#include "solvers/moves/sweeps.hpp"
#include "solvers/paths/log_path_blocks.hpp"
#include "solvers/paths/log_paths.hpp"
#include "solvers/paths/path_lanes.hpp"
#include "solvers/paths/window.hpp"
#include "solvers/references/reference.hpp"

namespace ladders {
namespace {

// A kernel that declines nothing, from a function of a whole task.
template <void Solve(const Task&)>
void in_full(const Task& task, TaskRows& rows) {
  if (rows.size() == task.boards().size()) {
    Solve(task);
  } else {
    for (const std::uint32_t row : rows) Solve(task.part(row, 1));
  }
  rows.clear();
}

template <Value Count(const BoardView&)>
void fill_paths(const Task& task) {
  task.fill("paths", Count);
}

template <double Logarithm(const BoardView&)>
void fill_log10_paths(const Task& task) {
  task.fill("log10_paths", [](const BoardView& board) { return Value::real(Logarithm(board)); });
}

double log10_paths_by_any_rules(const BoardView& board) {
  return log10_of_count(scaled_path_count(board));
}

// A level in lanes costs the square of the size, and a board with few jumps has many levels.
bool suits_lanes(const BoardView& board) {
  const std::size_t planes = board.squares / lane_plane_squares;
  return planes < 6 || board.jumps.size() >= (planes - 4) * 16;
}

// A level costs the whole board, so on a larger one a search is faster.
bool suits_level_counts(const BoardView& board) { return board.squares <= 800; }

// Scaling costs the square of the size, and more boards are declined.
bool suits_scaled_lanes(const BoardView& board) { return board.squares <= 8000; }

bool lacks_byte_permutes(const BoardView& board) { return !fits_byte_counts(board); }

// The search from both ends is faster on a crowded board, and on a large one that long ladders and
// enough other jumps make shallow.
bool suits_bitset(const BoardView& board) {
  if (board.squares < 20'000) return 3 * board.jumps.size() < board.squares;
  std::size_t long_ladders = 0;
  return board.jumps.size() < 200 ||
         std::none_of(board.jumps.begin(), board.jumps.end(), [&](const Jump& jump) {
           return jump.to > jump.from + board.squares / 8 && ++long_ladders == 10;
         });
}

// They are for the deep boards that shuffles decline. A larger one may take too many moves.
bool suits_sweeps(const BoardView& board) { return board.squares <= 150 && fits_shuffles(board); }

// With any other die a limb costs an addition for each roll, where the window slides.
bool suits_limb_lanes(const BoardView& board) {
  const Die& die = board.rules->die;
  return has_usual_rolls(die) || board.squares * die.rolls().size() <= 50'000;
}

bool is_for(const Kernel& kernel, std::string_view metric) {
  return std::find(kernel.metrics.begin(), kernel.metrics.end(), metric) != kernel.metrics.end();
}

bool takes(const Kernel& kernel, const BoardView& board) {
  return kernel.fits(board) && kernel.suits(board);
}

// The kernels of one metric, in order. The last takes every board.
class Chain {
 public:
  explicit Chain(std::string_view metric) {
    for (const Kernel& kernel : kernels()) {
      if (is_for(kernel, metric)) kernels_.push_back(&kernel);
    }
  }

  void solve(const Task& task) {
    const std::span<const BoardView> boards = task.boards();
    for (std::size_t first = 0, end = 0; first < boards.size(); first = end) {
      const BoardView model = boards[first];
      const Kernel& kernel = first_for(model);
      // A board of the same size, with no more jumps than one that fits, needs no choice of its
      // own.
      std::size_t most_jumps = model.jumps.size();
      for (++end; end < boards.size() && boards[end].rules == model.rules; ++end) {
        const bool has_same_size = boards[end].squares == model.squares;
        if (has_same_size && boards[end].jumps.size() <= most_jumps) continue;
        if (&first_for(boards[end]) != &kernel) break;
        if (has_same_size) most_jumps = boards[end].jumps.size();
      }
      solve_run(kernel, task.part(first, end - first));
    }
  }

  void solve_run(const Kernel& first, const Task& run) {
    waiting_.resize(run.boards().size());
    std::iota(waiting_.begin(), waiting_.end(), 0);
    // Boards come in kinds, as in a search. A kernel that has declined most of them sits out a few.
    if (&first == resting_ && runs_of_rest_ > 0) {
      --runs_of_rest_;
    } else if (first.solve(run, waiting_); 2 * waiting_.size() > run.boards().size()) {
      resting_ = &first;
      runs_of_rest_ = 15;
    }
    for (auto next = std::find(kernels_.begin(), kernels_.end(), &first); !waiting_.empty();) {
      const Kernel& kernel = **++next;
      const auto is_left = [&](std::uint32_t row) { return !takes(kernel, run.boards()[row]); };
      const auto first_offered = std::partition(waiting_.begin(), waiting_.end(), is_left);
      offered_.assign(first_offered, waiting_.end());
      waiting_.erase(first_offered, waiting_.end());
      if (!offered_.empty()) kernel.solve(run, offered_);
      waiting_.insert(waiting_.end(), offered_.begin(), offered_.end());
    }
  }

 private:
  const Kernel& first_for(const BoardView& board) const {
    return **std::find_if(kernels_.begin(), kernels_.end(),
                          [&](const Kernel* kernel) { return takes(*kernel, board); });
  }

  std::vector<const Kernel*> kernels_;
  TaskRows waiting_;
  TaskRows offered_;
  const Kernel* resting_ = nullptr;
  int runs_of_rest_ = 0;
};

}  // namespace

std::span<const Kernel> kernels() {
  static const std::vector<std::string_view> moves = {"min_moves"};
  static const std::vector<std::string_view> games = {"min_moves", "shortest_paths"};
  static const std::vector<Kernel> table = {
      {"byte-permutes", games, fits_byte_counts, count_in_bytes},
      {"lanes", moves, fits_lanes, in_full<solve_in_lanes>, suits_lanes},
      {"bitset", moves, fits_bitset, in_full<solve_with_bitset>, suits_bitset},
      {"shuffles", games, fits_shuffles, count_by_shuffles, lacks_byte_permutes},
      {"sweeps", games, fits_sweeps, count_by_sweeps, suits_sweeps},
      {"levels", games, fits_level_counts, count_by_levels, suits_level_counts},
      {"both-ends", games, fits_both_ends, solve_from_both_ends},
      {"queue", games, applies_to_all, in_full<solve_with_queue>},

      {"limb-lanes", {"paths"}, fits_path_lanes, exact_paths_in_lanes, suits_limb_lanes},
      {"window", {"paths"}, fits_path_sums, in_full<fill_paths<count_paths>>},
      {"any-rules", {"paths"}, applies_to_all, in_full<fill_paths<reference_paths>>},

      {"lanes", {"log10_paths"}, fits_path_lanes, log10_paths_in_lanes, suits_scaled_lanes},
      {"blocks",
       {"log10_paths"},
       fits_log_blocks,
       in_full<fill_log10_paths<log10_paths_in_blocks>>},
      {"scales", {"log10_paths"}, fits_path_sums, in_full<fill_log10_paths<log10_paths>>},
      {"any-rules",
       {"log10_paths"},
       applies_to_all,
       in_full<fill_log10_paths<log10_paths_by_any_rules>>},
  };
  return table;
}

Solver solver_of(const Kernel& kernel) {
  const auto solve = [&kernel](const Task& task) {
    task.for_each_run(
        [](const BoardView& a, const BoardView& b) { return a.rules == b.rules; },
        [&](const Task& run) { Chain(kernel.metrics.back()).solve_run(kernel, run); });
  };
  return {"kernel " + std::string(kernel.name),
          "",
          {kernel.metrics.begin(), kernel.metrics.end()},
          kernel.fits,
          solve};
}

std::int64_t* integers_or_spare(const Task& task, std::string_view metric) {
  if (const ColumnPart column = task.column(metric)) return column.integers();
  thread_local std::vector<std::int64_t> spare;
  spare.resize(task.boards().size());
  return spare.data();
}

void compute_shortest(const Task& task) {
  thread_local Chain moves("min_moves");
  thread_local Chain games("shortest_paths");
  (task.column("shortest_paths") ? games : moves).solve(task);
}

void compute_paths(const Task& task) {
  thread_local Chain chain("paths");
  chain.solve(task);
}

void compute_log10_paths(const Task& task) {
  thread_local Chain chain("log10_paths");
  chain.solve(task);
}

std::optional<std::vector<Move>> shortest_game(const BoardView& board) {
  return fits_both_ends(board) ? shortest_game_from_both_ends(board)
                               : reference_shortest_game(board);
}

}  // namespace ladders
