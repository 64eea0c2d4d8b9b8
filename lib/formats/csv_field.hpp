#pragma once

#include <string>
#include <string_view>

namespace ladders {

// Any text as one field of a CSV row. What a spreadsheet would take for a formula gets a ' first.
inline std::string csv_field(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  const bool is_formula = start != std::string_view::npos && text.find_first_of("=+-@") == start;
  std::string field = is_formula ? "'" : "";
  for (const char character : text) field.append(character == '"' ? 2 : 1, character);
  return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

}  // namespace ladders
