// Let ways[s] count the games of k moves or fewer from square s. One move more gives
//
//     landed[s] = ways[where a piece that lands on s ends]      a copy for each jump
//     ways[s]   = the sum of landed[s + roll]                   a vector load for each roll
//
// The first k at which the start has a count is min_moves, and that count is shortest_paths.
// Counts are 16 bits, and saturate.
#include "solvers/moves/level_counts.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "board/read_ahead.hpp"
#include "solvers/rolls.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/moves/level_counts.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Count = std::uint16_t;
constexpr hn::ScalableTag<Count> d;
constexpr std::size_t lanes = hn::MaxLanes(d);
constexpr Count saturated = UINT16_MAX;
constexpr std::int64_t most_levels = 48;

struct Counting {
  BoardView board;
  std::size_t row;
  Count* ways;
  Count* landed;
  std::size_t reached;  // The squares that had a count, when last looked at.
};

HWY_INLINE void take_jumps(const Counting& counting) {
  const BoardView board = counting.board;
  const Count* const ways = counting.ways;
  Count* const landed = counting.landed;
  for_each_jump(board.jumps, [=](Square from, Square to) { landed[from] = ways[to]; });
  const Overshoot overshoot = board.rules->overshoot;
  if (overshoot == Overshoot::stay) return;
  for (Roll excess = 1; excess < board.rules->die.highest(); ++excess) {
    landed[board.squares + excess] =
        landed[landing_square(board.squares, overshoot, board.squares, excess)];
  }
}

// Leaves the new counts in both arrays. Rolls is a span, or an array whose loop unrolls.
template <class Rolls>
HWY_INLINE void sum_rolls(const Counting& counting, const Rolls& rolls) {
  const std::size_t last = counting.board.squares;
  Count* const ways = counting.ways;
  Count* const landed = counting.landed;
  const RollSet& enter = counting.board.rules->enter;
  std::uint32_t entered = 0;
  for (const Roll roll : enter.rolls()) entered += landed[roll];
  for (std::size_t square = 0; square < last; square += lanes) {
    auto sum = hn::LoadU(d, landed + square + rolls[0]);
    for (std::size_t i = 1; i < rolls.size(); ++i) {
      sum = hn::SaturatedAdd(sum, hn::LoadU(d, landed + square + rolls[i]));
    }
    hn::Store(sum, d, ways + square);
    hn::Store(sum, d, landed + square);
  }
  ways[last] = landed[last] = 1;
  if (!enter.empty()) ways[0] = std::min<std::uint32_t>(entered, saturated);
}

bool is_stuck(Counting& counting) {
  std::size_t reached = 0;
  for (std::size_t square = 0; square < counting.board.squares; square += lanes) {
    reached += hn::CountTrue(d, hn::Ne(hn::Load(d, counting.ways + square), hn::Zero(d)));
  }
  const bool stuck = reached == counting.reached;
  counting.reached = reached;
  return stuck;
}

// A level is taken for all the boards in turn, so that the copies have landed before their vectors
// are loaded. A board that runs out of levels gets a saturated count.
template <class Rolls>
HWY_INLINE void count_group(std::span<Counting> boards, const Rolls& rolls, std::int64_t* moves,
                            std::int64_t* games) {
  const Square start = boards.front().board.rules->start;
  for (std::int64_t level = 0; !boards.empty(); ++level) {
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const std::size_t row = boards[i].row;
      const Count count = boards[i].ways[start];
      // Few boards last this long, so the others do not pay to look for a dead end.
      const bool stuck = count == 0 && level >= 12 && level % 2 == 0 && is_stuck(boards[i]);
      if (count == 0 && !stuck && level < most_levels) continue;
      moves[row] = stuck ? -1 : level;
      games[row] = stuck || count != 0 ? count : saturated;
      boards[i--] = boards.back();
      boards = boards.first(boards.size() - 1);
    }
    for (const Counting& counting : boards) take_jumps(counting);
    for (const Counting& counting : boards) sum_rolls(counting, rolls);
  }
}

}  // namespace

void count_rows(const Task& task, TaskRows& rows) {
  const std::span<const BoardView> boards = task.boards();
  std::int64_t* const moves = integers_or_spare(task, "min_moves");
  std::int64_t* const games = integers_or_spare(task, "shortest_paths");
  constexpr std::size_t room = 8192;  // Counts, within the first-level cache.
  constexpr std::size_t most_boards = 32;
  const Die& die = boards.front().rules->die;
  HWY_ALIGN Count storage[room];
  Counting group[most_boards];
  for (auto row = rows.begin(); row != rows.end();) {
    std::size_t size = 0;
    for (std::size_t used = 0; row != rows.end() && size < most_boards; ++row) {
      const BoardView& board = boards[*row];
      const std::size_t length = hwy::RoundUpTo(board.squares + 1, lanes);
      const std::size_t both = 2 * length + hwy::RoundUpTo(die.highest(), lanes);
      if (used + both > room) break;
      const Counting counting = {board, *row, storage + used, storage + used + length, 0};
      std::fill_n(counting.ways, both, 0);
      counting.ways[board.squares] = counting.landed[board.squares] = 1;
      group[size++] = counting;
      used += both;
    }
    if (has_usual_rolls(die)) {
      count_group({group, size}, usual_rolls, moves, games);
    } else {
      count_group({group, size}, die.rolls(), moves, games);
    }
  }
  std::erase_if(rows, [&](std::size_t row) { return games[row] != saturated; });
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(count_rows);

void count_by_levels(const Task& task, TaskRows& rows) {
  HWY_DYNAMIC_DISPATCH(count_rows)(task, rows);
}

}  // namespace ladders
#endif
