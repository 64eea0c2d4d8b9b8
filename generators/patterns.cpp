#include "generators/patterns.hpp"

#include <numeric>

namespace ladders {
namespace {

constexpr Square faces = 6;

std::vector<Jump>& emptied_storage() {
  thread_local std::vector<Jump> storage;
  storage.clear();
  return storage;
}

Square room_square(std::uint32_t room) { return 1 + room * room_length; }

// Snakes on `length` squares from `first`, each to a square of lowest .. first - 1.
void add_wall(Sketch& sketch, Square first, Square length, Square lowest) {
  for (Square from = first; from < first + length; ++from) {
    sketch.add(from, sketch.random.between(lowest, first - 1));
  }
}

// One square in five of first .. last - 1 gets a ladder, to `last` at most.
void add_ladders(Sketch& sketch, Square first, Square last) {
  for (Square from = first; from < last; ++from) {
    if (sketch.random.below(5) == 0) sketch.add(from, sketch.random.between(from + 1, last));
  }
}

}  // namespace

Sketch::Sketch(Square board_squares, RandomStream& stream)
    : squares(board_squares), random(stream), jumps(emptied_storage()) {}

void scatter(Sketch& sketch, std::uint64_t threshold) {
  for (Square from = 2; from < sketch.squares; ++from) {
    if (sketch.random.word() >= threshold) continue;
    const Square other = sketch.random.between(1, sketch.squares - 1);
    sketch.add(from, other < from ? other : other + 1);
  }
}

// A six and a snake of 5 gain one square, and lesser rolls gain less.
void draw_deep(Sketch& sketch) {
  for (Square from = 2; from < sketch.squares; ++from) {
    const Square fall = sketch.random.below(8) == 0 ? 4 : 5;
    sketch.add(from, from > fall ? from - fall : 1);
  }
}

// The rooms form a heap with six children each. The goal lies past the last leaf, so a search
// meets it last.
void draw_wide(Sketch& sketch) {
  const std::uint32_t rooms = (sketch.squares - 1) / room_length;
  for (std::uint32_t room = 0; faces * room + 1 < rooms; ++room) {
    const std::uint32_t turn = sketch.random.below(faces);
    for (Roll roll = 1; roll <= faces; ++roll) {
      const std::uint32_t child = faces * room + 1 + (roll + turn) % faces;
      if (child < rooms) sketch.add(room_square(room) + roll, room_square(child));
    }
  }
}

void draw_walls(Sketch& sketch) {
  constexpr Square length = faces - 1;
  for (Square first = 1 + sketch.random.between(1, 3); first < sketch.squares;
       first += length + sketch.random.between(1, 3)) {
    add_wall(sketch, first, std::min(length, sketch.squares - first), 1);
  }
}

// Each trap is a ladder, a pit, and a wall whose snakes fall into the pit. Only the ladder passes.
void draw_traps(Sketch& sketch) {
  constexpr Square shortest = 3 + faces;
  for (Square entry = 1; entry + shortest <= sketch.squares;) {
    const Square spare = std::min<Square>(sketch.squares - entry - shortest, 12);
    const Square before = sketch.random.between(0, spare);
    const Square foot = entry + 1 + before;
    const Square wall = foot + 2 + sketch.random.between(0, spare - before);
    entry = wall + faces;
    sketch.add(foot, entry);
    add_wall(sketch, wall, faces, foot + 1);
  }
}

void draw_unsolvable(Sketch& sketch) {
  const Square latest = sketch.squares - faces;
  const Square wall = latest - sketch.random.between(0, (latest - 2) / 4);
  // No ladder ends on the wall or crosses it.
  add_ladders(sketch, 2, wall - 1);
  add_wall(sketch, wall, faces, 1);
  add_ladders(sketch, wall + faces, sketch.squares);
}

// In each room one roll leads to the next room of a random tour, and the others to rooms already
// seen. The tour goes to the top room first, so it must come down.
void draw_maze(Sketch& sketch) {
  const std::uint32_t rooms = (sketch.squares - 1) / room_length;
  thread_local std::vector<std::uint32_t> tour;
  tour.resize(rooms);
  std::iota(tour.begin(), tour.end(), 0U);
  std::swap(tour[1], tour.back());
  for (std::uint32_t step = 2; step < rooms; ++step) {
    std::swap(tour[step], tour[sketch.random.between(step, rooms - 1)]);
  }
  for (std::uint32_t step = 0; step < rooms; ++step) {
    const Square onward = step + 1 < rooms ? room_square(tour[step + 1]) : sketch.squares;
    const Roll way_on = sketch.random.between(1, faces);
    for (Roll roll = 1; roll <= faces; ++roll) {
      sketch.add(room_square(tour[step]) + roll,
                 roll == way_on ? onward : room_square(tour[sketch.random.between(0, step)]));
    }
  }
}

}  // namespace ladders
