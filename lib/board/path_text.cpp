#include "board/path_text.hpp"

#include <fmt/core.h>

namespace ladders {

std::string move_text(const Move& move) {
  if (move.landing == 0 || move.landing == move.to) {
    return fmt::format("{}+{}->{}", move.from, move.roll, move.to);
  }
  return fmt::format("{}+{}^{}->{}", move.from, move.roll, std::int64_t{move.to} - move.landing,
                     move.to);
}

std::string path_text(std::span<const Move> moves) {
  std::string text;
  for (const Move& move : moves) {
    if (!text.empty()) text += ' ';
    text += move_text(move);
  }
  return text;
}

}  // namespace ladders
