// The tokens of a condition or a definition.
#pragma once

#include <string>
#include <string_view>

namespace ladders {

// Each fault is an InputError that names the option and quotes its text.
class ExpressionScanner {
 public:
  // All three must outlive it. `hint` ends the message of expected().
  ExpressionScanner(std::string_view option, std::string_view text, std::string_view hint);

  std::string_view option() const { return option_; }
  std::string_view token() const { return token_; }  // Empty at the end.
  bool is_at_word() const;                           // A name or a number.
  // Whether the token is a bracket that opens a condition, and not a sum.
  bool opens_condition() const;

  std::string_view take();
  bool accept(std::string_view word);  // In either case.

  [[noreturn]] void expected(std::string_view what) const;
  [[noreturn]] void fail(std::string_view cause) const;
  // depth + 1, unless that is past the limit.
  int deeper(int depth) const;

 private:
  std::string_view option_;
  std::string_view text_;
  std::string_view hint_;
  std::string_view rest_;
  std::string_view token_;
};

}  // namespace ladders
