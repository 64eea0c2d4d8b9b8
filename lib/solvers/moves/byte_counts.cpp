// The sums of level_counts.cpp in saturating bytes, where a byte permute takes all of a board's
// jumps at once.
//
// Position p is square (start + p) mod 128. One register has the even positions and one the odd, so
// that the six terms of both sums come from three rotations:
//
//     even    0  2  4 ...     a = counts after landing on  1  3  5 ...     u = a + b
//     odd     1  3  5 ...     b = counts after landing on  2  4  6 ...
//
//     even[i] = a[i] + (b[i] + u[i+1] + u[i+2])      odd[i] = (b[i] + u[i+1] + u[i+2]) + a[i+3]
//
// A spent roll ends on the start, whose count is 0 until the answer is known. Only N can land on
// N + 6, which ends on N, so a square that has a count keeps one.
#include "solvers/moves/byte_counts.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "board/read_ahead.hpp"

#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/moves/byte_counts.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

// A better target has a lower number, and every one of 64 bytes from AVX3_DL on has VBMI.
#if HWY_TARGET > HWY_AVX3_DL || HWY_MAX_BYTES < 64

bool permutes_bytes() { return false; }

void count_boards(std::span<const BoardView>, std::int64_t*, std::int64_t*) { std::abort(); }

#else

bool permutes_bytes() { return true; }

namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::Full512<std::uint8_t> d;
constexpr hn::Full128<std::uint8_t> d_group;  // A byte for each board of a group.
using Bytes = hn::Vec<decltype(d)>;
constexpr std::size_t group = 8;  // Boards in flight, to hide the latency of a level.

// Highway 1.0.3 has neither permute.
HWY_INLINE Bytes look_up(Bytes low, Bytes high, Bytes index) {
  return {_mm512_permutex2var_epi8(low.raw, index.raw, high.raw)};
}
HWY_INLINE Bytes rotated(Bytes bytes, std::uint8_t by) {
  return {_mm512_maskz_permutexvar_epi8(~0ULL, hn::Iota(d, by).raw, bytes.raw)};
}

struct Pair {
  Bytes even;
  Bytes odd;
};

// Where a move ends, by the square landed on. N + 6 may be 128, which wraps to the unused 0.
struct alignas(64) Ends {
  std::array<std::uint8_t, 128> of;
};

struct GroupTables {
  Ends ends[group];
  std::uint8_t last_squares[group];
};

// Each place that no board takes has one that is finished already.
HWY_NOINLINE void fill_tables(std::span<const BoardView> boards, GroupTables& tables) {
  const Rules& rules = *boards.front().rules;
  const Bytes start = hn::Set(d, rules.start);
  std::fill_n(tables.last_squares, group, rules.start);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const Square last = boards[i].squares;
    const std::span<const Jump> jumps = boards[i].jumps;
    std::uint8_t* const ends = tables.ends[i].of.data();
    for (const std::uint8_t first : {0, 64}) {
      const Bytes squares = hn::Iota(d, first);
      hn::Store(hn::IfThenElse(hn::Gt(squares, hn::Set(d, last)), start, squares), d, ends + first);
    }
    ends[(last + 6) % 128] = tables.last_squares[i] = last;
    for_each_jump(jumps, [=](Square from, Square to) { ends[from] = to; });
  }
  if (rules.overshoot == Overshoot::stay) return;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const Square last = boards[i].squares;
    std::uint8_t* const ends = tables.ends[i].of.data();
    for (Roll excess = 1; excess < 6; ++excess) {
      ends[last + excess] = ends[landing_square(last, rules.overshoot, last, excess)];
    }
  }
}

HWY_INLINE Pair one_move_more(const Pair& counts, const Pair& ends) {
  const Bytes a = look_up(counts.even, counts.odd, ends.even);
  const Bytes b = look_up(counts.even, counts.odd, ends.odd);
  const Bytes u = hn::SaturatedAdd(a, b);
  const Bytes shared = hn::SaturatedAdd(hn::SaturatedAdd(b, rotated(u, 1)), rotated(u, 2));
  return {hn::SaturatedAdd(a, shared), hn::SaturatedAdd(shared, rotated(a, 3))};
}

// Byte i is the count of board i's start.
template <std::size_t Boards, std::size_t Stride = 1>
HWY_INLINE hn::Vec<decltype(d_group)> start_counts(const Pair* counts) {
  if constexpr (Boards == 1) {
    return hn::LowerHalf(hn::LowerHalf(counts->even));
  } else {
    return hn::InterleaveLower(d_group, start_counts<Boards / 2, 2 * Stride>(counts),
                               start_counts<Boards / 2, 2 * Stride>(counts + Stride));
  }
}

class GroupCount {
 public:
  explicit GroupCount(Square start) {
    const Bytes doubled = hn::Add(hn::Iota(d, 0), hn::Iota(d, 0));
    for (std::size_t i = 0; i < 3; ++i) {
      squares_[i] = hn::And(hn::Add(doubled, hn::Set(d, start + i)), hn::Set(d, 127));
    }
    for (const std::uint8_t half : {0, 1}) {
      const Bytes position = hn::Sub(hn::Iota(d, 64 * half), hn::Set(d, start));
      places_[half] = hn::Or(hn::And(hn::ShiftRight<1>(position), hn::Set(d, 63)),
                             hn::ShiftLeft<6>(hn::And(position, hn::Set(d, 1))));
    }
  }

  // Few searches last long, so the others do not pay to look for a dead end. Unless it is Patient,
  // it gives up on those, and returns false.
  template <bool Patient>
  HWY_NOINLINE bool solve(const GroupTables& tables, std::size_t boards, std::int64_t* moves,
                          std::int64_t* games) const {
    Pair ends[group];
    Pair counts[group];
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < group; ++i) {
      const Bytes low = hn::Load(d, &tables.ends[i].of[0]);
      const Bytes high = hn::Load(d, &tables.ends[i].of[64]);
      ends[i] = {look_up(places_[0], places_[1], look_up(low, high, squares_[1])),
                 look_up(places_[0], places_[1], look_up(low, high, squares_[2]))};
      const Bytes last = hn::Set(d, tables.last_squares[i]);
      counts[i] = {hn::IfThenElseZero(hn::Eq(squares_[0], last), hn::Set(d, 1)),
                   hn::IfThenElseZero(hn::Eq(squares_[1], last), hn::Set(d, 1))};
    }
    auto found = hn::IfThenZeroElse(hn::FirstN(d_group, group), hn::Set(d_group, 1));
    auto levels = hn::Zero(d_group);
    for (std::size_t level = 0, reached_before = 0;; ++level) {
      found = hn::IfThenElse(hn::Eq(found, hn::Zero(d_group)), start_counts<group>(counts), found);
      const auto waiting = hn::Eq(found, hn::Zero(d_group));
      if (hn::AllFalse(d_group, waiting)) break;
      levels = hn::Sub(levels, hn::VecFromMask(d_group, waiting));
      if (!Patient && level == 20) return false;
      if (Patient && level % 4 == 3) {
        std::size_t reached = 0;
        HWY_UNROLL(8)
        for (const Pair& pair : counts) {
          reached += hn::CountTrue(d, hn::Ne(pair.even, hn::Zero(d))) +
                     hn::CountTrue(d, hn::Ne(pair.odd, hn::Zero(d)));
        }
        if (reached == reached_before) break;
        reached_before = reached;
      }
      HWY_UNROLL(8)
      for (std::size_t i = 0; i < group; ++i) counts[i] = one_move_more(counts[i], ends[i]);
    }
    const hn::Full512<std::int64_t> d64;
    const auto never = hn::VecFromMask(d_group, hn::Eq(found, hn::Zero(d_group)));
    const auto used = hn::FirstN(d64, boards);
    hn::BlendedStore({_mm512_maskz_cvtepi8_epi64(used.raw, hn::Or(levels, never).raw)}, used, d64,
                     moves);
    if (games != nullptr) {
      hn::BlendedStore({_mm512_maskz_cvtepu8_epi64(used.raw, found.raw)}, used, d64, games);
    }
    return true;
  }

 private:
  Bytes squares_[3];  // At the positions 2i, 2i + 1 and 2i + 2.
  Bytes places_[2];   // Of each square in a Pair.
};

}  // namespace

void count_boards(std::span<const BoardView> boards, std::int64_t* moves, std::int64_t* games) {
  const GroupCount counter(boards.front().rules->start);
  const auto group_at = [&](std::size_t first) {
    return boards.subspan(first, std::min(group, boards.size() - first));
  };
  // Tables are filled a group ahead, since a vector load waits for the bytes stored in it.
  GroupTables tables[2] = {};
  fill_tables(group_at(0), tables[0]);
  for (std::size_t first = 0, turn = 0; first < boards.size(); first += group, turn ^= 1) {
    if (first + group < boards.size()) fill_tables(group_at(first + group), tables[turn ^ 1]);
    const std::size_t count = group_at(first).size();
    std::int64_t* const own_games = games == nullptr ? nullptr : games + first;
    if (!counter.solve<false>(tables[turn], count, moves + first, own_games)) {
      counter.solve<true>(tables[turn], count, moves + first, own_games);
    }
  }
}

#endif

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(permutes_bytes);
HWY_EXPORT(count_boards);

bool has_byte_counts() { return HWY_DYNAMIC_DISPATCH(permutes_bytes)(); }

void count_in_bytes(const Task& task, TaskRows& rows) {
  const ColumnPart column = task.column("shortest_paths");
  std::int64_t* const games = column ? column.integers() : nullptr;
  HWY_DYNAMIC_DISPATCH(count_boards)(task.boards(), integers_or_spare(task, "min_moves"), games);
  if (games == nullptr) rows.clear();
  std::erase_if(rows, [&](std::uint32_t row) { return games[row] != UINT8_MAX; });
}

}  // namespace ladders
#endif
