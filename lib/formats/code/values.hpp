// Constant expressions of source code, as the values that JSON would have for them. What would
// have to be run becomes a scalar that holds its text, and so is no number.
#pragma once

#include <vector>

#include "formats/meaning/vocabulary.hpp"
#include "formats/syntax/literal.hpp"
#include "formats/syntax/tokens.hpp"

namespace ladders::code {

// The first holds the rest. Several expressions side by side make a list.
std::vector<Literal> value_of(const Tokens& tokens, Span span);

// A text that is one bracketed value: JSON, or else a literal of Python, Java, C++ and their like.
// Nothing in it is passed over. Throws TextError.
void parse_bracketed(std::string_view text, LiteralBuilder& out);
[[noreturn]] void reject_cut(const char* place);

// Jumps, for a call that makes one: `Snake(`, `Ladder.new(`, `addJump(`.
Meaning meaning_of_call(std::string_view name);
Meaning meaning_of_call(const Tokens& tokens, std::size_t opener);
// For a method: `put`, `push_back`; `pop`, `erase`.
bool adds_items(std::string_view method);
bool removes_items(std::string_view method);

}  // namespace ladders::code
