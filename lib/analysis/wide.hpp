// A double with an exponent that cannot overflow, for games that last 10^400 moves.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>

#include "ladders/value.hpp"

namespace ladders {

// mantissa × 2^(256·scale), where the mantissa is 0 or has a size in [2^-128, 2^128). Unlike
// Scaled, which only adds counts, it has signs, fractions and all four operations.
class Wide {
 public:
  Wide() = default;
  Wide(double finite) : Wide(finite, 0) {}
  static Wide power_of_two(std::int64_t exponent) {
    return {std::ldexp(1.0, static_cast<int>(exponent % 256)), exponent / 256};
  }

  Value value() const { return Value::real(mantissa_, mantissa_ == 0 ? 0 : 256 * scale_); }
  // 0 or infinite past a double's range.
  double approximate() const {
    return std::ldexp(mantissa_, 256 * static_cast<int>(std::clamp<std::int64_t>(scale_, -8, 8)));
  }

  friend Wide operator+(const Wide& a, const Wide& b) {
    const Wide& large = a.scale_ < b.scale_ ? b : a;
    const Wide& small = a.scale_ < b.scale_ ? a : b;
    const std::int64_t gap = large.scale_ - small.scale_;
    if (gap > 1) return large;
    return {large.mantissa_ + small.mantissa_ * (gap == 0 ? 1 : 0x1p-256), large.scale_};
  }
  friend Wide operator-(const Wide& a, const Wide& b) { return a + Wide(-b.mantissa_, b.scale_); }
  friend Wide operator*(const Wide& a, const Wide& b) {
    return {a.mantissa_ * b.mantissa_, a.scale_ + b.scale_};
  }
  friend Wide operator/(const Wide& a, const Wide& b) {
    return {a.mantissa_ / b.mantissa_, a.scale_ - b.scale_};
  }
  Wide& operator+=(const Wide& other) { return *this = *this + other; }
  Wide& operator*=(const Wide& other) { return *this = *this * other; }

  friend Wide abs(const Wide& a) { return {std::abs(a.mantissa_), a.scale_}; }
  friend Wide sqrt(const Wide& a) {
    const std::int64_t odd = a.scale_ & 1;
    return {std::sqrt(a.mantissa_ * (odd != 0 ? 0x1p256 : 1)), (a.scale_ - odd) / 2};
  }

  friend bool operator==(const Wide&, const Wide&) = default;
  friend std::partial_ordering operator<=>(const Wide& a, const Wide& b) {
    return (a - b).mantissa_ <=> 0.0;
  }

 private:
  static constexpr std::int64_t scale_of_zero = -(std::int64_t{1} << 60);

  Wide(double mantissa, std::int64_t scale) : mantissa_(mantissa), scale_(scale) {
    if (mantissa == 0) {
      scale_ = scale_of_zero;
      return;
    }
    for (; std::abs(mantissa_) < 0x1p-128; --scale_) mantissa_ *= 0x1p256;
    for (; std::abs(mantissa_) >= 0x1p128 && std::isfinite(mantissa_); ++scale_) {
      mantissa_ *= 0x1p-256;
    }
  }

  double mantissa_ = 0;
  std::int64_t scale_ = scale_of_zero;
};

// The length of a game that may never end. No Wide is infinite.
inline Value infinite() { return Value::real(std::numeric_limits<double>::infinity()); }

}  // namespace ladders
