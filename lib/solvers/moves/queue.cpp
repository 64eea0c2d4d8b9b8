#include "solvers/moves/queue.hpp"

#include <limits>

#include "board/destinations.hpp"
#include "board/exact.hpp"

namespace ladders {
namespace {

// Holds its arrays from one board to the next.
class QueueSearch {
 public:
  // Stops at the end of the level that reaches N. Returns min_moves.
  std::int64_t search(const BoardView& board) {
    prepare(board);
    const std::span<const Roll> rolls = board.rules->die.rolls();
    std::uint32_t* const distances = distances_.data();
    Square* const queue = queue_.data();
    queue[0] = board.rules->start;
    distances[queue[0]] = 0;
    std::size_t tail = 1;
    std::size_t head = 0;
    for (std::uint32_t distance = 1; head < tail && distances[board.squares] == unseen;
         ++distance) {
      for (const std::size_t level_end = tail; head < level_end; ++head) {
        const Square from = queue[head];
        for (const Roll roll : rolls) {
          const Square to = end_of_move(board, from, roll);
          const std::uint32_t known = distances[to];
          distances[to] = std::min(known, distance);
          queue[tail] = to;
          tail += known == unseen ? 1 : 0;
        }
      }
    }
    expanded_ = head;
    return distances[board.squares] == unseen ? -1 : std::int64_t{distances[board.squares]};
  }

  // After a search that reached N.
  Value count_shortest_paths(const BoardView& board) {
    if (const auto count = count_in_words(board)) return Value::count({&*count, 1});
    return to_value(count_at_any_size(board));
  }

 private:
  static constexpr std::uint32_t unseen = std::numeric_limits<std::uint32_t>::max();

  Square end_of_move(const BoardView& board, Square from, Roll roll) const {
    return destinations_[landing_square(board.squares, *board.rules, from, roll)];
  }

  // A spent roll ends on square N + 1, which counts as seen.
  void prepare(const BoardView& board) {
    fill_destinations(board, destinations_);
    destinations_[0] = board.squares + 1;
    distances_.assign(board.squares + 2, unseen);
    distances_.back() = 0;
    queue_.resize(board.squares + 2);
  }

  std::optional<std::uint64_t> count_in_words(const BoardView& board) {
    counts_.assign(distances_.size(), 0);
    counts_[queue_[0]] = 1;
    const std::span<const Roll> rolls = board.rules->die.rolls();
    bool wrapped = false;
    for (std::size_t i = 0; i < expanded_ && !wrapped; ++i) {
      const Square from = queue_[i];
      const std::uint64_t count = counts_[from];
      const std::uint32_t next = distances_[from] + 1;
      for (const Roll roll : rolls) {
        const Square to = end_of_move(board, from, roll);
        const std::uint64_t added = count & -std::uint64_t{distances_[to] == next};
        wrapped |= __builtin_add_overflow(counts_[to], added, &counts_[to]);
      }
    }
    return wrapped ? std::nullopt : std::optional(counts_[board.squares]);
  }

  mpz_class count_at_any_size(const BoardView& board) const {
    std::vector<mpz_class> counts(distances_.size());
    counts[queue_[0]] = 1;
    for (std::size_t i = 0; i < expanded_; ++i) {
      const Square from = queue_[i];
      const mpz_class count = std::move(counts[from]);  // Only two levels hold memory.
      for (const Roll roll : board.rules->die.rolls()) {
        const Square to = end_of_move(board, from, roll);
        if (distances_[to] == distances_[from] + 1) counts[to] += count;
      }
    }
    return counts[board.squares];
  }

  std::vector<Square> destinations_;
  std::vector<std::uint32_t> distances_;
  std::vector<Square> queue_;
  std::size_t expanded_ = 0;
  std::vector<std::uint64_t> counts_;
};

}  // namespace

void solve_with_queue(const Task& task) {
  thread_local QueueSearch search;
  const ColumnPart min_moves = task.column("min_moves");
  const ColumnPart shortest_paths = task.column("shortest_paths");
  for (std::size_t i = 0; i < task.boards().size(); ++i) {
    const BoardView& board = task.boards()[i];
    const std::int64_t moves = search.search(board);
    if (min_moves) min_moves.integers()[i] = moves;
    if (shortest_paths) {
      shortest_paths.set(i, moves < 0 ? Value::integer(0) : search.count_shortest_paths(board));
    }
  }
}

Solver queue_solver() {
  return {"queue",
          "breadth-first search on flat arrays. For every board",
          {"min_moves", "shortest_paths"},
          applies_to_all,
          solve_with_queue};
}

}  // namespace ladders
