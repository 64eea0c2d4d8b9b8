// A sum over the rolls, from the goal down, for a group of boards with one in each lane of a
// vector. They line up at their last squares: row r is about square N - r of every board.
//
//     ways[r]   = the sum of landed[r - roll], highest roll first
//     landed[r] = ways[r], or the ways where a jump ends
//
// Each lane loads the row that a table names for it, so no branch depends on a board.
// Highway includes this once for each target.
#if defined(LADDERS_LANE_SUMS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LADDERS_LANE_SUMS_INL
#undef LADDERS_LANE_SUMS_INL
#else
#define LADDERS_LANE_SUMS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "board/read_ahead.hpp"
#include "solvers/rolls.hpp"

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
// A lane costs a load of a whole row, so wider vectors would not be faster.
template <class Count>
using SumTag = hn::CappedTag<Count, 4>;
inline constexpr std::size_t sum_lanes = hn::MaxLanes(SumTag<double>());

// For boards of up to 16,000 squares that share their rules, where a roll past the goal is lost or
// wins.
template <class Count>
class LaneSums {
 public:
  static constexpr SumTag<Count> d{};
  using Counts = hn::Vec<SumTag<Count>>;
  static constexpr std::size_t goal = 2;  // Its row follows two that hold constants.

  // The goal is worth `one`. A snake is worth 0, or if followed, what its end was in the last sum.
  void begin(std::span<const BoardView> boards, Count one, bool follows_snakes) {
    boards_ = boards;
    Square most_squares = 0;
    for (const BoardView& board : boards) most_squares = std::max(most_squares, board.squares);
    rows_ = goal + most_squares + 1;
    place_jumps(follows_snakes);
    if (ways_.size() < rows_) ways_.resize(rows_);
    ways_[no_jump].of.fill(-1);
    ways_[goal].of.fill(one);
  }

  std::size_t rows() const { return rows_; }
  Count* row(std::size_t number) { return ways_[number].of.data(); }
  void clear(std::size_t first, std::size_t end) {
    std::fill(&ways_[first], ways_.data() + end, Row());
  }

  // Sets the rows first .. end - 1 to arithmetic.stored(the older terms, the newest, what the row
  // held). A landing is worth arithmetic.passed_on() of that.
  template <class Arithmetic>
  HWY_NOINLINE HWY_FLATTEN Arithmetic sum(std::size_t first, std::size_t end,
                                          Arithmetic arithmetic) {
    const Rules& rules = *boards_.front().rules;
    Row* const ways = ways_.data();
    const std::uint16_t* const sources = sources_.data();
    const auto land = [&](std::size_t row, Counts older, Counts newest) HWY_ATTR {
      const Counts total = arithmetic.stored(older, newest, hn::Load(d, ways[row].of.data()));
      hn::Store(total, d, ways[row].of.data());
      return arithmetic.passed_on(landed(ways, sources + row * sum_lanes, total));
    };
    const auto earlier = [&](Roll roll) HWY_ATTR {
      if (first < goal + roll && rules.overshoot != Overshoot::win) return hn::Zero(d);
      const std::size_t at = std::max(first, goal + roll) - roll;
      return arithmetic.passed_on(
          landed(ways, sources + at * sum_lanes, hn::Load(d, ways[at].of.data())));
    };
    std::size_t next = first;
    if (has_usual_rolls(rules.die)) {
      // Each step replaces the oldest of the six, so that they stay in their registers.
      Counts u = earlier(6), v = earlier(5), w = earlier(4), x = earlier(3), y = earlier(2),
             z = earlier(1);
      Counts slid = u + v + w + x + y;  // Whole numbers can slide a sum; reals would cancel.
      const auto step = [&](Counts& oldest, Counts b, Counts c, Counts e, Counts f,
                            Counts newest) HWY_ATTR {
        if (next == end) return false;
        const Counts older = std::is_integral_v<Count> ? slid : oldest + b + c + e + f;
        slid += newest - oldest;
        oldest = land(next++, older, newest);
        return true;
      };
      while (step(u, v, w, x, y, z) && step(v, w, x, y, z, u) && step(w, x, y, z, u, v) &&
             step(x, y, z, u, v, w) && step(y, z, u, v, w, x) && step(z, u, v, w, x, y)) {
      }
      return arithmetic;
    }
    // Two rows go together, as only a roll of 1 makes one wait for the other.
    const bool has_one = rules.die.rolls().front() == 1;
    const std::span<const Roll> rolls = rules.die.rolls().subspan(has_one ? 1 : 0);
    const Counts zero = hn::Zero(d);
    landings_.resize(std::max(landings_.size(), end + rules.die.highest()));
    Count* ahead = landings_[end].of.data();
    for (Roll i = 0; i < rules.die.highest(); ++i)
      hn::Store(earlier(i + 1), d, ahead + i * sum_lanes);
    for (Counts newest = earlier(1); next < end; next += 2) {
      ahead -= 2 * sum_lanes;
      Counts totals[2] = {zero, zero};
      for (std::size_t k = rolls.size(); k-- > 0;) {
        totals[0] += hn::Load(d, ahead + rolls[k] * sum_lanes + sum_lanes);
        totals[1] += hn::Load(d, ahead + rolls[k] * sum_lanes);
      }
      hn::Store(newest = land(next, totals[0], has_one ? newest : zero), d, ahead + sum_lanes);
      if (next + 1 < end)
        hn::Store(newest = land(next + 1, totals[1], has_one ? newest : zero), d, ahead);
    }
    return arithmetic;
  }

  // The sum of worth(ways) over one board's start, or over the landings of the rolls that enter.
  template <class Worth>
  Count from_start(std::size_t board, const Worth& worth) const {
    const Rules& rules = *boards_[board].rules;
    const Square last = boards_[board].squares;
    if (rules.enter.empty()) return worth(ways_[goal + last - rules.start].of[board]);
    Count total = 0;
    for (const Roll roll : rules.enter.rolls()) {
      if (roll > last && rules.overshoot != Overshoot::win) break;
      const std::size_t row = goal + last - std::min(roll, last);
      const std::size_t source = sources_[row * sum_lanes + board] / sum_lanes;
      total += worth(ways_[source == no_jump ? row : source].of[board]);
    }
    return total;
  }

 private:
  static constexpr std::size_t no_jump = 0;  // The row that holds -1.
  static constexpr std::size_t nothing = 1;  // The row that holds 0.

  struct alignas(8 * sum_lanes) Row {
    std::array<Count, sum_lanes> of;
  };

  static HWY_INLINE Counts landed(const Row* ways, const std::uint16_t* sources, Counts own) {
    // Loads are the limit, so one reads the sources of two boards.
    std::uint32_t pairs[2] = {};
    hwy::CopyBytes<2 * sum_lanes>(sources, pairs);
    const auto source = [&](std::size_t board) HWY_ATTR {
      return hn::Load(
          d, reinterpret_cast<const Count*>(ways) + (pairs[board / 2] >> board % 2 * 16 & 0xFFFF));
    };
    Counts jumped = source(0);
#if HWY_TARGET != HWY_SCALAR
    jumped = hn::OddEven(source(1), jumped);
    if constexpr (sum_lanes == 4)
      jumped = hn::ConcatUpperLower(d, hn::OddEven(source(3), source(2)), jumped);
#endif
    return hn::IfThenElse(hn::Lt(jumped, hn::Zero(d)), own, jumped);
  }

  void place_jumps(bool follows_snakes) {
    const hn::ScalableTag<std::int16_t> d16;
    sources_.assign(hwy::RoundUpTo(rows_ * sum_lanes, hn::Lanes(d16)), no_jump);
    auto* const sources = reinterpret_cast<std::int16_t*>(sources_.data());
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      const std::size_t origin = goal + boards_[i].squares;
      std::int16_t* const own = sources + origin * sum_lanes + i;
      for_each_jump(boards_[i].jumps,
                    [=](std::size_t from, Square to) { *(own - from * sum_lanes) = origin - to; });
    }
    // A jump to a later row is a snake.
    constexpr int shift = std::countr_zero(sum_lanes);
    auto furthest =
        hn::ShiftRight<shift>(hn::Iota(d16, 0)) + hn::Set(d16, follows_snakes ? rows_ : 0);
    for (std::size_t at = 0, size = sources_.size(); at < size; at += hn::Lanes(d16)) {
      const auto ends = hn::LoadU(d16, sources + at);
      hn::StoreU(
          hn::ShiftLeft<shift>(hn::IfThenElse(hn::Gt(ends, furthest), hn::Set(d16, nothing), ends)),
          d16, sources + at);
      furthest += hn::Set(d16, hn::Lanes(d16) / sum_lanes);
    }
  }

  std::span<const BoardView> boards_;
  std::size_t rows_ = 0;
  std::vector<Row> ways_;
  std::vector<Row> landings_;  // From the last row to the first, for a die that is not the usual.
  std::vector<std::uint16_t> sources_;  // By row and board: where in `ways_` a landing reads.
};

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
