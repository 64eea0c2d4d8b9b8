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
  // Text that was not meant for YAML may pass for it: `[(4, 14)]`, or "Snake:" on many lines.
  std::optional<TextError> misfit;
  LiteralBuilder values;
  std::deque<std::string> rewritten;  // The scalars that the text does not spell out.
};

// Throws TextError past a limit.
void parse_yaml(std::string_view text, YamlText& out);

// Whether each line is a key, an item or a comment, or lies under one.
bool has_yaml_lines(std::string_view text);

}  // namespace ladders
