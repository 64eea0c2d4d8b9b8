// The statements of a program in any common language, and the names in them.
#pragma once

#include <vector>

#include "formats/meaning/vocabulary.hpp"
#include "formats/syntax/tokens.hpp"

namespace ladders::code {

inline constexpr std::string_view assignments = "= <- := += |= <<";
inline constexpr std::string_view conditions = "if else elif elsif unless case when";

struct Name {
  std::string_view text = {};
  Meaning meaning = {};

  bool holds_jumps() const { return meaning.holds_jumps(); }
  bool holds_a_board() const { return holds_jumps() || is_grid(meaning.role); }
};
inline Name name_from(std::string_view text) { return {text, meaning_of_variable(text)}; }

// Where a phrase stands.
struct Around {
  Span statement = {};
  std::size_t brackets = 0;  // Their opener.
  std::size_t function = 0;  // The brace that opens the body that it is in.
  Name owner = {};           // What the brackets are assigned to, or are the arguments of.
  bool is_computed = false;  // The owner is not given them as they are.
};

// Takes the first statement from the span, without the bullet of a list.
Span take_statement(const Tokens& tokens, Span& rest);
// What commas part. With `joins_brackets`, `snakes = (17, 7), (54, 34)` is one.
std::vector<Span> phrases_of(const Tokens& tokens, Span statement, bool joins_brackets);
// The line that the token is indented under, as far as its first bracket.
Span line_above(const Tokens& tokens, std::size_t token);
// The last word that names a board or its jumps, in a sentence or a declaration.
Name name_in(const Tokens& tokens, Span span);
// Among types and keywords: `int board[6][6]`, `const SNAKES: Map`, `var snakes map[int]int`. Or 0.
std::size_t variable_in(const Tokens& tokens, Span target);
// Where numbers stand outside any value, or a value breaks off. Or 0.
std::size_t stray_in(const Tokens& tokens, Span statement);

}  // namespace ladders::code
