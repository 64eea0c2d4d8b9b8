// What a literal says about a board. These throw TextError.
#pragma once

#include "formats/meaning/number_grid.hpp"

namespace ladders {

// An object, a map of square to square, a list of jumps, a grid or a flat list. `above` holds what
// stands above several boards.
void read_literal_board(const Literal& value, const ReadContext& context, Draft& draft,
                        const Draft* above = nullptr);
// The same under a key or a variable, whose role may tell how a list of numbers is read.
void read_named_board(Role role, const Literal& value, const ReadContext& context, Draft& draft);
// The keys of an object but the one for `skipped`, when the jumps are elsewhere. False if those
// hold jumps too.
bool read_details(const Literal& object, Draft& draft, const Literal* skipped = nullptr);

// Whether it is an object with a key for jumps or a grid, or holds one.
bool holds_a_board(const Literal& value);

}  // namespace ladders
