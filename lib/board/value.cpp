#include "ladders/value.hpp"

#include <cmath>
#include <limits>

#include "board/exact.hpp"
#include "ladders/error.hpp"
#include "support/numbers.hpp"

namespace ladders {
namespace {

bool is_infinite(const Value& value) {
  return value.kind() == Value::Kind::real && std::isinf(value.mantissa());
}

bool is_double(const Value& value) {
  return value.kind() == Value::Kind::real && value.exponent() == 0;
}

}  // namespace

Value Value::empty(const char* note) {
  Value value;
  value.note_ = note;
  return value;
}

Value Value::integer(std::int64_t value) {
  Value result;
  result.kind_ = Kind::integer;
  result.whole_ = value;
  return result;
}

Value Value::count(std::span<const std::uint64_t> limbs) {
  while (!limbs.empty() && limbs.back() == 0) limbs = limbs.first(limbs.size() - 1);
  if (limbs.empty()) return integer(0);
  if (limbs.size() == 1 && limbs[0] >> 63 == 0) return integer(static_cast<std::int64_t>(limbs[0]));
  Value value;
  value.kind_ = Kind::big_integer;
  value.limbs_.assign(limbs.begin(), limbs.end());
  return value;
}

Value Value::real(double mantissa, std::int64_t exponent) {
  Value value;
  if (std::isnan(mantissa)) return value;
  value.kind_ = Kind::real;
  value.mantissa_ = mantissa;
  if (exponent == 0 || mantissa == 0 || std::isinf(mantissa)) return value;
  int own_exponent = 0;
  const double fraction = std::frexp(mantissa, &own_exponent);
  exponent += own_exponent;
  const bool fits = exponent >= std::numeric_limits<double>::min_exponent &&
                    exponent <= std::numeric_limits<double>::max_exponent;
  value.mantissa_ = fits ? std::ldexp(fraction, static_cast<int>(exponent)) : fraction;
  value.whole_ = fits ? 0 : exponent;
  return value;
}

std::int64_t Value::whole_real() const {
  if (is_double(*this) && std::abs(mantissa_) < 0x1p63 && mantissa_ == std::floor(mantissa_)) {
    return static_cast<std::int64_t>(mantissa_);
  }
  if (kind_ == Kind::empty) throw InputError("an empty value is no integer");
  if (kind_ == Kind::real) throw InputError(text() + " is no 64-bit integer; use approximate()");
  throw InputError("this count does not fit in 64 bits; use text() or approximate()");
}

bool Value::is_measured() const {
  if (kind_ == Kind::integer) return whole_ != -1;
  return kind_ != Kind::empty && !is_infinite(*this);
}

double Value::approximate() const {
  if (kind_ == Kind::empty) return std::numeric_limits<double>::quiet_NaN();
  if (kind_ == Kind::integer) return static_cast<double>(whole_);
  if (kind_ == Kind::big_integer) return to_real(to_fraction(*this)).approximate();
  return std::scalbln(mantissa_, whole_);
}

std::string Value::text() const {
  if (kind_ == Kind::empty) return {};
  if (kind_ == Kind::integer) return std::to_string(whole_);
  if (kind_ == Kind::big_integer) return to_fraction(*this).get_num().get_str();
  if (!is_double(*this)) return real_text(to_fraction(*this));
  char digits[real_text_room];
  return {digits, write_real(digits, mantissa_)};
}

std::partial_ordering operator<=>(const Value& a, const Value& b) {
  using Kind = Value::Kind;
  if (a.kind_ == Kind::empty || b.kind_ == Kind::empty) {
    return a.kind_ == b.kind_ ? std::partial_ordering::equivalent
                              : std::partial_ordering::unordered;
  }
  if (a.kind_ == Kind::integer && b.kind_ == Kind::integer) return a.whole_ <=> b.whole_;
  if (is_double(a) && is_double(b)) return a.mantissa_ <=> b.mantissa_;
  if (is_infinite(a)) return a.mantissa_ <=> 0.0;
  if (is_infinite(b)) return 0.0 <=> b.mantissa_;
  if (a.kind_ == Kind::big_integer && b.kind_ == Kind::big_integer) {
    if (a.limbs_.size() != b.limbs_.size()) return a.limbs_.size() <=> b.limbs_.size();
    return std::lexicographical_compare_three_way(a.limbs_.rbegin(), a.limbs_.rend(),
                                                  b.limbs_.rbegin(), b.limbs_.rend());
  }
  return cmp(to_fraction(a), to_fraction(b)) <=> 0;
}

}  // namespace ladders
