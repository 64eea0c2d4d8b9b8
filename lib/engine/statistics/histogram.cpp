#include "engine/statistics/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "board/exact.hpp"

namespace ladders {
namespace {

constexpr BinKey bins_an_octave = BinKey{1} << bin_bits;

BinKey next_bin(BinKey key, Metric::Type type) {
  if (type == Metric::Type::real) {
    return key == zero_bin ? bin_of_real(std::numeric_limits<double>::min()) : key + 1;
  }
  if (key >= bin_of_whole(bins_an_octave)) return key + 1;
  return bin_of_whole(low_edge(key, Metric::Type::integer).as_integer() + 1);
}

Value negated(const Value& real) { return Value::real(-real.mantissa(), real.exponent()); }

BinKey bin_of_limbs(std::span<const std::uint64_t> limbs) {
  const std::size_t top = limbs.size() - 1;
  if (top == 0) return bin_of_whole(limbs[0]);
  const int zeros = std::countl_zero(limbs[top]);
  const std::uint64_t leading = limbs[top] << zeros | limbs[top - 1] >> 1 >> (63 - zeros);
  return bin_of_whole(leading) + (static_cast<BinKey>(64 * top) - zeros) * bins_an_octave;
}

}  // namespace

Value low_edge(BinKey key, Metric::Type type) {
  const bool whole = type == Metric::Type::integer;
  if (key == zero_bin) return whole ? Value::integer(0) : Value::real(0);
  if (key < zero_bin) return negated(low_edge(mirrored(key), type));
  const long leading = bins_an_octave + (key & (bins_an_octave - 1));
  const long exponent = (key >> bin_bits) - bin_bits;
  if (!whole) return Value::real(static_cast<double>(leading), exponent);
  return exponent < 0 ? Value::integer(leading >> -exponent)
                      : to_value(mpz_class(leading) << exponent);
}

Value top_of_bin(BinKey key, Metric::Type type) {
  const bool holds_one =
      key == zero_bin || (type != Metric::Type::real && key < bin_of_whole(2 * bins_an_octave));
  return low_edge(holds_one ? key : next_bin(key, type), type);
}

BinKey bin_of(const Value& value, Metric::Type type) {
  if (value.kind() == Value::Kind::integer) return bin_of_whole(value.as_integer());
  if (value.kind() == Value::Kind::big_integer) return bin_of_limbs(value.limbs());
  if (value.mantissa() == 0) return zero_bin;
  if (type != Metric::Type::real && value.approximate() < 2 * bins_an_octave) {
    return bin_of_whole(static_cast<std::uint64_t>(value.approximate()));
  }
  int exponent = 0;
  const double leading =
      std::ldexp(std::frexp(std::abs(value.mantissa()), &exponent), bin_bits + 1);
  const BinKey key =
      (exponent + value.exponent() - 2) * bins_an_octave + static_cast<BinKey>(leading);
  if (value.mantissa() < 0) {
    const double past_edge = leading - std::floor(leading);
    const bool prints_as_edge =
        past_edge == 0 ||
        (past_edge < 1e-7 && value.text() == low_edge(mirrored(key), type).text());
    return mirrored(prints_as_edge ? key : key + 1);
  }
  const bool prints_as_next = leading - std::floor(leading) > 1 - 1e-7 &&
                              value.text() == low_edge(key + 1, Metric::Type::real).text();
  return prints_as_next ? key + 1 : key;
}

void Histogram::grow() {
  const std::size_t size = std::max<std::size_t>(8, 2 * slots_.size());
  for (const Entry& entry : std::exchange(slots_, std::vector<Entry>(size))) {
    if (entry.count != 0) slot_for(entry.key) = entry;
  }
}

Histogram::Window Histogram::window(BinKey first, std::size_t bins) {
  if (window_.empty()) {
    window_first_ = first;
    window_.resize(bins);
  }
  return {window_first_, window_};
}

BinKey Histogram::key_in_window(std::size_t i) const {
  return window_first_ == zero_bin ? bin_of_whole(i) : window_first_ + static_cast<BinKey>(i);
}

void Histogram::merge(const Histogram& other) {
  const auto [first, counts] = window(other.window_first_, other.window_.size());
  const auto shift =
      static_cast<std::uint64_t>(other.window_first_) - static_cast<std::uint64_t>(first);
  for (std::size_t i = 0; i < other.window_.size(); ++i) {
    if (i + shift < counts.size()) {
      counts[i + shift] += other.window_[i];
    } else if (other.window_[i] != 0) {
      add(other.key_in_window(i), other.window_[i]);
    }
  }
  // Keys that came in the order of their slots would crowd one end of a smaller table.
  while (slots_.size() < other.slots_.size()) grow();
  for (const Entry& entry : other.slots_) {
    if (entry.count != 0) add(entry.key, entry.count);
  }
}

std::vector<Histogram::Entry> Histogram::entries() const {
  std::vector<Entry> entries = slots_;
  const auto is_free = [](const Entry& entry) { return entry.count == 0; };
  std::erase_if(entries, is_free);
  for (std::size_t i = 0; i < window_.size(); ++i) {
    if (window_[i] != 0) entries.push_back({key_in_window(i), window_[i]});
  }
  std::sort(entries.begin(), entries.end(),
            [](const Entry& a, const Entry& b) { return a.key < b.key; });
  for (std::size_t i = 1; i < entries.size(); ++i) {
    if (entries[i].key == entries[i - 1].key)
      entries[i].count += std::exchange(entries[i - 1].count, 0);
  }
  std::erase_if(entries, is_free);
  return entries;
}

void Histogram::for_each_bin(Metric::Type type,
                             const std::function<void(const Bin&)>& visit) const {
  const std::vector<Entry> all = entries();
  for (std::size_t i = 0; i < all.size(); ++i) {
    // Zero's bin would reach past the next one, if that lay below a double's range.
    const BinKey above = i + 1 < all.size() ? all[i + 1].key : INT64_MAX;
    const BinKey end = std::min(next_bin(all[i].key, type), above);
    visit({low_edge(all[i].key, type), low_edge(end, type), all[i].count});
  }
}

}  // namespace ladders
