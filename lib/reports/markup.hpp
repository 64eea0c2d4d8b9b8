// Putting any text into HTML or SVG so that it stays text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ladders::reports {

// Safe in an element or a quoted attribute. Bytes that XML forbids become U+FFFD.
std::string escaped(std::string_view text);
// Only that replacement, which is also what a JSON parser needs.
std::string well_formed(std::string_view text);

std::size_t character_count(std::string_view text);
// At most `most` characters, with an ellipsis for the middle: names tend to differ at their ends.
std::string shortened(std::string_view text, std::size_t most);

}  // namespace ladders::reports
