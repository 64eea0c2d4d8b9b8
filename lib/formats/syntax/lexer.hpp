// A source file's words and punctuation, past its comments. A table says how its language differs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ladders::lexing {

struct Syntax {
  std::string_view line_comment = "//";            // With "//" come /* */ too. Empty if unknown.
  std::vector<std::string_view> long_quotes = {};  // Those whose text may span lines.
  bool has_preprocessor = false;                   // And C++'s raw strings.
  bool has_regular_expressions = false;
  std::vector<std::string_view> long_marks = {"::", "=>", "=="};
  bool has_dollar_in_words = true;
};

struct Token {
  enum class Kind : std::uint8_t { word, literal, directive, mark };

  Kind kind;
  std::string_view text;  // In the source. A mark is one character, or one of the long marks.
  std::size_t line;

  bool is_word() const { return kind == Kind::word; }
  bool operator==(std::string_view other) const { return text == other; }
};

class Lexer {
 public:
  Lexer(std::string_view source, const Syntax& syntax) : rest_(source), syntax_(syntax) {}

  std::string_view rest() const { return rest_; }
  // Of the blank or the comment that comes next, or of what `#if 0` turns off; else 0.
  std::size_t aside_length() const;
  Token peek() const;  // Once there is no aside.
  void take(const Token& token);
  void skip(std::size_t length);

 private:
  std::size_t past(std::string_view closing, std::size_t from) const;
  std::size_t quoted_length(std::string_view quote, bool spans_lines) const;
  std::size_t directive_length() const;
  std::size_t switched_off_length() const;
  std::size_t number_length() const;
  std::size_t word_length() const;
  bool starts_regular_expression() const;

  std::string_view rest_;
  const Syntax& syntax_;
  std::size_t line_ = 1;
  Token last_ = {Token::Kind::mark, "", 0};
};

std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax);

}  // namespace ladders::lexing
