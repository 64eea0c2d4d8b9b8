// A board's size, from all that its file says of it.
#pragma once

#include "formats/meaning/draft.hpp"

namespace ladders {

// The file's own size, else `option`, else a likely one. Sets the draft's columns, and notes what
// was assumed or passed over. Throws TextError.
Square settle_size(Draft& draft, std::optional<Square> option);

// Whether jumps that reach `highest` show that `size` is the board's side.
bool is_side(std::int64_t size, std::int64_t highest);
// Whether a board whose jumps reach `highest` is likely to have this many squares.
bool is_likely_size(std::int64_t squares, std::int64_t highest);

// For a key or a column with nothing in it: a note, if it is the size that the board lacks.
void note_blank_setting(Role role, std::string_view name, const char* place, Draft& draft);

}  // namespace ladders
