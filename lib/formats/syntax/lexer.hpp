// Where the comments, strings, brackets and words of a text end. A table says how its language
// differs. Each skip_ function returns the offset after what it skips.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/input/text.hpp"

namespace ladders::lexing {

inline constexpr int max_nesting = 64;

struct Syntax {
  std::string_view line_comment = "//";            // With "//" come /* */ too. Empty if unknown.
  std::vector<std::string_view> long_quotes = {};  // Those whose text may span lines.
  bool has_preprocessor = false;                   // And C++'s raw strings.
  bool has_regular_expressions = false;
  std::vector<std::string_view> long_marks = {"::", "=>", "=="};
  bool has_dollar_in_words = true;
  // The start and the end of comments that any file may have. Left open, one ends with its line.
  std::vector<std::pair<std::string_view, std::string_view>> loose_comments = {};
};

// Of boards in brackets, and what stands between them.
extern const Syntax data_syntax;

struct Token {
  enum class Kind : std::uint8_t { word, literal, directive, mark };

  Kind kind;
  std::string_view text;  // In the source. A mark is one character, or one of the long marks.
  std::size_t line = 0;

  bool is_word() const { return kind == Kind::word; }
  bool operator==(std::string_view other) const { return text == other; }
};

// One comment, or what `#if 0` turns off, if that starts there.
std::size_t skip_comment(const Text& text, std::size_t offset, const Syntax& syntax = data_syntax);
// Those, and blanks.
std::size_t skip_asides(const Text& text, std::size_t offset, const Syntax& syntax = data_syntax);
// The brackets of data that open there. If they break off, they end with the text, or at a line
// that starts with `restart`, as the next board would.
std::size_t skip_brackets(const Text& text, std::size_t offset, std::string_view restart = {});

// `rest` starts with no blank or comment. A slash after a value divides.
Token first_token(std::string_view rest, const Syntax& syntax, bool follows_value = true);
std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax);

}  // namespace ladders::lexing
