#include "formats/syntax/lexer.hpp"

#include <algorithm>
#include <string>

#include "formats/syntax/numerals.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::lexing {

void Lexer::skip(std::size_t length) {
  const std::string_view text = rest_.substr(0, length);
  rest_.remove_prefix(text.size());
  line_ += std::count(text.begin(), text.end(), '\n');
}

void Lexer::take(const Token& token) {
  last_ = token;
  skip(token.text.size());
}

std::size_t Lexer::past(std::string_view closing, std::size_t from) const {
  return std::min(rest_.find(closing, from), rest_.size()) + closing.size();
}

std::size_t Lexer::aside_length() const {
  const std::string_view comment = syntax_.line_comment;
  if (!comment.empty() && rest_.starts_with(comment)) return past("\n", 0) - 1;
  if (comment == "//" && rest_.starts_with("/*")) return past("*/", 2);
  return syntax_.has_preprocessor && rest_[0] == '#' ? switched_off_length() : blank_length(rest_);
}

std::size_t Lexer::switched_off_length() const {
  std::size_t end = 0;
  int depth = 0;
  do {
    const std::string_view line = trimmed(rest_.substr(end, past("\n", end) - end));
    const std::string_view directive = line.starts_with('#') ? trimmed(line.substr(1)) : "";
    if (depth == 0 && !directive.starts_with("if 0")) return 0;
    if (directive.starts_with("if")) ++depth;
    if (directive.starts_with("endif") || (depth == 1 && directive.starts_with("el"))) --depth;
    end = past("\n", end);
  } while (depth > 0 && end < rest_.size());
  return end - 1;
}

std::size_t Lexer::quoted_length(std::string_view quote, bool spans_lines) const {
  std::size_t at = quote.size();
  while (at < rest_.size() && !rest_.substr(at).starts_with(quote)) {
    if (rest_[at] == '\n' && !spans_lines) return at;
    at += rest_[at] == '\\' ? 2 : 1;
  }
  return at + quote.size();
}

std::size_t Lexer::directive_length() const {
  std::size_t end = past("\n", 0);
  while (end <= rest_.size() && trimmed(rest_.substr(0, end)).ends_with('\\') &&
         !trimmed(rest_.substr(end, past("\n", end) - end)).empty()) {
    end = past("\n", end);
  }
  return std::min(end - 1, rest_.substr(0, end).find("/*"));
}

// With its point, its exponent, its suffix and C++'s 1'000.
std::size_t Lexer::number_length() const {
  std::size_t end = 1;
  for (; end < rest_.size(); ++end) {
    const char byte = rest_[end];
    const char next = end + 1 < rest_.size() ? rest_[end + 1] : ' ';
    const bool is_point = byte == '.' && next != '.' && (!is_letter(next) || next == 'e');
    const bool is_sign = (byte == '+' || byte == '-') && (rest_[end - 1] | 0x20) == 'e';
    if (!is_in_word(byte) && !is_point && !((is_sign || byte == '\'') && is_digit(next))) break;
  }
  return end;
}

std::size_t Lexer::word_length() const {
  std::size_t end = 0;
  while (end < rest_.size() &&
         (is_in_word(rest_[end]) || (rest_[end] == '$' && syntax_.has_dollar_in_words) ||
          ((rest_[end] & 0x80) != 0 && blank_length(rest_.substr(end)) == 0)))
    ++end;
  return end;
}

// A slash after a value divides.
bool Lexer::starts_regular_expression() const {
  if (!syntax_.has_regular_expressions || rest_[0] != '/') return false;
  return last_ == "return" ||
         (last_.kind == Token::Kind::mark && last_.text.find_first_of(")]+-") == npos);
}

Token Lexer::peek() const {
  using Kind = Token::Kind;
  const auto token = [&](Kind kind, std::size_t length) {
    return Token{kind, rest_.substr(0, length), line_};
  };
  const char first = rest_[0];
  if (is_digit(first)) return token(Kind::literal, number_length());
  if (syntax_.has_preprocessor && first == '#') return token(Kind::directive, directive_length());
  if (syntax_.has_preprocessor && rest_.starts_with("R\"")) {
    const std::size_t opening = past("(", 2);
    return token(Kind::literal,
                 past(")" + std::string(rest_.substr(2, opening - 3)) + '"', opening));
  }
  for (const std::string_view quote : syntax_.long_quotes) {
    if (rest_.starts_with(quote)) return token(Kind::literal, quoted_length(quote, true));
  }
  if (first == '"' || first == '\'' || starts_regular_expression())
    return token(Kind::literal, quoted_length(rest_.substr(0, 1), false));
  for (const std::string_view mark : syntax_.long_marks) {
    if (first == mark.front() && rest_.starts_with(mark)) return token(Kind::mark, mark.size());
  }
  const std::size_t letters = word_length();
  return letters == 0 ? token(Kind::mark, 1) : token(Kind::word, letters);
}

std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax) {
  std::vector<Token> tokens;
  for (Lexer lexer(source, syntax); !lexer.rest().empty();) {
    if (const std::size_t length = lexer.aside_length()) {
      lexer.skip(length);
    } else {
      lexer.take(tokens.emplace_back(lexer.peek()));
    }
  }
  return tokens;
}

}  // namespace ladders::lexing
