// What the lines of a file's head look like. They are split once, and each tally takes them in
// turn.
#pragma once

#include "formats/layouts/counted_lists.hpp"
#include "formats/layouts/layouts.hpp"
#include "formats/meaning/typed_lines.hpp"

namespace ladders {

// Where rows have their filled cells.
struct Extent {
  std::size_t rows = 0;  // With a filled cell.
  std::size_t first = SIZE_MAX;
  std::size_t end = 0;
  std::size_t filled = 0;
  std::size_t markers = 0;  // Cells of 0 or -1.
  bool is_parted = false;   // Something stands between two of the rows, or below them.

  Extent() = default;
  explicit Extent(Sheet sheet);
  void add(const TableLine& line);

  std::size_t width() const { return rows == 0 ? 0 : end - first; }
  bool is_short() const { return rows == width() || rows + 2 < 2 * width(); }  // For two boards.
  // Whether empty squares hold 0 or -1. Then empty rows and columns are a spreadsheet's margins.
  bool is_marked() const;
};

// The lines, as a table of jumps would have them.
struct JumpRows {
  bool has_header = false;
  std::optional<std::int64_t> lone_first;  // A first line of one number.
  const char* first_place = nullptr;
  std::size_t rows = 0;         // After that line.
  std::size_t worded_rows = 0;  // Those that are no jumps, and start with a word.
  std::size_t pairs = 0;
  std::size_t marked_pairs = 0;
  std::size_t markers = 0;  // Of the pairs' numbers, those that are 0 or negative.
  std::size_t empty_rows = 0;
  std::size_t width = 0;
  std::int64_t largest = 0;
  bool has_code = false;  // In a line that is neither a row nor a title.

  void add(const TableLine& line);
  bool shows_table() const { return !has_code && (has_header || rows > worded_rows); }
  bool shows_edges() const;

 private:
  void add_pair(const TableLine& line);

  WrittenJumps jumps_;
};

struct Survey {
  Survey(Head seen, Shape shape);

  Head head;
  // What stands before the first brackets, or in all of a head that has none.
  bool opens_with_code = false;
  bool opens_with_rows = false;
  bool has_brackets = false;
  bool may_be_printed_rows = true;  // Of a square grid, each in brackets of its own.
  JumpRows table;
  CountedLists counted;
  Extent extent;
  GridStyle grids;

  bool opens_with_brackets() const { return has_brackets && !opens_with_code && !opens_with_rows; }
  bool is_undecided() const;  // What follows the head could change its meaning.
};

}  // namespace ladders
