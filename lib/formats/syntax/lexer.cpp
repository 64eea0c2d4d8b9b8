#include "formats/syntax/lexer.hpp"

#include <array>
#include <string>

#include "formats/syntax/numerals.hpp"
#include "support/words.hpp"

namespace ladders::lexing {
namespace {

// The bytes that skip_brackets() must look at.
constexpr auto is_structural = [] {
  std::array<bool, 256> table{};
  for (const unsigned char byte : std::string_view("[]{}()\"'#/\n")) table[byte] = true;
  return table;
}();

std::size_t past(std::string_view text, std::string_view closing, std::size_t from) {
  return std::min(std::min(text.find(closing, from), text.size()) + closing.size(), text.size());
}

std::size_t end_of_line(const Text& text, std::size_t offset) {
  const std::string_view line = text.line_at(offset);
  return offset + line.size() - (line.ends_with('\n') ? 1 : 0);
}

std::size_t skip_switched_off(const Text& text, std::size_t offset) {
  for (int depth = 0;; offset = text.skip_line(offset)) {
    const std::string_view line = trimmed(text.line_at(offset));
    const std::string_view directive = line.starts_with('#') ? trimmed(line.substr(1)) : "";
    if (text.at(offset) == Text::end || (depth == 0 && !directive.starts_with("if 0")))
      return offset;
    if (directive.starts_with("if")) ++depth;
    if (directive.starts_with("endif") || (depth == 1 && directive.starts_with("el"))) --depth;
    if (depth == 0) return end_of_line(text, offset);
  }
}

// Unless it `spans_lines`, a string that is left open ends with its line.
std::size_t skip_string(const Text& text, std::size_t offset, std::string_view quote,
                        bool spans_lines) {
  for (offset += quote.size(); !text.has(offset, quote); ++offset) {
    const int byte = text.at(offset);
    if (byte == Text::end || (byte == '\n' && !spans_lines)) return offset;
    if (byte == '\\' && text.at(offset + 1) != Text::end) ++offset;
  }
  return offset + quote.size();
}

std::size_t directive_length(const Text& text) {
  std::size_t last = 0;
  while (trimmed(text.line_at(last)).ends_with('\\') &&
         !trimmed(text.line_at(text.skip_line(last))).empty())
    last = text.skip_line(last);
  return std::min(end_of_line(text, last), text.peek(0, text.skip_line(last)).find("/*"));
}

// With its point, its exponent, its suffix and C++'s 1'000.
std::size_t number_length(const Text& text) {
  for (std::size_t end = 1;; ++end) {
    const int byte = text.at(end), next = text.at(end + 1);
    const bool is_point = byte == '.' && next != '.' && (!is_letter(next) || next == 'e');
    const bool is_sign = (byte == '+' || byte == '-') && (text.at(end - 1) | 0x20) == 'e';
    if (!is_in_word(byte) && !is_point && !((is_sign || byte == '\'') && is_digit(next)))
      return end;
  }
}

std::size_t word_length(const Text& text, const Syntax& syntax) {
  std::size_t end = 0;
  while (is_in_word(text.at(end)) || (text.at(end) == '$' && syntax.has_dollar_in_words) ||
         (text.at(end) >= 0x80 && blank_length(text.peek(end, 3)) == 0))
    ++end;
  return end;
}

}  // namespace

const Syntax data_syntax = {
    .line_comment = "",
    .loose_comments = {
        {"#", ""}, {"//", ""}, {"```", ""}, {"/*", "*/"}, {R"(""")", R"(""")"}, {"'''", "'''"}}};

std::size_t skip_comment(const Text& text, std::size_t offset, const Syntax& syntax) {
  const int byte = text.at(offset);
  if (byte <= ' ' || is_in_word(byte)) return offset;
  if (!syntax.line_comment.empty() && text.has(offset, syntax.line_comment))
    return end_of_line(text, offset);
  if (syntax.line_comment == "//" && text.has(offset, "/*"))
    return past(text.window(), "*/", offset + 2);
  for (const auto& [opener, closer] : syntax.loose_comments) {
    if (byte != opener.front() || !text.has(offset, opener)) continue;
    constexpr std::size_t longest = 1 << 16;
    const std::size_t inside = offset + opener.size();
    const std::size_t length = closer.empty() ? npos : text.peek(inside, longest).find(closer);
    return length == npos ? end_of_line(text, offset) : inside + length + closer.size();
  }
  return syntax.has_preprocessor && byte == '#' ? skip_switched_off(text, offset) : offset;
}

std::size_t skip_asides(const Text& text, std::size_t offset, const Syntax& syntax) {
  while (true) {
    const std::size_t blank = blank_length(text.peek(offset, text.at(offset) < 0x80 ? 1 : 3));
    const std::size_t after = skip_comment(text, offset + blank, syntax);
    if (after == offset) return offset;
    offset = after;
  }
}

std::size_t skip_brackets(const Text& text, std::size_t offset, std::string_view restart) {
  for (int depth = 0; text.at(offset) != Text::end;) {
    const std::string_view known = text.window();
    const auto found = std::find_if(known.begin() + offset, known.end(),
                                    [](unsigned char byte) { return is_structural[byte]; });
    offset = found - known.begin();
    if (found == known.end()) continue;
    const char byte = known[offset++];
    if (is_opener(byte)) {
      if (++depth > max_nesting) return text.skip_line(offset);
    } else if (is_closer(byte)) {
      if (--depth == 0) return offset;
    } else if (byte == '\n') {
      if (!restart.empty() && text.has(offset, restart)) return offset;
    } else if (byte == '#' || byte == '/') {
      offset = std::max(skip_comment(text, offset - 1), offset);
    } else {
      // A line that is cut short at a backslash must not swallow the next.
      const std::size_t length = skip_string(text, offset - 1, {&byte, 1}, false) - offset;
      offset += std::min(length, text.peek(offset, length).find('\n'));
    }
  }
  return offset;
}

Token first_token(std::string_view rest, const Syntax& syntax, bool follows_value) {
  using Kind = Token::Kind;
  const auto token = [&](Kind kind, std::size_t length) {
    return Token{kind, rest.substr(0, length)};
  };
  const Text text(rest);
  const char first = rest[0];
  if (is_digit(first)) return token(Kind::literal, number_length(text));
  if (syntax.has_preprocessor && first == '#')
    return token(Kind::directive, directive_length(text));
  if (syntax.has_preprocessor && rest.starts_with("R\"")) {
    const std::size_t opening = past(rest, "(", 2);
    const std::string closing = ")" + std::string(rest.substr(2, opening - 3)) + '"';
    return token(Kind::literal, past(rest, closing, opening));
  }
  for (const std::string_view quote : syntax.long_quotes) {
    if (rest.starts_with(quote)) return token(Kind::literal, skip_string(text, 0, quote, true));
  }
  const bool is_pattern = first == '/' && syntax.has_regular_expressions && !follows_value;
  if (first == '"' || first == '\'' || is_pattern)
    return token(Kind::literal, skip_string(text, 0, rest.substr(0, 1), false));
  for (const std::string_view mark : syntax.long_marks) {
    if (first == mark.front() && rest.starts_with(mark)) return token(Kind::mark, mark.size());
  }
  const std::size_t letters = word_length(text, syntax);
  return letters == 0 ? token(Kind::mark, 1) : token(Kind::word, letters);
}

std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax) {
  std::vector<Token> tokens;
  Token last = {Token::Kind::mark, source.substr(0, 0), 1};
  for (std::size_t next = 0; (next = skip_asides(Text(source), next, syntax)) < source.size();) {
    const bool is_value =
        last.kind == Token::Kind::mark ? last.text.find_first_of(")]+-") != npos : last != "return";
    Token token = first_token(source.substr(next), syntax, is_value);
    token.line = last.line + std::count(last.text.data(), token.text.data(), '\n');
    next += token.text.size();
    last = tokens.emplace_back(token);
  }
  return tokens;
}

}  // namespace ladders::lexing
