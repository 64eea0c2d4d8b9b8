// Text of unknown origin, made safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ladders {

inline constexpr std::size_t npos = std::string_view::npos;

void append_utf8(std::string& text, char32_t character);
// Valid UTF-8. A byte that is not is read as Latin-1, which is what such a file most often holds.
std::string valid_utf8(std::string_view text);
// Valid UTF-8 with a space for each control character but those `kept`, so that it cannot steer a
// terminal.
std::string printable(std::string_view text, std::u32string_view kept = {});

std::size_t character_count(std::string_view text);
// The printable start of a text, with "..." if there is more.
std::string excerpt(std::string_view text, std::size_t most_characters = 200);
// With an ellipsis for the middle, since names tend to differ at their ends.
std::string shortened(std::string_view text, std::size_t most_characters);

}  // namespace ladders
