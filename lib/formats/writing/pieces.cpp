#include "formats/writing/pieces.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace ladders {

std::span<const Jump> sorted_jumps(const BoardView& board) {
  thread_local std::vector<Jump> sorted;
  constexpr Square few_squares = 256;
  if (board.squares >= few_squares) {
    sorted.assign(board.jumps.begin(), board.jumps.end());
    if (!std::is_sorted(sorted.begin(), sorted.end())) std::sort(sorted.begin(), sorted.end());
    return sorted;
  }
  // Jumps start on distinct squares, so a set of bits sorts them with no comparisons.
  std::array<std::uint64_t, few_squares / 64> starts{};
  std::array<Square, few_squares> ends;
  for (const Jump& jump : board.jumps) {
    starts[jump.from / 64] |= std::uint64_t{1} << jump.from % 64;
    ends[jump.from] = jump.to;
  }
  sorted.resize(board.jumps.size());
  Jump* out = sorted.data();
  for (Square word = 0; word < starts.size(); ++word) {
    for (std::uint64_t bits = starts[word]; bits != 0; bits &= bits - 1) {
      const Square from = 64 * word + std::countr_zero(bits);
      *out++ = {from, ends[from]};
    }
  }
  return sorted;
}

bool has_default_width(const BoardView& board) {
  return board.columns == 0 || board.columns == BoardView{board.squares, 0, {}, nullptr}.width();
}

}  // namespace ladders
