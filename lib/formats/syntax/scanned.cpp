#include "formats/syntax/scanned.hpp"

#include "formats/syntax/literal.hpp"
#include "formats/syntax/numerals.hpp"

namespace ladders {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  text.remove_prefix(line.size());
  return line;
}

std::size_t Scanned::skip_line(std::size_t offset) const {
  if (input_ != nullptr) return offset + input_->line_at(offset).size();
  const std::size_t newline = text_.find('\n', offset);
  return newline == std::string_view::npos ? text_.size() : newline + 1;
}

std::size_t Scanned::skip_spaces(std::size_t offset) const {
  while (at(offset) == ' ' || at(offset) == '\t') ++offset;
  return offset;
}

// One that is never closed ends with its line.
std::size_t Scanned::skip_block(std::size_t offset, std::string_view opener,
                                std::string_view closer) const {
  if (peek(offset, opener.size()) != opener) return offset;
  constexpr std::size_t longest = 1 << 16;
  const std::size_t found = peek(offset + opener.size(), longest).find(closer);
  if (found == std::string_view::npos) return skip_line(offset);
  return offset + opener.size() + found + closer.size();
}

std::size_t Scanned::skip_comment(std::size_t offset) const {
  const int byte = at(offset);
  if (byte == '#' || (byte == '/' && at(offset + 1) == '/') ||
      (byte == '`' && peek(offset, 3) == "```")) {
    const std::size_t after = skip_line(offset);
    return at(after - 1) == '\n' ? after - 1 : after;
  }
  if (byte == '"') return skip_block(offset, R"(""")", R"(""")");
  if (byte == '\'') return skip_block(offset, "'''", "'''");
  return byte == '/' ? skip_block(offset, "/*", "*/") : offset;
}

std::size_t Scanned::skip_blanks_and_comments(std::size_t offset) const {
  while (true) {
    const std::size_t after =
        skip_comment(offset + blank_length(peek(offset, at(offset) < 0x80 ? 1 : 3)));
    if (after == offset) return offset;
    offset = after;
  }
}

std::size_t Scanned::skip_string(std::size_t offset) const {
  const int quote = at(offset++);
  for (int byte = at(offset); byte != quote; byte = at(++offset)) {
    if (byte == '\n' || byte == end) return offset;
    if (byte == '\\' && at(offset + 1) != end && at(offset + 1) != '\n') ++offset;
  }
  return offset + 1;
}

std::size_t Scanned::skip_literal(std::size_t offset, std::string_view restart) const {
  for (int depth = 0;;) {
    const int byte = at(offset);
    if (byte >= ',' && byte <= '9' && byte != '/') {
      ++offset;
    } else if (byte == end) {
      return offset;
    } else if (byte == '"' || byte == '\'') {
      offset = skip_string(offset);
    } else if (byte == '#' || byte == '/') {
      offset = std::max(skip_comment(offset), offset + 1);
    } else {
      ++offset;
      if (is_closer(byte) && --depth == 0) return offset;
      if (is_opener(byte) && ++depth > max_nesting) return skip_line(offset);
      if (byte == '\n' && !restart.empty() && peek(offset, restart.size()) == restart)
        return offset;
    }
  }
}

}  // namespace ladders
