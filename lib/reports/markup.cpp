#include "reports/markup.hpp"

#include <simdjson.h>

#include <algorithm>

namespace ladders::reports {
namespace {

bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

// The bytes that the first character claims, if they are there.
std::string_view first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t claimed = lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  std::size_t length = 1;
  while (length < std::min(claimed, text.size()) && continues_character(text[length])) ++length;
  return text.substr(0, length);
}

bool is_allowed_in_xml(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character.front());
  if (lead < 0x80) return lead >= ' ' || lead == '\n' || lead == '\r' || lead == '\t';
  return simdjson::validate_utf8(character) && character != "\xEF\xBF\xBE" &&
         character != "\xEF\xBF\xBF";
}

std::size_t offset_of_character(std::string_view text, std::size_t index) {
  std::size_t offset = 0;
  for (; index > 0; --index) offset += first_character(text.substr(offset)).size();
  return offset;
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : well_formed(text)) {
    safe += c == '&'   ? "&amp;"
            : c == '<' ? "&lt;"
            : c == '>' ? "&gt;"
            : c == '"' ? "&quot;"
                       : std::string_view(&c, 1);
  }
  return safe;
}

std::string well_formed(std::string_view text) {
  std::string mended;
  mended.reserve(text.size());
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    mended += is_allowed_in_xml(character) ? character : "\xEF\xBF\xBD";
    text.remove_prefix(character.size());
  }
  return mended;
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character(text).size());
  return count;
}

std::string shortened(std::string_view text, std::size_t most) {
  const std::size_t count = character_count(text);
  if (count <= most) return std::string(text);
  std::string kept(text.substr(0, offset_of_character(text, (most - 1) / 2)));
  return kept.append("…").append(text.substr(offset_of_character(text, count - most / 2)));
}

}  // namespace ladders::reports
