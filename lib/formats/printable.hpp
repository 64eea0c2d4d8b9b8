#pragma once

#include <string>
#include <string_view>

namespace ladders {

// Valid UTF-8. A byte that is not is read as Latin-1, which is what such a file most often holds.
std::string valid_utf8(std::string_view text);
// Valid UTF-8 with a space for each control character, so that it cannot steer a terminal.
std::string printable(std::string_view text);
// Printable, and escaped for the text or a quoted attribute of HTML or SVG.
std::string markup_text(std::string_view text);
void append_utf8(std::string& text, char32_t character);

}  // namespace ladders
