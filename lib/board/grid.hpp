// The board as seen: square 1 at the bottom left, each row running against the one below.
#pragma once

#include "ladders/board.hpp"

namespace ladders {

struct Place {
  Square row;  // From 0 at the bottom.
  Square column;
};

inline Place place_of(Square square, Square columns) {
  const Square row = (square - 1) / columns;
  const Square along = (square - 1) % columns;
  return {row, row % 2 == 0 ? along : columns - 1 - along};
}

inline Square square_at(Place place, Square columns) {
  return place.row * columns + (place.row % 2 == 0 ? place.column + 1 : columns - place.column);
}

}  // namespace ladders
