// One metric of one board: a field of the CSV.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace ladders {

class Value {
 public:
  enum class Kind : std::uint8_t { empty, integer, big_integer, real };

  Value() = default;
  // A value that cannot be had. The note says why, and must outlive the value.
  static Value empty(const char* note);
  static Value integer(std::int64_t value);
  // A whole number of any size, lowest 64 bits first. One that fits becomes Kind::integer.
  static Value count(std::span<const std::uint64_t> limbs);
  // mantissa × 2^exponent, so that a finite value never overflows.
  static Value real(double mantissa, std::int64_t exponent = 0);

  Kind kind() const { return kind_; }
  const char* note() const { return note_; }
  // Throws InputError unless it is a whole number that fits.
  std::int64_t as_integer() const { return kind_ == Kind::integer ? whole_ : whole_real(); }
  std::span<const std::uint64_t> limbs() const { return limbs_; }
  // The exponent is 0 whenever a double holds the value.
  double mantissa() const { return mantissa_; }
  std::int64_t exponent() const { return whole_; }

  // False for empty, the infinities and -1 (no way to finish): what statistics exclude.
  bool is_measured() const;
  // Infinite past a double's range; NaN if empty.
  double approximate() const;
  // As in the CSV: whole numbers in full, reals to 12 significant digits.
  std::string text() const;

  // Exact, across kinds. An empty value is unordered, and equal only to another.
  friend std::partial_ordering operator<=>(const Value& a, const Value& b);
  friend bool operator==(const Value& a, const Value& b) { return std::is_eq(a <=> b); }

 private:
  std::int64_t whole_real() const;

  Kind kind_ = Kind::empty;
  std::int64_t whole_ = 0;
  double mantissa_ = 0;
  const char* note_ = nullptr;
  std::vector<std::uint64_t> limbs_;
};

}  // namespace ladders
