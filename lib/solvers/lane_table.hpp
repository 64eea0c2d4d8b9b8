// A small board's destinations as bytes, in the form that the search in lanes reads.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>

#include "solvers/lanes.hpp"

namespace ladders {

// Indexed by position, which is square - start. A destination is split into its plane
// (position / 128) and its place there (position % 128).
template <std::size_t Planes>
struct LaneTable {
  static constexpr std::size_t positions = Planes * lane_plane_squares;
  static constexpr std::size_t size = positions + most_lane_faces;  // No roll reads past the end.
  static constexpr std::uint8_t nowhere = 0x80;                     // A place in no set.

  static constexpr LaneTable without_jumps() {
    LaneTable table{};
    for (std::size_t position = 0; position < size; ++position) {
      table.place[position] = position < positions ? position % lane_plane_squares : nowhere;
      table.plane[position] = position < positions ? position / lane_plane_squares : 0;
    }
    return table;
  }

  void fill(const BoardView& board) {
    static constexpr LaneTable blank = without_jumps();
    place = blank.place;
    if constexpr (Planes > 1) plane = blank.plane;
    const Square start = board.rules->start;
    goal = board.squares - start;
    for (const auto [from, to] : board.jumps) set(from - start, to - start);
    const Overshoot overshoot = board.rules->overshoot;
    if (overshoot == Overshoot::stay) return;
    // An overshooting roll is then a jump from a square past the end.
    for (Roll excess = 1; excess < board.rules->die.highest(); ++excess) {
      const Square landing = landing_square(board.squares, overshoot, board.squares, excess);
      set(goal + excess, destination(landing - start));
    }
  }

  void set(std::size_t position, Square to) {
    place[position] = Planes > 1 ? to % lane_plane_squares : to;
    if constexpr (Planes > 1) plane[position] = to / lane_plane_squares;
  }
  std::size_t plane_of(std::size_t position) const { return Planes > 1 ? plane[position] : 0; }
  Square destination(std::size_t position) const {
    return place[position] + plane_of(position) * lane_plane_squares;
  }

  std::array<std::uint8_t, size> place;
  std::array<std::uint8_t, size> plane;
  Square goal;
};

// One board's view of the sets that the search kept. The set of positions that can finish in k
// moves has its plane p in the 16 bytes at bytes[k·level_stride + p·plane_stride].
struct LevelSets {
  const std::uint8_t* bytes;
  std::size_t level_stride;
  std::size_t plane_stride;
};

// Walks forwards over only the squares that lie on a shortest game. Nothing if a count grows too
// large for a word.
template <std::size_t Planes>
std::optional<std::int64_t> count_shortest_paths(const LaneTable<Planes>& table,
                                                 std::span<const Roll> rolls, LevelSets sets,
                                                 std::uint32_t moves) {
  struct Visit {
    std::uint16_t position;
    std::uint16_t moves_left;
  };
  constexpr std::size_t room = LaneTable<Planes>::positions + 1;
  thread_local std::array<std::uint64_t, room> counts_storage{};  // All zero between calls.
  std::uint64_t* const counts = counts_storage.data();
  std::array<Visit, room> queue;
  queue[0] = {0, static_cast<std::uint16_t>(moves)};
  counts[0] = 1;
  std::uint64_t all_counts = 0;
  std::size_t tail = 1;
  // Whether a roll stays on a shortest game is a coin toss, so the loop has no branch on it.
  for (std::size_t head = 0; head < tail && queue[head].moves_left > 0; ++head) {
    const std::size_t position = queue[head].position;
    const auto left = static_cast<std::uint16_t>(queue[head].moves_left - 1);
    const std::uint8_t* const nearer = sets.bytes + left * sets.level_stride;
    const std::uint64_t count = counts[position];
    all_counts |= count;
    for (const Roll roll : rolls) {
      const std::size_t place = table.place[position + roll];
      const std::size_t plane = table.plane_of(position + roll);
      const std::uint64_t on_course =
          nearer[plane * sets.plane_stride + place % 16] >> (place / 16) & 1;
      const std::size_t to = place + plane * lane_plane_squares;
      const std::uint64_t before = counts[to];
      counts[to] = before + (count & -on_course);
      queue[tail] = {static_cast<std::uint16_t>(to), left};
      tail += on_course & (before == 0 ? 1 : 0);
    }
    // Up to here no sum of 2^10 squares × 2^6 rolls has wrapped.
    if (all_counts >> 46 != 0) break;
  }
  const auto total = static_cast<std::int64_t>(counts[table.goal]);
  for (std::size_t i = 0; i < tail; ++i) counts[queue[i].position] = 0;
  if (all_counts >> 46 != 0) return std::nullopt;
  return total;
}

}  // namespace ladders
