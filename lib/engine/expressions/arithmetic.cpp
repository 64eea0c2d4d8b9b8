#include "engine/expressions/arithmetic.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "board/exact.hpp"
#include "solvers/paths/scaled.hpp"

namespace ladders {
namespace {

using Outcome = std::optional<Wide>;

// Binary exponents: of a result, which leaves room for any exact count, and of a step towards it.
constexpr std::int64_t widest_result = std::int64_t{1} << 18;
constexpr double widest_power = 0x1p40;

double log10_of_positive(const Wide& number) {
  const Value value = number.value();
  return log10_of_count(value.mantissa(), value.exponent());
}

Wide two_to_the(double exponent) {
  const double whole = std::round(exponent);
  const double rest = (exponent - whole) * std::numbers::ln2;
  double series = 1;
  for (int term = 16; term > 0; --term) series = 1 + series * rest / term;
  return Wide(series) * Wide::power_of_two(static_cast<std::int64_t>(whole));
}

// Exact while the result fits a double's digits.
Wide whole_power(Wide base, int exponent) {
  Wide product = 1;
  for (int rest = std::abs(exponent); rest > 0; rest /= 2, base *= base) {
    if (rest % 2 == 1) product *= base;
  }
  return exponent < 0 ? Wide(1) / product : product;
}

Outcome raised(const Wide& base, const Wide& wide_exponent) {
  const double exponent = wide_exponent.approximate();
  if (base == 0) return exponent < 0 ? Outcome() : Wide(exponent == 0 ? 1 : 0);
  const bool is_whole = exponent == std::floor(exponent);
  if (base < 0 && !is_whole) return std::nullopt;
  const double twos =
      exponent * log10_of_positive(abs(base)) * (std::numbers::ln10 / std::numbers::ln2);
  if (!(std::abs(twos) < widest_power)) return twos < 0 ? Wide(0) : Outcome();
  if (is_whole && std::abs(exponent) <= 1024) return whole_power(base, static_cast<int>(exponent));
  if (exponent == 0.5) return sqrt(base);
  return two_to_the(twos) * (base < 0 && std::fmod(exponent, 2) != 0 ? -1 : 1);
}

constexpr Operation operations[] = {
    {"+", true, [](const Wide& a, const Wide& b) -> Outcome { return a + b; }},
    {"-", true, [](const Wide& a, const Wide& b) -> Outcome { return a - b; }},
    {"*", true, [](const Wide& a, const Wide& b) -> Outcome { return a * b; }},
    {"/", true, [](const Wide& a, const Wide& b) { return b == 0 ? Outcome() : a / b; }},
    {"^", true, raised},
    {"~", false, [](const Wide& a, const Wide&) -> Outcome { return Wide(0) - a; }},
    {"abs", false, [](const Wide& a, const Wide&) -> Outcome { return abs(a); }},
    {"log10", false,
     [](const Wide& a, const Wide&) { return a > 0 ? Wide(log10_of_positive(a)) : Outcome(); }},
    {"min", true, [](const Wide& a, const Wide& b) -> Outcome { return std::min(a, b); }},
    {"max", true, [](const Wide& a, const Wide& b) -> Outcome { return std::max(a, b); }}};

}  // namespace

std::optional<Wide> number_in(const Value& value) {
  if (!value.is_measured()) return std::nullopt;
  if (value.kind() == Value::Kind::integer) return value.approximate();
  if (value.kind() == Value::Kind::big_integer) return number_in(to_real(to_fraction(value)));
  return Wide(value.mantissa()) * Wide::power_of_two(value.exponent());
}

Value result_of(const Wide& number) {
  Value value = number.value();
  if (value.exponent() > widest_result) return {};
  // Nor is there a -0.
  return value.exponent() < -widest_result || value.mantissa() == 0 ? Value::real(0) : value;
}

const Operation* find_operation(std::string_view name) {
  for (const Operation& operation : operations) {
    if (operation.name == name) return &operation;
  }
  return nullptr;
}

}  // namespace ladders
