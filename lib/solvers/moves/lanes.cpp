// A breadth-first search backwards from N, on sets of squares held as bits.
//
// Backwards, a jump is a look-up and never a scatter: landing on square s is good if the
// destination of s is in the set. A byte shuffle does 16 such look-ups, so a level costs the same
// however many jumps there are. bitset.cpp is the scalar twin.
//
// Each 128-bit block of a vector is one board's set of 128 positions (a plane; a larger board has
// several, in as many vectors). Position p is bit p / 16 of byte p % 16:
//
//            byte 0    1    2  ...   15 |  byte 0 ...
//    bit 0        0    1    2  ...   15 |
//    bit 1       16   17   18  ...   31 |  the next board
//    ...                                |
//    bit 7      112  113  114  ...  127 |
//
// So a row of 16 destinations, as they lie in the table, yields one bit of every byte; and a step
// of one square is a rotation of the bytes, with the byte that wraps shifted by a bit.
#include "solvers/moves/lanes.hpp"

#include <algorithm>

#include "solvers/kernels.hpp"
#include "solvers/moves/lane_table.hpp"
#include "solvers/moves/queue.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/moves/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/moves/lane_sets-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void solve_run(const Task& task, std::size_t /*planes*/) { solve_with_queue(task); }

#else

// Searches a group of boards: several vectors of them, interleaved to hide latency.
template <std::size_t Planes>
class GroupSearch {
 public:
  static constexpr std::size_t ways = Planes == 1 ? 4 : Planes <= 3 ? 2 : 1;
  static constexpr std::size_t boards = ways * blocks;
  using Table = LaneTable<Planes>;

  // `rows` of the last plane are in use.
  HWY_INLINE void run(const Table* tables, std::size_t rows, const RollSteps& steps) {
    Set<Planes> sets[ways];
    for (std::size_t way = 0; way < ways; ++way) {
      const Table* own = tables + way * blocks;
      lookups_[way].prepare(own, rows);
      sets[way] = goal_set<Planes>(own);
    }
    const hn::Repartition<std::uint16_t, ByteTag> d16;
    const auto start_bit = hn::BitCast(d16, position_bit(0));
    hn::Vec<decltype(d16)> levels_short[ways];
    for (auto& levels : levels_short) levels = hn::Zero(d16);
    std::uint16_t level = 0;
    for (bool stuck = false;; ++level) {
      auto waiting = hn::Zero(d16);
      for (std::size_t way = 0; way < ways; ++way) {
        const auto short_of_start = hn::AndNot(hn::BitCast(d16, sets[way].planes[0]), start_bit);
        levels_short[way] = hn::Add(levels_short[way], short_of_start);
        waiting = hn::Or(waiting, short_of_start);
      }
      if (stuck || hn::AllTrue(d16, hn::Eq(waiting, hn::Zero(d16)))) break;
      Set<Planes> further[ways];
      DestinationLookup<Planes>::apply(lookups_, sets, rows, further);
      steps.apply(further);
      // Few searches last this long, so the others do not pay to look for a dead end.
      if (level >= 12) {
        stuck = true;
        for (std::size_t way = 0; way < ways; ++way)
          stuck &= (sets[way] | further[way]) == sets[way];
      }
      for (std::size_t way = 0; way < ways; ++way) sets[way] = sets[way] | further[way];
    }
    last_level_ = level;
    for (std::size_t way = 0; way < ways; ++way) {
      hn::Store(levels_short[way], d16, levels_short_ + way * blocks * 8);
    }
  }

  std::int64_t min_moves(std::size_t board) const {
    const std::int64_t levels = levels_short_[board * 8];
    return levels > last_level_ ? -1 : levels;
  }

 private:
  DestinationLookup<Planes> lookups_[ways];
  HWY_ALIGN std::uint16_t levels_short_[boards * 8];  // Of the start; a block's first lane counts.
  std::int64_t last_level_;
};

// The boards share their rules. Returns how many rows of the last plane are in use.
template <std::size_t Planes>
HWY_INLINE std::size_t fill_tables(std::span<const BoardView> boards, LaneTable<Planes>* tables) {
  static constexpr auto blank = LaneTable<Planes>::without_jumps();
  const Square start = boards.front().rules->start;
  Square most_squares = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    for (std::size_t at = 0; at < blank.size; at += vector_bytes) {
      hn::Store(hn::Load(d8, &blank.place[at]), d8, &tables[i].place[at]);
      if (Planes > 1) hn::Store(hn::Load(d8, &blank.plane[at]), d8, &tables[i].plane[at]);
    }
    tables[i].add_jumps(boards[i], start);
    most_squares = std::max(most_squares, boards[i].squares);
  }
  if (boards.front().rules->overshoot != Overshoot::stay) {
    for (std::size_t i = 0; i < boards.size(); ++i) tables[i].add_overshoots(boards[i]);
  }
  return (lane_squares(most_squares, *boards.front().rules) - 1) % lane_plane_squares / 16 + 1;
}

template <std::size_t Planes>
void solve_planes(const Task& task) {
  using Search = GroupSearch<Planes>;
  const std::span<const BoardView> boards = task.boards();
  const RollSteps steps(boards.front().rules->die);
  std::int64_t* const moves = task.column("min_moves").integers();
  LaneTable<Planes> tables[Search::boards];
  Search search;
  for (std::size_t first = 0; first < boards.size(); first += Search::boards) {
    const std::size_t count = std::min(Search::boards, boards.size() - first);
    const std::size_t rows = fill_tables(boards.subspan(first, count), tables);
    std::fill(tables + count, tables + Search::boards, tables[0]);
    search.run(tables, rows, steps);
    for (std::size_t i = 0; i < count; ++i) moves[first + i] = search.min_moves(i);
  }
}

// The boards share their rules and their number of planes.
void solve_run(const Task& task, std::size_t planes) {
  static constexpr void (*by_planes[most_lane_planes])(const Task&) = {
      solve_planes<1>, solve_planes<2>, solve_planes<3>, solve_planes<4>,
      solve_planes<5>, solve_planes<6>, solve_planes<7>, solve_planes<8>};
  by_planes[planes - 1](task);
}

#endif

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(solve_run);

void solve_in_lanes(const Task& task) {
  const auto planes_of = [](const BoardView& board) {
    return (lane_squares(board.squares, *board.rules) - 1) / lane_plane_squares + 1;
  };
  task.for_each_run(
      [&](const BoardView& a, const BoardView& b) {
        return a.rules == b.rules && (a.squares == b.squares || planes_of(a) == planes_of(b));
      },
      [&](const Task& run) {
        HWY_DYNAMIC_DISPATCH(solve_run)
        (run, planes_of(run.boards()[0]));
      });
}

Solver lanes_solver() {
  return {
      "lanes",
      "vector search on many boards at once. For rolls up to 64 (17 if they have gaps) and "
      "1,024 squares (fewer under --start 0, win or bounce); not under --enter or a later --start",
      {"min_moves", "shortest_paths"},
      fits_lanes,
      [](const Task& task) {
        task.column("shortest_paths") ? compute_shortest(task) : solve_in_lanes(task);
      }};
}

}  // namespace ladders
#endif
