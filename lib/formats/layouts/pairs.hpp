// `--from pairs`: every whole number of a text, two at a time, whatever stands between them.
#pragma once

#include <string>

#include "formats/layouts/reading.hpp"

namespace ladders {

ReadingPointer open_pairs();

// The command that reads the lines of a file that seem to hold its jumps. Empty if there are none,
// or if anything suggests that they would give a wrong board.
std::string pairs_command(std::string_view text, const std::string& file);

}  // namespace ladders
