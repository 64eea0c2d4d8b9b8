// Exact arithmetic on values and on the decimals that users type.
#pragma once

#include <gmpxx.h>

#include <optional>
#include <string>
#include <string_view>

#include "ladders/value.hpp"

namespace ladders {

Value to_value(const mpz_class& count);
// The nearest real, whatever its size.
Value to_real(const mpq_class& number);
// Of a value that is neither empty nor infinite.
mpq_class to_fraction(const Value& value);

// "12", "-0.25", "1e-3". Nothing if it is no decimal, or its exponent is past ±100,000.
std::optional<mpq_class> parse_decimal(std::string_view text);
// All the digits of a number that parse_decimal() can give, with no exponent.
std::string decimal_text(const mpq_class& number);
// To 12 significant digits, as printf's %.12g would if it had the range.
std::string real_text(const mpq_class& number);

}  // namespace ladders
