#include "support/escaping.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace ladders {

std::string markup_text(std::string_view text) {
  constexpr std::string_view special = "&<>\"'";
  constexpr std::string_view entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string markup;
  for (const char byte : printable(text, U"\t\n")) {
    const std::size_t found = special.find(byte);
    markup += found == std::string_view::npos ? std::string_view(&byte, 1) : entities[found];
  }
  return markup;
}

std::string csv_field(std::string_view raw) {
  const std::string text = printable(raw, U"\t\r\n");
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  const bool is_formula = start != std::string_view::npos && text.find_first_of("=+-@") == start;
  std::string field = is_formula ? "'" : "";
  for (const char character : text) field.append(character == '"' ? 2 : 1, character);
  return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') {
      (json += '\\') += byte;
    } else if (byte == '\n') {
      json += "\\n";
    } else if (static_cast<unsigned char>(byte) < ' ') {
      json += fmt::format("\\u{:04x}", int{byte});
    } else {
      json += byte;
    }
  }
  return json += '"';
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("%+,-./:=@_").find(c) != std::string::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace ladders
