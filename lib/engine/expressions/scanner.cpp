#include "engine/expressions/scanner.hpp"

#include <fmt/core.h>

#include <utility>

#include "ladders/error.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::string_view blanks = " \t\n\v\f\r";
constexpr std::string_view relation_signs = "<>=!&|";
constexpr std::string_view lone_signs = "()+-*/^,";
constexpr std::string_view word_ends = " \t\n\v\f\r<>=!&|()+-*/^,";

// A lone sign, a run of the signs of relations, or a word.
std::string_view first_token(std::string_view text) {
  if (text.empty() || lone_signs.find(text[0]) != npos) return text.substr(0, 1);
  if (relation_signs.find(text[0]) != npos) {
    return text.substr(0, text.find_first_not_of(relation_signs));
  }
  const std::string_view word = text.substr(0, text.find_first_of(word_ends));
  const std::string_view next = text.substr(word.size(), 1);
  const bool ends_at_exponent = word.size() > 1 && (word.back() == 'e' || word.back() == 'E') &&
                                word.find_first_not_of("0123456789._") == word.size() - 1;
  if (!ends_at_exponent || (next != "-" && next != "+")) return word;
  return text.substr(0, text.find_first_of(word_ends, word.size() + 1));  // 1e-3
}

}  // namespace

ExpressionScanner::ExpressionScanner(std::string_view option, std::string_view text,
                                     std::string_view hint)
    : option_(option), text_(text), hint_(hint), rest_(text) {
  take();
}

bool ExpressionScanner::is_at_word() const {
  return !token_.empty() && word_ends.find(token_[0]) == npos;
}

bool ExpressionScanner::opens_condition() const {
  int open = token_ == "(" ? 1 : 0;
  for (std::size_t i = 0; open > 0 && i < rest_.size(); ++i) {
    if (relation_signs.find(rest_[i]) != npos) return true;
    if (rest_[i] == '(') ++open;
    if (rest_[i] == ')') --open;
  }
  return false;
}

std::string_view ExpressionScanner::take() {
  while (!rest_.empty() && blanks.find(rest_.front()) != npos) rest_.remove_prefix(1);
  const std::string_view token = std::exchange(token_, first_token(rest_));
  rest_.remove_prefix(token_.size());
  return token;
}

bool ExpressionScanner::accept(std::string_view word) {
  if (lower_case(token_) != word) return false;
  take();
  return true;
}

void ExpressionScanner::expected(std::string_view what) const {
  fail(fmt::format("expected {} {}. {}", what,
                   token_.empty() ? "at the end" : fmt::format("but found '{}'", excerpt(token_)),
                   hint_));
}

void ExpressionScanner::fail(std::string_view cause) const {
  throw InputError(fmt::format("{} '{}': {}", option_, excerpt(text_), cause));
}

int ExpressionScanner::deeper(int depth) const {
  constexpr int deepest = 100;
  if (depth == deepest) fail(fmt::format("it is nested past the limit of {} deep", deepest));
  return depth + 1;
}

}  // namespace ladders
