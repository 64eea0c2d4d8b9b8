// YAML, read by yaml-cpp into the same tree as JSON. Merge keys and aliases are written out.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/syntax/literal.hpp"
#include "formats/syntax/text_error.hpp"

namespace ladders {

inline constexpr std::size_t max_yaml_bytes = std::size_t{16} << 20;

struct YamlText {
  std::vector<const Literal*> documents;  // Those that are not empty, as far as the fault.
  std::optional<TextError> fault;
  const char* code = nullptr;  // `[(4, 14)]` and `{4:14}` are YAML, but do not mean what they say.
  LiteralBuilder values;
  std::deque<std::string> rewritten;  // The scalars that the text does not spell out.
};

// Throws TextError past a limit.
void parse_yaml(std::string_view text, YamlText& out);

// Of a map. A typed list may say "Snake:" on many lines, and YAML may not.
const Literal* repeated_key(const Literal& value);

// Whether each line is a key, an item or a comment, or lies under one.
bool has_yaml_lines(std::string_view text);

}  // namespace ladders
