// A move as paths are printed: square+roll->square, with ^length before the arrow for a jump.
#pragma once

#include <span>
#include <string>

#include "ladders/board.hpp"

namespace ladders {

std::string move_text(const Move& move);
std::string path_text(std::span<const Move> moves);

}  // namespace ladders
