// A number for every square: matrix, offsets and flat.
#include <fmt/core.h>

#include <vector>

#include "board/destinations.hpp"
#include "board/grid.hpp"
#include "formats/writing/pieces.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// The row of a picture that has so many columns. `entry_of` gives the number that stands for a
// square, from the square and its destination.
template <class EntryOf>
void append_row(std::string& text, const std::vector<Square>& ends, Square row, Square columns,
                const EntryOf& entry_of) {
  text += '[';
  for (Square column = 0; column < columns; ++column) {
    const Square square = square_at({row, column}, columns);
    append_number(text, entry_of(square, ends[square]));
    text += ',';
  }
  text.back() = ']';
}

void append_list(std::string& text, const BoardView& board, const auto& entry_of) {
  append_row(text, destinations(board), 0, board.squares, entry_of);
  text += '\n';
}

void append_grid(std::string& text, const BoardView& board, const auto& entry_of) {
  const std::vector<Square> ends = destinations(board);
  const Square columns = board.width();
  text += '[';
  for (Square row = board.squares / columns; row-- > 0; text += ',')
    append_row(text, ends, row, columns, entry_of);
  text.back() = ']';
  text += '\n';
}

bool is_rectangle(const BoardView& board) { return board.squares % board.width() == 0; }
bool offsets_hold_width(const BoardView& board) {
  return is_rectangle(board) || has_default_width(board);
}

void write_matrix(std::string& text, const BoardView& board, const BoardLabel&, std::uint64_t) {
  if (!is_rectangle(board)) {
    throw InputError(fmt::format(
        "a matrix cannot hold {} squares in rows of {}; use --to offsets, edges or jsonl",
        with_commas(board.squares), board.width()));
  }
  append_grid(text, board,
              [](Square from, Square to) { return from == to ? -1 : std::int64_t{to}; });
}

void write_offsets(std::string& text, const BoardView& board, const BoardLabel&, std::uint64_t) {
  const auto offset = [](Square from, Square to) { return std::int64_t{to} - from; };
  if (is_rectangle(board)) {
    append_grid(text, board, offset);
  } else {
    append_list(text, board, offset);
  }
}

void write_flat(std::string& text, const BoardView& board, const BoardLabel&, std::uint64_t) {
  append_list(text, board, [](Square from, Square to) {
    if (to == 0) {
      throw InputError(fmt::format(
          "a flat array cannot hold the snake from {} to 0, as -1 marks an empty square; use "
          "--to offsets, edges or jsonl",
          from));
    }
    return from == to ? -1 : std::int64_t{to} - 1;
  });
}

}  // namespace

constexpr BoardWriter matrix_writer{.name = "matrix",
                                    .description = "the board as seen; -1 or a destination",
                                    .lists_every_square = true,
                                    .holds_width = [](const BoardView&) { return true; },
                                    .append = write_matrix};

constexpr BoardWriter offsets_writer{.name = "offsets",
                                     .description = "the board as seen; 0, +k or -k",
                                     .lists_every_square = true,
                                     .holds_width = offsets_hold_width,
                                     .append = write_offsets};

constexpr BoardWriter flat_writer{
    .name = "flat",
    .description = "an array from index 0; -1 or a destination's index",
    .lists_every_square = true,
    .append = write_flat};

}  // namespace ladders
