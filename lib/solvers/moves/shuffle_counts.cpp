// The sums of level_counts.cpp in saturating bytes, with the jumps taken by 16-byte shuffles, which
// every vector target has. Each 16-byte block of a vector is one board's row of 16 squares.
//
//     rows of counts  --gather-->  groups of 16 counts at the jumps' ends  --scatter-->  rows
//
// Every row is shuffled into every group and back, by indices that give 0 where it has no part.
// Shifts between neighbouring rows then give a square's six terms in three additions. A count is of
// the games of exactly so many moves, so the goal is set only once.
#include "solvers/moves/shuffle_counts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "board/read_ahead.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/moves/shuffle_counts.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/moves/lane_sets-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void shuffle_rows(const Task&, TaskRows&) {}

#else

namespace {

constexpr std::uint8_t no_jump = UINT8_MAX;

// One board.
struct alignas(64) JumpTable {
  HWY_INLINE void fill(const BoardView& board, std::size_t rows) {
    last = board.squares;
    for (std::size_t at = 0; at < 16 * rows; at += vector_bytes)
      hn::Store(hn::Set(d8, no_jump), d8, jump_at + at);
    std::size_t jump = 0;
    const auto add_jump = [&](Square from, Square to) {
      jump_at[from] = jump;
      ends[jump++] = to;
    };
    for_each_jump(board.jumps, add_jump);
    for (Roll excess = 1; excess <= overshoot_jumps(*board.rules); ++excess) {
      const Square landing =
          landing_square(board.squares, board.rules->overshoot, board.squares, excess);
      add_jump(board.squares + excess,
               jump_at[landing] == no_jump ? landing : ends[jump_at[landing]]);
    }
  }

  std::uint8_t jump_at[16 * most_shuffled_rows + 64];  // By square.
  std::uint16_t ends[16 * most_shuffled_groups] = {};  // By jump.
  Square last;
};

// The same 16 bytes of each of a vector's tables, given those of the first.
HWY_INLINE Bytes load_of_each(const void* first) {
  const std::uint8_t* sources[blocks];
  for (std::size_t b = 0; b < blocks; ++b)
    sources[b] = static_cast<const std::uint8_t*>(first) + b * sizeof(JumpTable);
  return load_blocks(d8, sources);
}

// Where each byte comes from: which row or group, and where in it.
struct Origins {
  static HWY_INLINE Origins of_bytes(const std::uint8_t* first) {
    const Bytes places = load_of_each(first);
    return {hn::ShiftRight<4>(places), hn::And(places, hn::Set(d8, 15))};
  }
  static HWY_INLINE Origins of_pairs(const std::uint16_t* first) {
    alignas(16) static constexpr std::uint8_t order[] = {0, 2, 4, 6, 8, 10, 12, 14,
                                                         1, 3, 5, 7, 9, 11, 13, 15};
    const auto low_bytes = [](auto a, auto b) HWY_ATTR {
      const Bytes mixed = hn::OddEven(hn::BitCast(d8, hn::ShiftLeft<8>(b)), hn::BitCast(d8, a));
      return hn::TableLookupBytes(mixed, hn::LoadDup128(d8, order));
    };
    const auto a = hn::BitCast(hn::ScalableTag<std::uint16_t>(), load_of_each(first));
    const auto b = hn::BitCast(hn::ScalableTag<std::uint16_t>(), load_of_each(first + 8));
    return {low_bytes(hn::ShiftRight<4>(a), hn::ShiftRight<4>(b)),
            hn::And(low_bytes(a, b), hn::Set(d8, 15))};
  }
  HWY_INLINE Bytes indices_into(std::size_t wanted) const {
    return hn::Or(byte, hn::AndNot(hn::VecFromMask(d8, hn::Eq(vector, hn::Set(d8, wanted))),
                                   hn::Set(d8, 0x80)));
  }

  Bytes vector;
  Bytes byte;
};

// The sum of the six squares after each square, for the rows from the last to the first.
class SixTerms {
 public:
  HWY_INLINE SixTerms() : next_row_(hn::Zero(d8)), next_pairs_(hn::Zero(d8)) {}

  HWY_INLINE Bytes of(Bytes row) {
    const Bytes pairs = hn::SaturatedAdd(row, hn::CombineShiftRightBytes<1>(d8, next_row_, row));
    const Bytes four = hn::SaturatedAdd(hn::CombineShiftRightBytes<1>(d8, next_pairs_, pairs),
                                        hn::CombineShiftRightBytes<3>(d8, next_pairs_, pairs));
    const Bytes six = hn::SaturatedAdd(four, hn::CombineShiftRightBytes<5>(d8, next_pairs_, pairs));
    next_row_ = row;
    next_pairs_ = pairs;
    return six;
  }

 private:
  Bytes next_row_;
  Bytes next_pairs_;
};

// One vector of boards.
template <std::size_t Groups>
class ShuffledCounts {
 public:
  HWY_INLINE void begin(const JumpTable* tables, std::size_t rows) {
    end_ = rows_ + rows;
    Origins ends[Groups];
    for (std::size_t g = 0; g < Groups; ++g) ends[g] = Origins::of_pairs(tables->ends + 16 * g);
    for (std::size_t r = 0; r < rows; ++r) {
      const Origins starts = Origins::of_bytes(tables->jump_at + 16 * r);
      rows_[r].counts = hn::Zero(d8);
      rows_[r].plain = hn::VecFromMask(d8, hn::Eq(starts.vector, hn::Set(d8, no_jump / 16)));
      for (std::size_t g = 0; g < Groups; ++g) {
        rows_[r].gather[g] = ends[g].indices_into(r);
        rows_[r].scatter[g] = starts.indices_into(g);
      }
    }
    moves = games = hn::Zero(d8);
    at_ends_.fill(hn::Zero(d8));
    lowest_ = end_;
    for (std::size_t b = 0; b < blocks; ++b) {
      const auto is_goal = hn::Eq(hn::Iota(d8, 0), hn::Set(d8, 16 * b + tables[b].last % 16));
      Row& row = rows_[tables[b].last / 16];
      row.set(hn::IfThenElse(is_goal, hn::Set(d8, 1), row.counts), at_ends_);
      lowest_ = std::min(lowest_, &row == rows_ ? &row : &row - 1);
    }
    Bytes any = hn::Zero(d8);
    for (const Bytes counts : at_ends_) any |= counts;
    if (!hn::AllTrue(d8, hn::Eq(any, hn::Zero(d8)))) lowest_ = rows_;
  }

  // Finds the start's count for one more move. Only if some board has none does it find the rest,
  // and return true.
  HWY_INLINE bool advance(Bytes start) {
    const AtEnds before = at_ends_;
    const auto waited = hn::Eq(games, hn::Zero(d8));
    moves = hn::Sub(moves, hn::VecFromMask(d8, waited));
    games = hn::IfThenElse(
        waited, hn::TableLookupBytes(SixTerms().of(rows_[0].landed(before)), start), games);
    if (hn::AllFalse(d8, hn::Eq(games, hn::Zero(d8)))) return false;
    AtEnds after;
    after.fill(hn::Zero(d8));
    SixTerms sums;
    for (Row *row = end_, *lowest = std::exchange(lowest_, rows_); row != lowest;) {
      --row;
      row->set(sums.of(row->landed(before)), after);
    }
    at_ends_ = after;
    return true;
  }

  // In every byte of a board's block.
  Bytes moves;
  Bytes games;

 private:
  using AtEnds = std::array<Bytes, Groups>;
  struct Row {
    HWY_INLINE void set(Bytes new_counts, AtEnds& at_ends) {
      counts = new_counts;
      for (std::size_t g = 0; g < Groups; ++g)
        at_ends[g] |= hn::TableLookupBytesOr0(new_counts, gather[g]);
    }
    HWY_INLINE Bytes landed(const AtEnds& at_ends) const {
      Bytes all = hn::And(counts, plain);
      for (std::size_t g = 0; g < Groups; ++g)
        all |= hn::TableLookupBytesOr0(at_ends[g], scatter[g]);
      return all;
    }

    Bytes counts;
    Bytes plain;  // Set where no jump starts.
    Bytes gather[Groups];
    Bytes scatter[Groups];
  };

  AtEnds at_ends_;
  Row* lowest_;  // That the next move can reach. The first stays near the goal, unless a jump ends
                 // there.
  Row* end_;
  Row rows_[most_shuffled_rows];
};

// Two vectors take turns, to hide the latency of a move.
constexpr std::size_t together = 2 * blocks;

struct Turn {
  JumpTable tables[together];
  HWY_ALIGN std::uint8_t moves[16 * together];
  HWY_ALIGN std::uint8_t games[16 * together];
};

template <std::size_t Groups>
HWY_NOINLINE void count_turn(Turn& turn, std::size_t rows, Square start) {
  ShuffledCounts<Groups> both[2];
  for (std::size_t i = 0; i < 2; ++i) both[i].begin(turn.tables + i * blocks, rows);
  for (int level = 0, busy = 1; busy > 0 && level < 20; ++level) {
    busy = 0;
    for (ShuffledCounts<Groups>& counts : both) busy += counts.advance(hn::Set(d8, start)) ? 1 : 0;
  }
  for (std::size_t i = 0; i < 2; ++i) {
    hn::Store(both[i].moves, d8, turn.moves + i * vector_bytes);
    hn::Store(both[i].games, d8, turn.games + i * vector_bytes);
  }
}

}  // namespace

void shuffle_rows(const Task& task, TaskRows& rows) {
  static constexpr void (*by_groups[most_shuffled_groups])(Turn&, std::size_t, Square) = {
      count_turn<1>, count_turn<2>, count_turn<3>, count_turn<4>, count_turn<5>};
  const std::span<const BoardView> boards = task.boards();
  const Rules& rules = *boards.front().rules;
  std::int64_t* const moves = integers_or_spare(task, "min_moves");
  std::int64_t* const games = integers_or_spare(task, "shortest_paths");
  std::size_t declined = 0;
  Turn turn;
  for (std::size_t first = 0; first < rows.size(); first += together) {
    const std::size_t count = std::min(together, rows.size() - first);
    Square squares = 0;
    std::size_t jumps = 1;
    for (const std::uint32_t row : std::span(rows).subspan(first, count)) {
      squares = std::max(squares, boards[row].squares);
      jumps = std::max(jumps, boards[row].jumps.size() + overshoot_jumps(rules));
    }
    const std::size_t used_rows = (squares + overshoot_jumps(rules)) / 16 + 1;
    // The last board also fills any block that is left over.
    for (std::size_t i = 0; i < together; ++i)
      turn.tables[i].fill(boards[rows[first + std::min(i, count - 1)]], used_rows);
    by_groups[(jumps - 1) / 16](turn, used_rows, rules.start);
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t row = rows[declined] = rows[first + i];
      const std::uint8_t found = turn.games[16 * i];
      moves[row] = turn.moves[16 * i];
      games[row] = found;
      declined += found == 0 || found == UINT8_MAX ? 1 : 0;
    }
  }
  rows.resize(declined);
}

#endif

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(shuffle_rows);

void count_by_shuffles(const Task& task, TaskRows& rows) {
  HWY_DYNAMIC_DISPATCH(shuffle_rows)(task, rows);
}

}  // namespace ladders
#endif
