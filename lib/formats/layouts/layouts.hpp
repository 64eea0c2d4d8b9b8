// The ways in which a file may hold its boards.
#pragma once

#include "formats/layouts/reading.hpp"

namespace ladders {

// Starts to read a file in one way. It may throw TextError.
using Layout = ReadingPointer(TextInput& input, const ReadContext& context);

Layout open_literals;   // Boards in brackets: one, one a line, one after another, or a list.
Layout open_documents;  // Boards deeper in brackets: beside other keys, or in a notebook's cells.
Layout open_yaml;
Layout open_code;
Layout open_grids;          // As plain text, with blank lines or titles between them.
Layout open_edges;          // A jump a line, under a header or not.
Layout open_counted_lists;  // A count and that many snakes, a count and that many ladders.
Layout open_pairs;          // Every whole number, two at a time, whatever stands between them.

// Whether it is a square grid printed a row a line, each in brackets, and no row is a board.
bool holds_printed_rows(TextInput& input, const ReadContext& context);

struct CountedLists {
  int lists = 0;                // Whose counts add up.
  const char* stray = nullptr;  // A line below them that has no place in this form.
  bool may_go_on = false;       // More lines could make it of this form.
};
CountedLists count_lists(std::string_view text, const ReadContext& context);

// The command that reads, as pairs, the lines of a file that seem to hold its jumps. Empty if there
// are none, or if anything suggests that they would give a wrong board.
std::string pairs_command(std::string_view text, const std::string& file);

}  // namespace ladders
