// The JSONL line that `generate` or Python writes, read without the general parser.
#pragma once

#include <string_view>

#include "formats/meaning/draft.hpp"

namespace ladders {

// Reads an object that starts with "squares", "jumps" or their two kinds in plain numbers, and
// perhaps labels, in any order, compact or as Python spaces and quotes it. Only the keys after
// those go to simdjson. For any other text, and for a line with a fault, it returns false, and the
// draft must be cleared.
bool read_canonical_line(std::string_view line, Draft& draft);

// The N of a line that starts {"squares":N, or 0.
Square canonical_squares(std::string_view line);

}  // namespace ladders
