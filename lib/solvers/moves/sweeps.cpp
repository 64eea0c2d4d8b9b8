// Let each move multiply a game's worth by 2^-80. The worth of all games is then
//
//     shortest_paths × 2^(-80 × min_moves)
//
// but for the longer ones, which add under 2^-12 to the count: there are at most 6^26 of 26 moves.
// One sweep down the board sums the games without a snake, and each further sweep adds those with
// one more, until nothing changes. A shortest game's worth is rounded at most 5 × 25 times, so a
// count below 2^44 is the nearest whole number.
#include "solvers/moves/sweeps.hpp"

#include <functional>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/moves/sweeps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/lane_sums-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {
namespace {

using Sums = LaneSums<double>;
constexpr int move_bits = 80;
constexpr int most_moves = 25;
constexpr double finished = 0x1p1000;  // So that 25 moves leave a normal double.

struct Discounted {
  HWY_INLINE Sums::Counts stored(Sums::Counts older, Sums::Counts newest, Sums::Counts before) {
    const Sums::Counts total = (older + newest) * hn::Set(Sums::d, 0x1p-80);
    changes = hn::Or(changes, hn::Xor(total, before));
    return total;
  }
  static HWY_INLINE Sums::Counts passed_on(Sums::Counts ways) { return ways; }
  bool is_settled() const {
    const SumTag<std::uint64_t> bits;
    return hn::AllTrue(bits, hn::Eq(hn::BitCast(bits, changes), hn::Zero(bits)));
  }

  Sums::Counts changes;
};

}  // namespace

void sweep_rows(const Task& task, TaskRows& rows) {
  thread_local Sums storage;
  Sums& sums = storage;
  std::int64_t* const moves = integers_or_spare(task, "min_moves");
  std::int64_t* const games = integers_or_spare(task, "shortest_paths");
  std::size_t declined = 0;
  for (std::size_t first = 0; first < rows.size(); first += sum_lanes) {
    const std::size_t count = std::min(sum_lanes, rows.size() - first);
    BoardView boards[sum_lanes];
    for (std::size_t i = 0; i < count; ++i) boards[i] = task.boards()[rows[first + i]];
    sums.begin({boards, count}, finished, true);
    sums.clear(Sums::goal + 1, sums.rows());
    // Each snake is a move, so no game that matters needs more sweeps.
    for (int sweep = 0; sweep <= most_moves; ++sweep) {
      if (sums.sum(Sums::goal + 1, sums.rows(), Discounted{hn::Zero(Sums::d)}).is_settled()) break;
    }
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t row = rows[declined] = rows[first + i];
      const auto worth = std::bit_cast<std::int64_t>(sums.from_start(i, std::identity()));
      const std::int64_t fall = (std::bit_cast<std::int64_t>(finished) >> 52) - (worth >> 52);
      moves[row] = (fall + move_bits - 1) / move_bits;
      const std::int64_t count_bits = moves[row] * move_bits - fall;
      if (moves[row] > most_moves || count_bits >= 44) {
        ++declined;
        continue;
      }
      const std::int64_t digits = (worth & ((1LL << 52) - 1)) | 1LL << 52;
      games[row] = ((digits >> (51 - count_bits)) + 1) / 2;
    }
  }
  rows.resize(declined);
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(sweep_rows);

void count_by_sweeps(const Task& task, TaskRows& rows) {
  HWY_DYNAMIC_DISPATCH(sweep_rows)(task, rows);
}

}  // namespace ladders
#endif
