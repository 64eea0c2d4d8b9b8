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
#include "solvers/lanes.hpp"

#include <utility>
#include <vector>

#include "solvers/lane_table.hpp"
#include "solvers/queue.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/lane_sets-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void solve_run(const Task& task, std::size_t /*planes*/) { solve_with_queue(task); }

#else

// Searches a group of boards: `Ways` vectors of them, interleaved to hide latency.
template <std::size_t Planes>
class GroupSearch {
 public:
  static constexpr std::size_t ways = Planes <= 2 && blocks < 4 ? 2 : 1;
  static constexpr std::size_t boards = ways * blocks;
  using Table = LaneTable<Planes>;

  // `rows` of the last plane are in use. If `history` is given, each level's sets go there.
  HWY_INLINE void run(const Table* tables, std::size_t rows, const RollSteps& steps,
                      std::uint8_t* history) {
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
      // Few searches last this long, so the others do not pay to look for a dead end.
      stuck = level >= 12;
      for (std::size_t way = 0; way < ways; ++way) {
        if (history != nullptr) sets[way].store(history + level * level_bytes + way * way_bytes);
        const Set<Planes> grown = sets[way] | steps.sources_of(lookups_[way](sets[way], rows));
        stuck = stuck && grown == sets[way];
        sets[way] = grown;
      }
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

  static LevelSets level_sets(const std::uint8_t* history, std::size_t board) {
    return {history + board / blocks * way_bytes + board % blocks * 16, level_bytes, vector_bytes};
  }

  static constexpr std::size_t way_bytes = Planes * vector_bytes;
  static constexpr std::size_t level_bytes = ways * way_bytes;
  static constexpr std::size_t history_bytes = (Table::positions + 16) * level_bytes;

 private:
  DestinationLookup<Planes> lookups_[ways];
  HWY_ALIGN std::uint16_t levels_short_[boards * 8];  // Of the start; a block's first lane counts.
  std::int64_t last_level_;
};

template <std::size_t Planes>
void solve_planes(const Task& task) {
  using Search = GroupSearch<Planes>;
  // Tables are filled well before they are read, so that their stores have left the queue.
  constexpr std::size_t tables_ahead = Planes <= 2 ? 16 : Search::boards;
  const std::span<const BoardView> boards = task.boards();
  const Cells min_moves = task.cells("min_moves");
  const Cells shortest_paths = task.cells("shortest_paths");
  const std::span<const Roll> rolls = boards.front().rules->die.rolls();
  const RollSteps steps(boards.front().rules->die);
  thread_local std::vector<std::uint8_t> history_storage;
  if (shortest_paths) history_storage.resize(Search::history_bytes);
  std::uint8_t* const history = shortest_paths ? history_storage.data() : nullptr;

  LaneTable<Planes> tables[tables_ahead];
  Search search;
  for (std::size_t first = 0; first < boards.size(); first += tables_ahead) {
    const std::size_t count = std::min(tables_ahead, boards.size() - first);
    Square widest = 0;
    for (std::size_t i = 0; i < count; ++i) {
      tables[i].fill(boards[first + i]);
      widest = std::max(widest, lane_squares(boards[first + i]));
    }
    for (std::size_t i = count; i % Search::boards != 0; ++i) tables[i] = tables[count - 1];
    const std::size_t rows = (widest - 1) % lane_plane_squares / 16 + 1;
    for (std::size_t group = 0; group < count; group += Search::boards) {
      search.run(tables + group, rows, steps, history);
      for (std::size_t i = 0; i < std::min(Search::boards, count - group); ++i) {
        const std::size_t board = first + group + i;
        const std::int64_t moves = search.min_moves(i);
        if (min_moves) min_moves.integers()[board] = moves;
        if (!shortest_paths) continue;
        const std::optional<std::int64_t> paths =
            moves < 0 ? 0
                      : count_shortest_paths(tables[group + i], rolls,
                                             Search::level_sets(history, i), moves);
        if (paths) {
          shortest_paths.integers()[board] = *paths;
        } else {
          solve_with_queue(task.part(board, 1));
        }
      }
    }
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
    return (lane_squares(board) - 1) / lane_plane_squares + 1;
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
  return {"lanes",
          "vector search on many boards at once. For up to 1,024 squares and 64 faces (17 for a "
          "die with gaps)",
          {"min_moves", "shortest_paths"},
          fits_lanes,
          solve_in_lanes};
}

}  // namespace ladders
#endif
