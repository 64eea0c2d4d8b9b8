// Any text, written into another language so that it stays text.
#pragma once

#include <string>
#include <string_view>

namespace ladders {

// For an element or a quoted attribute of HTML or SVG. Of the control characters, only tabs and
// line breaks are kept.
std::string markup_text(std::string_view text);
// Valid UTF-8, with the same control characters. What a spreadsheet would take for a formula gets
// a ' first.
std::string csv_field(std::string_view raw);
// With its quotes, for the lines of JSONL. `text` is UTF-8.
std::string json_string(std::string_view text);
// Quoted for a POSIX shell, if it needs to be.
std::string shell_word(std::string_view text);

}  // namespace ladders
