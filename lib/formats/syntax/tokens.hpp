// The lexer's tokens, made ready for finding constants in any common language: brackets are
// matched, lines know their indentation, and the <arguments> of types are dropped.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/syntax/names.hpp"

namespace ladders::code {

inline constexpr std::size_t max_code_bytes = std::size_t{4} << 20;

struct Token {
  enum class Kind : std::uint8_t { word, number, string, mark, opener, closer };

  std::uint32_t offset = 0;  // A string's text is without its quotes.
  std::uint32_t size = 0;
  std::uint32_t partner = 0;  // Of a bracket. One with no partner is a mere mark.
  std::uint32_t line = 0;     // Among the lines that have tokens.
  Kind kind = Kind::mark;
  bool starts_line = false;
  bool follows_blank = false;
};

// Tokens `begin` to `end - 1`.
struct Span {
  std::size_t begin;
  std::size_t end;

  std::size_t size() const { return end - begin; }
};

class Tokens {
 public:
  struct Line {
    std::uint32_t indent = 0;
    std::uint32_t parent = 0;  // The nearest line above with less indentation, or 0.
  };

  // The file's extension may tell the language. Throws TextError past a limit.
  explicit Tokens(std::string_view source, std::string_view file = {});

  // A few empty marks stand before and after these, so that looking around is safe.
  Span all() const { return {margin, tokens_.size() - margin}; }
  const Token& operator[](std::size_t i) const { return tokens_[i]; }
  const Line& line_of(std::size_t i) const { return lines_[tokens_[i].line]; }

  std::string_view source() const { return source_; }
  std::string_view text(std::size_t i) const {
    return source_.substr(tokens_[i].offset, tokens_[i].size);
  }
  std::string_view text(Span span) const;
  const char* place(std::size_t i) const { return text(i).data(); }

  bool is(std::size_t i, Token::Kind kind) const { return tokens_[i].kind == kind; }
  bool is_word(std::size_t i) const { return is(i, Token::Kind::word); }
  bool is_number(std::size_t i) const { return is(i, Token::Kind::number); }
  bool opens(std::size_t i) const { return is(i, Token::Kind::opener); }
  bool closes(std::size_t i) const { return is(i, Token::Kind::closer); }
  // Whether it is one of these, which have spaces between them. A string is none.
  bool is(std::size_t i, std::string_view choices) const {
    return !is(i, Token::Kind::string) && !is_number(i) && is_among(text(i), choices);
  }

  // The next token at the same depth.
  std::size_t after(std::size_t i) const { return (opens(i) ? tokens_[i].partner : i) + 1; }
  Span inside(std::size_t opener) const { return {opener + 1, tokens_[opener].partner}; }
  // The first at the span's own depth that is one of the choices, or else the span's end.
  std::size_t find(Span span, std::string_view choices) const;
  std::size_t count_numbers(Span span) const;
  // Where `#if`, `#else` and `#endif` stand.
  const std::vector<const char*>& conditions() const { return conditions_; }

 private:
  class Matcher;
  static constexpr std::size_t margin = 3;

  std::string_view source_;
  std::vector<Token> tokens_;
  std::vector<Line> lines_;
  std::vector<const char*> conditions_;
};

}  // namespace ladders::code
