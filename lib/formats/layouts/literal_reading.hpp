// Files of bracketed boards: one, one a line, one after another, or a list of them.
#pragma once

#include "formats/layouts/reading.hpp"
#include "formats/syntax/scanned.hpp"

namespace ladders {

ReadingPointer open_literals(const ReadContext& context);

// Where the list of {"boards": [ opens, if that stands at `offset`; else npos.
std::size_t list_under_boards(const Scanned& text, std::size_t offset);
// Whether the first item of a list is a board of its own, and no row or jump.
bool starts_board(const Scanned& text, std::size_t offset, Shape shape);
// The bracketed value that starts there. False if it has a fault.
bool parse_at(const Scanned& text, std::size_t offset, LiteralBuilder& value);

}  // namespace ladders
