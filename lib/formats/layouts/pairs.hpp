// Every whole number of a text, two at a time.
#pragma once

#include <string>

#include "formats/meaning/draft.hpp"

namespace ladders {

// Takes the next number from `text`; empty at the end. The digits of a name, as in `int32`, are
// none.
std::string_view take_numeral(std::string_view& text);
void read_all_pairs(std::string_view text, JumpKind kind, Draft& draft);  // Throws TextError.

// The command that reads, as pairs, the lines of a file that seem to hold its jumps. Empty if there
// are none, or if anything suggests that they would give a wrong board.
std::string pairs_command(std::string_view text, const std::string& file);

}  // namespace ladders
