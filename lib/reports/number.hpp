// A figure to plot or to print. It may be far past a double's range.
#pragma once

#include <cmath>
#include <string>
#include <string_view>

namespace ladders {
class Value;
}

namespace ladders::reports {

struct Number {
  std::string text;    // As in the CSV.
  double value = NAN;  // Infinite past a double's range.
  double log10 = NAN;  // Of its size; -inf for 0.

  // False for an empty field, and for anything else that is not a finite decimal.
  bool exists() const { return !std::isnan(value); }
  bool is_positive() const { return !std::signbit(value) && std::isfinite(log10); }
};

Number parse_number(std::string_view text);
// These round as the CSV files do, so that a page shows the same digits.
Number to_number(double value);
Number to_number(const Value& value);
// By value, at any size.
bool operator<(const Number& a, const Number& b);

// For the eye: "6.021", "1,234,567", "1.234×10²⁹", or a dash if there is no figure.
std::string rounded(const Number& number, int digits = 4);
std::string rounded(double value, int digits = 4);
// The same for 10^exponent.
std::string rounded_power(double exponent, int digits = 4);
// The CSV's own text, unless it is too long to read.
std::string in_full(const Number& number);
// "12.3%". It says 0% or 100% only if that is so.
std::string percent(double part, double whole);

}  // namespace ladders::reports
