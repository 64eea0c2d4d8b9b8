// Ways to fill a board, shared by `leetcode`, `adversarial` and `judge`. spec/generators.md
// specifies each. None starts a jump on square 1 or N.
#pragma once

#include <vector>

#include "generators/random_stream.hpp"
#include "ladders/board.hpp"

namespace ladders {

// A board being drawn. A thread may have one at a time, since they share their storage.
struct Sketch {
  Sketch(Square board_squares, RandomStream& stream);

  void add(Square from, Square to) {
    if (from != to) jumps.push_back({from, to});
  }

  Square squares;
  RandomStream& random;
  std::vector<Jump>& jumps;
};

// A room is a square to stand on, then the six that its rolls land on.
inline constexpr Square room_length = 7;

// Each inner square jumps to any other, with a chance of threshold / 2^32.
void scatter(Sketch& sketch, std::uint64_t threshold);

// These make no loops.
void draw_deep(Sketch& sketch);        // Nearly as many moves as squares.
void draw_wide(Sketch& sketch);        // The frontier grows sixfold a move.
void draw_walls(Sketch& sketch);       // Solvable, through gaps between runs of five snakes.
void draw_traps(Sketch& sketch);       // Solvable, but a game can get stuck. From 10 squares.
void draw_unsolvable(Sketch& sketch);  // From 8 squares.
void draw_maze(Sketch& sketch);        // One route, which takes a snake. From 22 squares.

}  // namespace ladders
