// The ways in which a file may hold its boards.
#pragma once

#include "formats/layouts/judges.hpp"
#include "formats/syntax/csv.hpp"

namespace ladders {

// What a file's first lines say of all its grids.
struct GridStyle {
  char separator = no_separator;
  bool is_marked = false;  // Empty squares hold 0 or -1.
  bool is_joined = false;  // Blank lines do not part boards.
  bool has_a_board_a_row = false;
  // By the header of a table of two columns.
  bool labels_are_squares = false;
  bool holds_offsets = false;
};

struct Layout {
  enum Kind : std::uint8_t {
    literals,   // Boards in brackets: one, one a line, one after another, or a list.
    documents,  // Boards deeper in brackets: beside other keys, or in a notebook's cells.
    yaml,
    code,
    grids,          // As plain text, with blank lines or titles between them.
    edges,          // A jump a line, under a header or not.
    counted_lists,  // A count and that many snakes, a count and that many ladders.
    pairs,          // Every whole number, two at a time, whatever stands between them.
    judges,
  };

  Kind kind;
  GridStyle style = {};
  const JudgeLayout* judge = nullptr;
};

// It may throw TextError.
ReadingPointer open_reading(const Layout& layout, TextInput& input, const ReadContext& context);

// Those that stream.
ReadingPointer open_literals(Shape shape);
ReadingPointer open_grids(GridStyle style, const ReadContext& context);
ReadingPointer open_edges(const ReadContext& context);

}  // namespace ladders
