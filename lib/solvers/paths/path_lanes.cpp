// The sum of log_paths.cpp, in the same order, for a group of boards.
//
// An exact count takes the sum once for each of its limbs, lowest first. What overflows a row's
// limb stays in its high bits, and is added to that row in the next pass. A pass starts where the
// first overflow was.
#include "solvers/paths/path_lanes.hpp"

#include <cmath>
#include <functional>

#include "solvers/paths/scaled.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/paths/path_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/lane_sums-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {
namespace {

using Reals = LaneSums<double>;
using Limbs = LaneSums<std::int64_t>;

struct InReals {
  static HWY_INLINE Reals::Counts stored(Reals::Counts older, Reals::Counts newest, Reals::Counts) {
    return older + newest;
  }
  static HWY_INLINE Reals::Counts passed_on(Reals::Counts ways) { return ways; }
};

// A count gains at most a bit a square, so a double holds those of 2,000 squares. After that, the
// rows so far are scaled down before each 1,000 more. Small counts become 0 then, which is harmless
// unless a later count is small too, as it is behind a wall of jumps.
struct Scales {
  HWY_INLINE void sum(Reals& sums) {
    for (std::size_t first = Reals::goal + 1, length = 2000; first < sums.rows(); length = 1000) {
      const std::size_t end = std::min(first + length, sums.rows());
      sums.sum(first, end, InReals());
      if (end == sums.rows() && length == 2000) return;
      auto least = hn::Set(Reals::d, 1);
      auto most = least;
      for (; first < end; ++first) {
        least = hn::Min(least, hn::Load(Reals::d, sums.row(first)));
        most = hn::Max(most, hn::Load(Reals::d, sums.row(first)));
      }
      HWY_ALIGN double lanes[2][sum_lanes];
      hn::Store(least, Reals::d, lanes[0]);
      hn::Store(most, Reals::d, lanes[1]);
      for (std::size_t i = 0; i < sum_lanes; ++i) {
        is_doubtful[i] |= !vouch_for(i, lanes[0][i]);
        const int bits = end < sums.rows() ? std::ilogb(lanes[1][i]) : 0;
        dropped_bits[i] += bits;
        lanes[1][i] = std::ldexp(1.0, -bits);
      }
      for (std::size_t row = Reals::goal; row < end && end < sums.rows(); ++row) {
        hn::Store(hn::Load(Reals::d, sums.row(row)) * hn::Load(Reals::d, lanes[1]), Reals::d,
                  sums.row(row));
      }
    }
  }

  bool vouch_for(std::size_t lane, double ways) const {
    return dropped_bits[lane] == 0 || (!is_doubtful[lane] && ways > 0x1p-900);
  }

  std::array<std::int32_t, sum_lanes> dropped_bits = {};
  std::array<bool, sum_lanes> is_doubtful = {};
};

struct InLimbs {
  HWY_INLINE Limbs::Counts stored(Limbs::Counts older, Limbs::Counts newest,
                                  Limbs::Counts before) const {
    const SumTag<std::uint64_t> words;
    const auto carry = hn::BitCast(Limbs::d, hn::BitCast(words, before) >> hn::Set(words, bits));
    // The mask only stops GCC from adding the newest term first, so that every addition waits.
    return hn::And(older + carry, hn::Set(Limbs::d, INT64_MAX)) + newest;
  }
  HWY_INLINE Limbs::Counts passed_on(Limbs::Counts ways) const {
    return hn::And(ways, hn::Set(Limbs::d, largest()));
  }
  bool overflows(const std::int64_t* row) const {
    return !hn::AllFalse(Limbs::d, hn::Gt(hn::Load(Limbs::d, row), hn::Set(Limbs::d, largest())));
  }
  std::int64_t largest() const { return (std::int64_t{1} << bits) - 1; }

  int bits;
};

// Packs limbs of fewer than 64 bits into words.
class LimbPacker {
 public:
  // The limb may exceed its bits.
  void add(std::uint64_t limb, int bits) {
    pending_ += WideCount{limb} << pending_bits_;
    if ((pending_bits_ += bits) < 64) return;
    words_.push_back(static_cast<std::uint64_t>(pending_));
    pending_ >>= 64;
    pending_bits_ -= 64;
  }
  // Starts afresh afterwards.
  void finish(const ColumnPart& column, std::size_t row) {
    for (const int shift : {0, 64}) words_.push_back(static_cast<std::uint64_t>(pending_ >> shift));
    while (words_.size() > 2 && words_.back() == 0) words_.pop_back();
    if (words_.size() > 2) {
      column.set(row, Value::count(words_));
    } else {
      column.set_count(row, WideCount{words_[1]} << 64 | words_[0]);
    }
    words_.clear();
    pending_ = pending_bits_ = 0;
  }

 private:
  std::vector<std::uint64_t> words_;
  WideCount pending_ = 0;
  int pending_bits_ = 0;
};

}  // namespace

void log10_paths_of_run(const Task& task, TaskRows& rows) {
  thread_local Reals storage;
  Reals& sums = storage;
  const std::span<const BoardView> boards = task.boards();
  double* const logarithms = task.column("log10_paths").reals();
  std::vector<std::int32_t> dropped_bits(boards.size());
  rows.clear();
  for (std::size_t first = 0; first < boards.size(); first += sum_lanes) {
    const std::size_t count = std::min(sum_lanes, boards.size() - first);
    sums.begin(boards.subspan(first, count), 0x1p-1000, false);
    Scales scales;
    scales.sum(sums);
    for (std::size_t i = 0; i < count; ++i) {
      const double ways = sums.from_start(i, std::identity());
      logarithms[first + i] = ways;
      dropped_bits[first + i] = scales.dropped_bits[i];
      if (!scales.vouch_for(i, ways)) rows.push_back(first + i);
    }
  }
  // In a loop of their own, the logarithms overlap.
  for (std::size_t i = 0; i < boards.size(); ++i)
    logarithms[i] = log10_of_count(logarithms[i], 1000 + dropped_bits[i]);
}

void exact_paths_of_run(const Task& task, TaskRows& rows) {
  thread_local Limbs storage;
  Limbs& sums = storage;
  std::array<LimbPacker, sum_lanes> packers;
  const std::span<const BoardView> boards = task.boards();
  const ColumnPart paths = task.column("paths");
  // A limb for each roll, and a carry, add up within 63 bits.
  const InLimbs limbs = {
      63 - static_cast<int>(std::bit_width(boards.front().rules->die.rolls().size()))};
  const auto limb_of = [&](std::int64_t ways) { return ways & limbs.largest(); };
  std::size_t first = 0;
  while (first < boards.size()) {
    const std::size_t count = std::min(sum_lanes, boards.size() - first);
    // GMP is faster for one large board than a vector that is mostly empty.
    if (count == 1 && boards[first].squares > 5000) break;
    sums.begin(boards.subspan(first, count), 1, false);
    sums.clear(Limbs::goal + 1, sums.rows());
    std::size_t row = Limbs::goal + 1;
    do {
      sums.sum(row, sums.rows(), limbs);
      for (std::size_t i = 0; i < count; ++i)
        packers[i].add(sums.from_start(i, limb_of), limbs.bits);
      const std::size_t cleared = row - 1;
      while (row < sums.rows() && !limbs.overflows(sums.row(row))) ++row;
      sums.clear(cleared, row);
    } while (row < sums.rows());
    for (std::size_t i = 0; i < count; ++i) packers[i].finish(paths, first++);
  }
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(first));
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(log10_paths_of_run);
HWY_EXPORT(exact_paths_of_run);

void log10_paths_in_lanes(const Task& task, TaskRows& rows) {
  HWY_DYNAMIC_DISPATCH(log10_paths_of_run)(task, rows);
}

void exact_paths_in_lanes(const Task& task, TaskRows& rows) {
  HWY_DYNAMIC_DISPATCH(exact_paths_of_run)(task, rows);
}

}  // namespace ladders
#endif
