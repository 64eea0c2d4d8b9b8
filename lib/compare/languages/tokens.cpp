#include "compare/languages/tokens.hpp"

#include <algorithm>

namespace ladders::comparing {

std::size_t after_brackets(const Tokens& tokens, std::size_t at) {
  const std::string_view opening = tokens[at].text;
  const std::string_view closing =
      std::string_view(")]}>").substr(std::string_view("([{<").find(opening), 1);
  for (int depth = 0; at < tokens.size();) {
    depth += static_cast<int>(tokens[at] == opening) - static_cast<int>(tokens[at] == closing);
    ++at;
    if (depth == 0) break;
  }
  return at;
}

void blank(std::string& source, std::span<const Token> tokens) {
  for (const Token& token : tokens) {
    const auto first = source.begin() + (token.text.data() - source.data());
    std::replace_if(
        first, first + token.text.size(), [](char c) { return c != '\n'; }, ' ');
  }
}

}  // namespace ladders::comparing
