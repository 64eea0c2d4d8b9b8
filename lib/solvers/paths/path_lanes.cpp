// The sum of log_paths.cpp, in the same order, for a group of boards. They line up at their last
// squares: row r of each array is about square N - r of every board.
//
//                    board 0   1   2 ...
//     ways, row r            the sum of landed[r - roll], by vectors
//     landed, row r          the same; then one scalar copy for each board with a jump there,
//                            from its ladder's top, or from a row of zeros
//
// Exact counts take the sum twice: in words, which give the low 64 bits, and in doubles, whose
// error is too small to leave the rest in doubt.
#include "solvers/paths/path_lanes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "board/read_ahead.hpp"
#include "solvers/paths/scaled.hpp"
#include "solvers/paths/window.hpp"
#include "solvers/rolls.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/paths/path_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t width =
    64;  // Boards. Each row costs a stall and a wrong guess, for them all.

template <class Item>
struct alignas(64) Row {
  std::array<Item, width> of;
};

class PathGroup {
 public:
  // The boards share their rules.
  void place_jumps(std::span<const BoardView> boards) {
    boards_ = boards;
    Square most_squares = 0;
    for (const BoardView& board : boards) most_squares = std::max(most_squares, board.squares);
    rows_ = most_squares + 1 - boards.front().rules->start;
    if (sources_.size() <= most_squares) sources_.resize(most_squares + 1);
    Row<std::uint16_t>* const sources = sources_.data();
    std::fill_n(sources, rows_, Row<std::uint16_t>{});
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const std::size_t last = boards[i].squares;
      for_each_jump(boards[i].jumps, [=](std::size_t from, std::size_t to) {
        sources[last - from].of[i] = zeros + ((last + 1 - to) & -std::size_t{to > from});
      });
    }
  }

  // The count of each board, in which a single path is worth `one`.
  template <class Count>
  Row<Count> count(Count one) const {
    const Die& die = boards_.front().rules->die;
    return has_usual_rolls(die) ? sum<8>(usual_rolls, one) : sum<64>(die.rolls(), one);
  }

 private:
  // A source is 0 where there is no jump, and else a row of `ways`, whose rows for the squares
  // follow the one of zeros.
  static constexpr std::size_t zeros = 1;

  std::uint64_t boards_with_jumps(std::size_t row) const {
    const hn::ScalableTag<std::uint16_t> d;
    std::uint64_t boards = 0;
    for (std::size_t i = 0; i < width; i += hn::Lanes(d)) {
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(d, hn::Ne(hn::Load(d, &sources_[row].of[i]), hn::Zero(d)), bits.data());
      boards |= std::bit_cast<std::uint64_t>(bits) << i;
    }
    return boards;
  }

  // `landed` is a ring of more rows than the highest roll.
  template <std::size_t Ring, class Rolls, class Count>
  Row<Count> sum(const Rolls& rolls, Count one) const {
    const hn::ScalableTag<Count> d;
    const Rules& rules = *boards_.front().rules;
    thread_local std::vector<Row<Count>> storage;
    if (storage.size() <= zeros + rows_) storage.resize(zeros + rows_ + 1);
    Row<Count>* const sources = storage.data();
    Row<Count>* const ways = sources + zeros + 1;
    Row<Count> landed[Ring];
    const auto take_jumps = [&](std::size_t row, std::uint64_t boards) {
      const Row<std::uint16_t>& own = sources_[row];
      for (; boards != 0; boards &= boards - 1) {
        const std::size_t i = std::countr_zero(boards);
        landed[row % Ring].of[i] = sources[own.of[i]].of[i];
      }
    };
    ways[0].of.fill(one);
    landed[0] = ways[0];
    take_jumps(0, boards_with_jumps(0));
    for (std::size_t past = 1; past < rolls.back(); ++past) {
      landed[Ring - past] = rules.overshoot == Overshoot::win ? landed[0] : sources[zeros];
    }
    const std::size_t used = hwy::RoundUpTo(boards_.size(), hn::Lanes(d));
    for (std::size_t row = 1, rows = rows_; row < rows; ++row) {
      const std::uint64_t jumping = boards_with_jumps(row);
      for (std::size_t i = 0; i < used; i += hn::Lanes(d)) {
        auto total = hn::Load(d, &landed[(row - rolls.back()) % Ring].of[i]);
        for (std::size_t k = rolls.size() - 1; k-- > 0;) {
          total = hn::Add(total, hn::Load(d, &landed[(row - rolls[k]) % Ring].of[i]));
        }
        hn::Store(total, d, &ways[row].of[i]);
        hn::Store(total, d, &landed[row % Ring].of[i]);
      }
      take_jumps(row, jumping);
    }
    Row<Count> counts{};
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      const Square last = boards_[i].squares;
      if (rules.enter.empty()) counts.of[i] = ways[last - rules.start].of[i];
      for (const Roll roll : rules.enter.rolls()) {
        if (roll > last && rules.overshoot != Overshoot::win) break;
        const std::size_t row = last - std::min(roll, last);
        const std::size_t source = sources_[row].of[i];
        counts.of[i] += source == 0 ? ways[row].of[i] : sources[source].of[i];
      }
    }
    return counts;
  }

  std::span<const BoardView> boards_;
  std::size_t rows_ = 0;  // Down to the start.
  std::vector<Row<std::uint16_t>> sources_;
};

template <class Solve>
void for_each_group(const Task& task, const Solve& solve) {
  thread_local PathGroup group;
  for (std::size_t first = 0; first < task.boards().size(); first += width) {
    const Task part = task.part(first, std::min(width, task.boards().size() - first));
    group.place_jumps(part.boards());
    solve(group, part);
  }
}

void set_logarithms(const PathGroup& group, const Task& task) {
  const Row<double> counts = group.count(0x1p-1000);
  double* const logarithms = task.column("log10_paths").reals();
  for (std::size_t i = 0; i < task.boards().size(); ++i) {
    logarithms[i] = log10_of_count(counts.of[i], 1000);
  }
}

void set_exact_counts(const PathGroup& group, const Task& task) {
  const Row<double> estimates = group.count(1.0);
  const Row<std::uint64_t> low_words = group.count(std::uint64_t{1});
  const ColumnPart paths = task.column("paths");
  const std::size_t rolls = task.boards().front().rules->die.rolls().size();
  for (std::size_t i = 0; i < task.boards().size(); ++i) {
    const BoardView& board = task.boards()[i];
    // Each addition on the way errs by 2^-53 at most, and all of them must stay under 2^62.
    if (estimates.of[i] * static_cast<double>(board.squares * rolls) < 0x1p115) {
      const double high = (estimates.of[i] - static_cast<double>(low_words.of[i])) * 0x1p-64;
      paths.set_count(i, WideCount(std::llround(high)) << 64 | low_words.of[i]);
    } else {
      paths.set(i, count_paths(board));
    }
  }
}

}  // namespace

void log10_paths_of_run(const Task& task) { for_each_group(task, set_logarithms); }
void exact_paths_of_run(const Task& task) { for_each_group(task, set_exact_counts); }

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(log10_paths_of_run);
HWY_EXPORT(exact_paths_of_run);

void log10_paths_in_lanes(const Task& task) { HWY_DYNAMIC_DISPATCH(log10_paths_of_run)(task); }

void exact_paths_in_lanes(const Task& task) { HWY_DYNAMIC_DISPATCH(exact_paths_of_run)(task); }

}  // namespace ladders
#endif
