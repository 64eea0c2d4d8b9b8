#include "compare/languages/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "support/words.hpp"

namespace ladders::comparing {
namespace {

bool is_letter(unsigned char c) {
  return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
}

class Scanner {
 public:
  Scanner(std::string_view source, const Syntax& syntax) : rest_(source), syntax_(syntax) {}

  Tokens run() && {
    while (!rest_.empty()) {
      if (const std::size_t length = blank_length()) {
        take(length);
        continue;
      }
      const auto [kind, length] = next_token();
      const std::size_t line = line_;
      keep({kind, take(length), line});
    }
    return std::move(tokens_);
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(text.size());
    line_ += std::count(text.begin(), text.end(), '\n');
    return text;
  }

  std::size_t past(std::string_view closing, std::size_t from) const {
    return std::min(rest_.find(closing, from), rest_.size()) + closing.size();
  }

  std::size_t blank_length() const {
    if (rest_.starts_with(syntax_.line_comment)) return past("\n", 0);
    if (syntax_.line_comment == "//" && rest_.starts_with("/*")) return past("*/", 2);
    return std::isspace(static_cast<unsigned char>(rest_[0])) != 0 ? 1 : 0;
  }

  std::size_t quoted_length(std::string_view quote, bool spans_lines) const {
    std::size_t at = quote.size();
    while (at < rest_.size() && !rest_.substr(at).starts_with(quote)) {
      if (rest_[at] == '\n' && !spans_lines) return at;
      at += rest_[at] == '\\' ? 2 : 1;
    }
    return at + quote.size();
  }

  std::size_t directive_length() const {
    std::size_t end = past("\n", 0);
    while (end <= rest_.size() && trimmed(rest_.substr(0, end)).ends_with('\\') &&
           !trimmed(rest_.substr(end, past("\n", end) - end)).empty()) {
      end = past("\n", end);
    }
    return std::min(end - 1, rest_.substr(0, end).find("/*"));
  }

  // A slash after a value divides.
  bool starts_regular_expression() const {
    if (!syntax_.has_regular_expressions || rest_[0] != '/') return false;
    if (tokens_.empty() || tokens_.back() == "return") return true;
    const Token& last = tokens_.back();
    return last.kind == Token::Kind::mark &&
           last.text.find_first_of(")]+-") == std::string_view::npos;
  }

  std::pair<Token::Kind, std::size_t> next_token() const {
    if (syntax_.has_preprocessor && rest_[0] == '#')
      return {Token::Kind::directive, directive_length()};
    if (syntax_.has_preprocessor && rest_.starts_with("R\"")) {
      const std::size_t opening = past("(", 2);
      return {Token::Kind::literal,
              past(")" + std::string(rest_.substr(2, opening - 3)) + '"', opening)};
    }
    for (const std::string_view quote : syntax_.long_quotes) {
      if (rest_.starts_with(quote)) return {Token::Kind::literal, quoted_length(quote, true)};
    }
    if (rest_[0] == '"' || rest_[0] == '\'' || starts_regular_expression()) {
      return {Token::Kind::literal, quoted_length(rest_.substr(0, 1), false)};
    }
    for (const std::string_view mark : {"::", "=>", "=="}) {
      if (rest_.starts_with(mark)) return {Token::Kind::mark, 2};
    }
    const bool is_number = std::isdigit(static_cast<unsigned char>(rest_[0])) != 0;
    const auto goes_on = [&](char c) { return is_letter(c) || (is_number && c == '\''); };
    const auto letters = std::find_if_not(rest_.begin(), rest_.end(), goes_on) - rest_.begin();
    if (letters == 0) return {Token::Kind::mark, 1};
    return {is_number ? Token::Kind::literal : Token::Kind::word, letters};
  }

  void keep(const Token& token) {
    const std::string_view directive =
        token.kind == Token::Kind::directive ? trimmed(token.text.substr(1)) : "";
    if (directive.starts_with("if") && (depth_off_ > 0 || directive.starts_with("if 0"))) {
      ++depth_off_;
    } else if (depth_off_ == 0) {
      tokens_.push_back(token);
    } else if (directive.starts_with("endif") || (depth_off_ == 1 && directive.starts_with("el"))) {
      --depth_off_;
    }
  }

  std::string_view rest_;
  const Syntax& syntax_;
  std::size_t line_ = 1;
  int depth_off_ = 0;
  Tokens tokens_;
};

}  // namespace

Tokens tokens_of(std::string_view source, const Syntax& syntax) {
  return Scanner(source, syntax).run();
}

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
