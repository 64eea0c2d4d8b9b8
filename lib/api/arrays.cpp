// Boards as arrays with a number for each square, in the layouts of docs/formats.md.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <type_traits>
#include <vector>

#include "api/large_buffer.hpp"
#include "api/packed_boards.hpp"
#include "board/grid.hpp"
#include "board/validation.hpp"
#include "ladders/batch.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

struct ArrayCoding {
  std::string_view name;
  bool is_grid;  // The board as seen, top row first; or else in the order of its squares.
  int empty;
  bool is_relative;
  int first_square;  // What a destination of square 1 is written as, unless it is relative.

  // An entry holds its jump's end less this.
  std::int64_t origin(Square from) const {
    return is_relative ? std::int64_t{from} : 1 - first_square;
  }
};

// In the order of ArrayLayout.
constexpr ArrayCoding array_codings[] = {
    {"flat", false, -1, false, 0}, {"matrix", true, -1, false, 1}, {"offsets", true, 0, true, 0}};

const ArrayCoding& coding_of(ArrayLayout layout) {
  return array_codings[static_cast<std::size_t>(layout)];
}

void require_full_rows(Square squares, Square columns) {
  if (columns != 0 && squares % columns == 0) return;
  throw InputError(
      fmt::format("{} squares do not fill rows of {}; use 'flat'", with_commas(squares), columns));
}

// `columns` is 0 for a list.
std::vector<Square> squares_of_entries(Square squares, Square columns) {
  std::vector<Square> in_order(squares);
  for (Square i = 0; i < squares; ++i) {
    in_order[i] =
        columns == 0 ? i + 1 : square_at({(squares - 1 - i) / columns, i % columns}, columns);
  }
  return in_order;
}

// A bit for each of up to 64 entries that is not empty. Which are is random, so a branch on each
// would be mispredicted; this way the comparisons become vector code.
template <class Number>
std::uint64_t filled_entries(const Number* entries, std::size_t count, Number empty) {
  static_assert(std::endian::native == std::endian::little);
  std::uint8_t flags[64] = {};
  for (std::size_t i = 0; i < count; ++i) {
    // In halves, since the oldest vectors cannot compare 64 bits.
    const auto difference = static_cast<std::make_unsigned_t<Number>>(entries[i] ^ empty);
    flags[i] =
        static_cast<std::uint32_t>(difference | difference >> (8 * sizeof(Number) - 32)) != 0;
  }
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < 64; i += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, flags + i, 8);
    bits |= (eight * 0x0102040810204080) >> 56 << i;
  }
  return bits;
}

template <class Number>
void add_numbers(Boards& boards, std::span<const Number> numbers, const ArrayShape& shape,
                 const Rules& rules) {
  if (numbers.empty()) return;
  const ArrayCoding coding = coding_of(shape.layout);
  const Square squares = checked_squares(shape.squares);
  const Square columns = coding.is_grid ? shape.columns : 0;
  if (coding.is_grid) require_full_rows(squares, columns);
  if (numbers.size() % squares != 0) {
    throw InputError(fmt::format("{} numbers do not fill boards of {}", with_commas(numbers.size()),
                                 counted(squares, "square")));
  }
  const std::vector<Square> square_of = squares_of_entries(squares, columns);
  std::vector<Jump> jumps(squares);
  try {
    for (std::size_t done = 0; done < numbers.size(); done += squares) {
      const Number* entries = numbers.data() + done;
      Jump* end = jumps.data();
      for (Square first = 0; first < squares; first += 64) {
        std::uint64_t filled =
            filled_entries<Number>(entries + first, std::min(squares - first, 64U), coding.empty);
        for (; filled != 0; filled &= filled - 1) {
          const Square entry = first + std::countr_zero(filled);
          const Square from = square_of[entry];
          const auto target = static_cast<std::uint64_t>(entries[entry]) + coding.origin(from);
          if (target > squares) {
            throw InputError(
                fmt::format("square {} holds {}, which as '{}' leads off a board of {}", from,
                            entries[entry], coding.name, counted(squares, "square")));
          }
          *end++ = {from, static_cast<Square>(target)};
        }
      }
      boards.add(squares, {jumps.data(), end}, rules, columns);
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format("board {}: {}", boards.size(), error.what()));
  }
}

void write_entries(const BoardView& board, const ArrayCoding& coding, std::int32_t* entries) {
  const Square columns = board.width();
  if (coding.is_grid) require_full_rows(board.squares, columns);
  std::fill_n(entries, board.squares, coding.empty);
  for (const Jump& jump : board.jumps) {
    const auto number = static_cast<std::int32_t>(jump.to - coding.origin(jump.from));
    if (number == coding.empty) {
      throw InputError(
          fmt::format("'{}' cannot hold the snake from {} to {}, as {} is an empty square",
                      coding.name, jump.from, jump.to, coding.empty));
    }
    Square entry = jump.from - 1;
    if (coding.is_grid) {
      const Place place = place_of(jump.from, columns);
      entry = board.squares - (place.row + 1) * columns + place.column;
    }
    entries[entry] = number;
  }
}

}  // namespace

ArrayLayout array_layout(std::string_view name) {
  return static_cast<ArrayLayout>(&find_by_name(array_codings, "layout", name) - array_codings);
}

BoardArray to_array(const Boards& boards, ArrayLayout layout, const Controls& controls) {
  const ArrayCoding coding = coding_of(layout);
  if (boards.empty()) return {{layout}, {}, {}};
  const Board first = boards[0];
  const Square squares = first.squares();
  const Square columns = first.view().width();
  const std::size_t size = boards.size() * squares;
  const auto buffer = std::make_shared<LargeBuffer>();
  auto* numbers = reinterpret_cast<std::int32_t*>(buffer->extend(size * sizeof(std::int32_t)));
  for_each_numbered(boards, controls, [&](const BoardView& board, std::size_t place) {
    if (board.squares != squares || (coding.is_grid && board.width() != columns)) {
      throw InputError("it has another size or shape than board 0, and an array has but one");
    }
    write_entries(board, coding, numbers + place * squares);
  });
  return {{layout, squares, columns}, {numbers, size}, buffer};
}

void add_array(Boards& boards, std::span<const std::int32_t> numbers, const ArrayShape& shape,
               const Rules& rules) {
  add_numbers(boards, numbers, shape, rules);
}

void add_array(Boards& boards, std::span<const std::int64_t> numbers, const ArrayShape& shape,
               const Rules& rules) {
  add_numbers(boards, numbers, shape, rules);
}

}  // namespace ladders
