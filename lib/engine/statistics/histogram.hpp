// Counts of values in bins that need no range in advance: a bin holds the values that share their
// leading 10 bits.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "board/metric.hpp"

namespace ladders {

// Names a bin, and rises with it: 512 × the binary exponent + the 9 bits after the leading one.
// Far below all those is the bin of 0, and beyond it those of negative reals, in mirror image.
using BinKey = std::int64_t;

inline constexpr int bin_bits = 9;
inline constexpr BinKey zero_bin = -(BinKey{1} << 61);
// More steps between doubles than 12 digits can hide.
inline constexpr std::int64_t printed_alike = 1 << 17;

// The bin whose low edge is the negative of this one's.
inline BinKey mirrored(BinKey key) { return 2 * zero_bin - key; }

inline BinKey bin_of_whole(std::uint64_t whole) {
  if (whole == 0) return zero_bin;
  const int zeros = std::countl_zero(whole);
  return (BinKey{62 - zeros} << bin_bits) + static_cast<BinKey>(whole << zeros >> (63 - bin_bits));
}

// Of a measured value; only a real may be negative. A real that prints as a bin's edge is in that
// bin.
BinKey bin_of(const Value& value, Metric::Type type);

// The same for a positive, normal double of a Metric::Type::real.
inline BinKey bin_of_real(double real) {
  constexpr int dropped = 52 - bin_bits;
  const auto bits = std::bit_cast<std::int64_t>(real);
  if (bits >> dropped != (bits + printed_alike) >> dropped) {
    return bin_of(Value::real(real), Metric::Type::real);
  }
  return (bits >> dropped) - (BinKey{1023} << bin_bits);
}

Value low_edge(BinKey key, Metric::Type type);
// No value of the bin is above this: its high edge, unless it holds one value alone.
Value top_of_bin(BinKey key, Metric::Type type);

struct Bin {
  Value low;
  Value high;  // Not included.
  std::uint64_t count;
};

// An open-addressed table, so that a sweep's many histograms take little memory. Where many values
// come at once, a window of neighbouring bins is a plain array as well; a bin may lie in both.
class Histogram {
 public:
  struct Entry {
    BinKey key;
    std::uint64_t count;
  };

  void add(BinKey key, std::uint64_t count = 1) {
    if (2 * used_ >= slots_.size()) grow();
    Entry& slot = slot_for(key);
    used_ += slot.count == 0 ? 1 : 0;
    slot = {key, slot.count + count};
  }
  void merge(const Histogram& other);

  // counts[i] is for the bin first + i, or, if `first` is zero_bin, for the whole number i.
  struct Window {
    BinKey first;
    std::span<std::uint64_t> counts;
  };
  // For the caller to count into. The first call chooses it, and later ones get the same.
  Window window(BinKey first, std::size_t bins);

  // Those that are not empty, lowest first.
  std::vector<Entry> entries() const;
  // One at a time, because the edges of large counts take far more room than their keys.
  void for_each_bin(Metric::Type type, const std::function<void(const Bin&)>& visit) const;

 private:
  Entry& slot_for(BinKey key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = static_cast<std::uint64_t>(key) * 0x9E3779B97F4A7C15 >> std::countl_zero(mask);
    while (slots_[at].key != key && slots_[at].count != 0) at = (at + 1) & mask;
    return slots_[at];
  }
  void grow();
  BinKey key_in_window(std::size_t i) const;

  std::vector<Entry> slots_;  // A power of two of them; a count of 0 marks a free one.
  std::size_t used_ = 0;
  std::vector<std::uint64_t> window_;
  BinKey window_first_ = 0;
};

}  // namespace ladders
