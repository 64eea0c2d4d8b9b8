#include "reports/number.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "ladders/value.hpp"
#include "support/figures.hpp"

namespace ladders::reports {
namespace {

// Of a well-formed decimal with no sign, from its leading digits and their place.
double log10_of(std::string_view text) {
  const std::string_view digits = text.substr(0, text.find_first_of("eE"));
  std::string_view written = text.substr(std::min(digits.size() + 1, text.size()));
  if (written.starts_with('+')) written.remove_prefix(1);
  double exponent = 0;
  std::from_chars(written.data(), written.data() + written.size(), exponent);
  double leading = 0;
  bool past_point = false;
  for (const char c : digits) {
    if (c == '.') {
      past_point = true;
    } else if (leading < 1e18) {
      leading = leading * 10 + (c - '0');
      exponent -= past_point ? 1 : 0;
    } else if (!past_point) {
      ++exponent;
    }
  }
  return std::log10(leading) + exponent;
}

}  // namespace

Number parse_number(std::string_view text) {
  Number number{std::string(text)};
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (text.empty() || end != text.data() + text.size() || !std::isfinite(value)) return number;
  if (error == std::errc()) return {number.text, value, std::log10(std::abs(value))};
  const bool negative = text.front() == '-';
  const double exponent = log10_of(text.substr(negative ? 1 : 0));
  if (!(std::abs(exponent) < 1e15)) return number;
  return {number.text, std::copysign(exponent > 0 ? INFINITY : 0.0, negative ? -1 : 1), exponent};
}

Number to_number(double value) { return parse_number(fmt::format("{:.12g}", value)); }

Number to_number(const Value& value) { return parse_number(value.text()); }

bool operator<(const Number& a, const Number& b) {
  if (a.value != b.value) return a.value < b.value;
  if (a.log10 != b.log10) return (a.log10 < b.log10) != std::signbit(a.value);
  // Counts that differ only in digits that a double drops.
  return a.text.size() == b.text.size() && a.text < b.text;
}

std::string rounded(const Number& number, int digits) {
  if (!number.exists()) return "–";
  // A chance that is nearly 1 must not read as certain.
  if (number.value > 0.99 && number.value < 1)
    digits -= static_cast<int>(std::log10(1 - number.value));
  if (std::isnormal(number.value)) return rounded_text(number.value, digits, Notation::typeset);
  return (number.value < 0 ? "-" : "") + power_text(number.log10, digits, Notation::typeset);
}

std::string rounded(double value, int digits) { return rounded(to_number(value), digits); }

std::string rounded_power(double exponent, int digits) {
  return power_text(exponent, digits, Notation::typeset);
}

std::string in_full(const Number& number) {
  return number.exists() && number.text.size() <= 24 ? number.text : rounded(number, 6);
}

std::string percent(double part, double whole) {
  const double share = whole > 0 ? part / whole : 0;
  return part < whole && share >= 0.9995 ? "over 99.9%" : percent_text(share, 3, Notation::typeset);
}

}  // namespace ladders::reports
