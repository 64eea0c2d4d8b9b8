// Steps through the tokens of a solution.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/syntax/lexer.hpp"

namespace ladders::comparing {

using lexing::Syntax;
using lexing::Token;
using lexing::tokens_of;
using Tokens = std::vector<Token>;

// The text of tokens[at]; empty past either end.
inline std::string_view text_at(const Tokens& tokens, std::size_t at) {
  return at < tokens.size() ? tokens[at].text : std::string_view();
}

// The place after the bracket that closes tokens[at].
std::size_t after_brackets(const Tokens& tokens, std::size_t at);

// Puts spaces for these tokens of `source`, so that nothing moves.
void blank(std::string& source, std::span<const Token> tokens);

}  // namespace ladders::comparing
