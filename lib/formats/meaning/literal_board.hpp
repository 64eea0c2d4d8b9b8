// What a literal says about a board. These throw TextError.
#pragma once

#include "formats/meaning/draft.hpp"
#include "formats/syntax/literal.hpp"

namespace ladders {

// An object, a map of square to square, a list of jumps, a grid or a flat list. `above` holds what
// stands above several boards.
void read_literal_board(const Literal& value, const ReadContext& context, Draft& draft,
                        const Draft* above = nullptr);
// A grid or a flat list.
void read_literal_numbers(const Literal& list, Shape shape, const ReadContext& context,
                          Draft& draft);
// The keys of an object but the one for `skipped`, when the jumps are elsewhere. False if those
// hold jumps too.
bool read_details(const Literal& object, Draft& draft, const Literal* skipped = nullptr);

// Whether it is an object with a key for jumps or a grid, or holds one.
bool holds_a_board(const Literal& value);
// Whether most numbers of a list or a grid mark empty squares: as 0, as -1, or by their own place.
bool looks_like_a_grid(const Literal& value);

}  // namespace ladders
