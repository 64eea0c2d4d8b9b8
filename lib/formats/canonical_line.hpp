// The JSONL line that `generate` writes, read without the general parser.
#pragma once

#include <string_view>

#include "formats/draft.hpp"

namespace ladders {

// Reads {"squares":N,"jumps":[[a,b],...]} and a line end, with an "index" or without, compact or
// with Python's spaces. For any other text it returns false, and the draft must be cleared.
bool read_canonical_line(std::string_view line, Draft& draft);

// The N of a line that starts so, or 0.
Square canonical_squares(std::string_view line);

}  // namespace ladders
