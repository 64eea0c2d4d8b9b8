// Adding values. A column is summed in machine words, and GMP sees only the totals.
#include "engine/statistics/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace ladders {
namespace {

using Totals = Statistics::Totals;

// A shorter column would not repay a window in the histogram.
constexpr std::size_t long_column = 128;
constexpr BinKey octave = BinKey{1} << bin_bits;

mpz_class from_limbs(std::span<const std::uint64_t> limbs) {
  mpz_class number;
  mpz_import(number.get_mpz_t(), limbs.size(), -1, sizeof(std::uint64_t), 0, 0, limbs.data());
  return number;
}

mpz_class from_wide(WideCount low, std::uint64_t top = 0) {
  return from_limbs(
      {{static_cast<std::uint64_t>(low), static_cast<std::uint64_t>(low >> 64), top}});
}

// The sums of values digits × 2^exponent that share their exponent.
struct Bucket {
  WideCount sum = 0;
  WideCount squares = 0;
  std::uint64_t squares_carried = 0;
  std::int64_t exponent = 0;
  bool is_negative = false;

  void add(std::uint64_t digits) {
    const WideCount term = WideCount{digits} * digits;
    sum += digits;
    squares += term;
    squares_carried += squares < term ? 1 : 0;
  }
};

// By value, so that a loop's bucket can stay in registers.
void add_bucket(Totals& totals, Bucket bucket) {
  if (bucket.sum == 0) return;
  totals.sum.add(from_wide(bucket.sum) * (bucket.is_negative ? -1 : 1), bucket.exponent);
  totals.sum_of_squares.add(from_wide(bucket.squares, bucket.squares_carried), 2 * bucket.exponent);
}

void widen_range(Totals& totals, const Value& least, const Value& greatest) {
  if (least.kind() == Value::Kind::empty) return;
  const bool first = totals.least.kind() == Value::Kind::empty;
  if (first || least < totals.least) totals.least = least;
  if (first || greatest > totals.greatest) totals.greatest = greatest;
}

// Each of these adds the rows that it is quick at, and returns the others.
using Rows = std::vector<std::uint32_t>;

Rows all_rows(const Column& column) {
  Rows rows(column.size());
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

Rows add_small_integers(Totals& totals, std::span<const std::int64_t> values) {
  const auto [first, window] = totals.histogram.window(zero_bin, 2 * octave);
  const std::span<std::uint64_t> counts = window.first(first == zero_bin ? window.size() : 0);
  Rows left;
  std::uint64_t sum = 0;
  std::uint64_t squares = 0;
  std::int64_t least = INT64_MAX;
  std::int64_t greatest = -1;
  for (std::size_t row = 0; row < values.size(); ++row) {
    const auto value = static_cast<std::uint64_t>(values[row]);
    if (value >= counts.size()) [[unlikely]] {
      left.push_back(static_cast<std::uint32_t>(row));
      continue;
    }
    least = std::min(least, values[row]);
    greatest = std::max(greatest, values[row]);
    ++counts[value];
    sum += value;
    squares += value * value;
  }
  add_bucket(totals, {sum, squares});
  totals.count += values.size() - left.size();
  if (greatest >= 0) widen_range(totals, Value::integer(least), Value::integer(greatest));
  return left;
}

Rows add_integers(Totals& totals, std::span<const std::int64_t> values, const Rows& rows) {
  Rows left;
  Bucket bucket;
  std::int64_t least = INT64_MAX;
  std::int64_t greatest = -1;
  for (const std::uint32_t row : rows) {
    const std::int64_t value = values[row];
    if (value < 0) {
      if (value == -1) ++totals.excluded;
      if (value != -1) left.push_back(row);
      continue;
    }
    bucket.add(value);
    totals.histogram.add(bin_of_whole(value));
    ++totals.count;
    least = std::min(least, value);
    greatest = std::max(greatest, value);
  }
  add_bucket(totals, bucket);
  if (greatest >= 0) widen_range(totals, Value::integer(least), Value::integer(greatest));
  return left;
}

BinKey bin_of_wide(WideCount value) {
  const int dropped = std::bit_width(static_cast<std::uint64_t>(value >> 64));
  return bin_of_whole(static_cast<std::uint64_t>(value >> dropped)) + dropped * octave;
}

// With h and l for a value's halves, its square is h² × 2^128 + hl × 2^65 + l².
Rows add_wide_integers(Totals& totals, const Column& column, const Rows& rows) {
  if (column.wide_integers().empty()) return rows;
  const auto [first, counts] =
      totals.histogram.window(63 * octave, column.size() < long_column ? 0 : 32 * octave);
  Rows left;
  Bucket low;
  Bucket high;
  WideCount products = 0;
  std::uint64_t products_carried = 0;
  WideCount least = ~WideCount{0};
  WideCount greatest = 0;
  for (const std::uint32_t row : rows) {
    if (column.integers()[row] != Column::wide) {
      left.push_back(row);
      continue;
    }
    const WideCount value = column.wide_integers()[row];
    const WideCount product = (value >> 64) * static_cast<std::uint64_t>(value);
    low.add(static_cast<std::uint64_t>(value));
    high.add(static_cast<std::uint64_t>(value >> 64));
    products += product;
    products_carried += products < product ? 1 : 0;
    const BinKey key = bin_of_wide(value);
    const auto at = static_cast<std::uint64_t>(key) - static_cast<std::uint64_t>(first);
    if (at < counts.size()) {
      ++counts[at];
    } else {
      totals.histogram.add(key);
    }
    least = std::min(least, value);
    greatest = std::max(greatest, value);
  }
  high.exponent = 64;
  add_bucket(totals, low);
  add_bucket(totals, high);
  totals.sum_of_squares.add(from_wide(products, products_carried), 65);
  totals.count += rows.size() - left.size();
  if (greatest > 0) widen_range(totals, wide_value(least), wide_value(greatest));
  return left;
}

constexpr std::uint64_t leading_one = std::uint64_t{1} << 52;

// Those within a few octaves of a typical one, whose digits fit a word over one exponent.
Rows add_near_reals(Totals& totals, const Column& column) {
  const std::span<const double> values = column.reals();
  const auto typical = std::find_if(values.begin(), values.end(),
                                    [](double value) { return value > 1e-300 && value < 1e300; });
  if (typical == values.end()) return all_rows(column);
  const auto [first, counts] =
      totals.histogram.window((std::ilogb(*typical) - 3) * octave, 8 * octave);
  const std::uint64_t floor = static_cast<std::uint64_t>(first / octave + 1023) << 52;
  const std::uint64_t span = (counts.size() / octave << 52) - printed_alike;
  Rows left;
  Bucket bucket = {.exponent = first / octave - 52};
  std::uint64_t least = UINT64_MAX;
  std::uint64_t greatest = 0;
  for (std::size_t row = 0; row < values.size(); ++row) {
    const std::uint64_t above = std::bit_cast<std::uint64_t>(values[row]) - floor;
    const std::uint64_t at = above >> (52 - bin_bits);
    if (above >= span || at != (above + printed_alike) >> (52 - bin_bits)) [[unlikely]] {
      left.push_back(static_cast<std::uint32_t>(row));
      continue;
    }
    ++counts[at];
    bucket.add((above % leading_one + leading_one) << (above >> 52));
    least = std::min(least, above);
    greatest = std::max(greatest, above);
  }
  if (left.size() == values.size()) return left;
  add_bucket(totals, bucket);
  totals.count += values.size() - left.size();
  widen_range(totals, Value::real(std::bit_cast<double>(least + floor)),
              Value::real(std::bit_cast<double>(greatest + floor)));
  return left;
}

Rows add_reals(Totals& totals, std::span<const double> values, const Rows& rows) {
  using Limits = std::numeric_limits<double>;
  if (rows.empty()) return {};
  std::array<Bucket, 32> buckets;  // By the low bits of the exponent, and the sign.
  Rows left;
  double least = Limits::max();
  double greatest = Limits::lowest();
  for (const std::uint32_t row : rows) {
    const double value = values[row];
    if (value != 0 && !std::isnormal(value)) {
      left.push_back(row);
      continue;
    }
    least = std::min(least, value);
    greatest = std::max(greatest, value);
    if (value == 0) {
      totals.histogram.add(zero_bin);
      continue;
    }
    const auto bits = std::bit_cast<std::uint64_t>(std::abs(value));
    const auto exponent = static_cast<std::int64_t>(bits >> 52) - 1075;
    Bucket& bucket = buckets[(2 * (bits >> 52) + (value < 0 ? 1 : 0)) % buckets.size()];
    if (bucket.exponent != exponent)
      add_bucket(totals, std::exchange(bucket, {.exponent = exponent}));
    bucket.is_negative = value < 0;
    bucket.add(bits % leading_one + leading_one);
    totals.histogram.add(value > 0 ? bin_of_real(value)
                                   : bin_of(Value::real(value), Metric::Type::real));
  }
  for (const Bucket& bucket : buckets) add_bucket(totals, bucket);
  totals.count += rows.size() - left.size();
  if (least <= greatest) widen_range(totals, Value::real(least), Value::real(greatest));
  return left;
}

// A median is most often a small whole number.
Rows add_whole_reals(Totals& totals, std::span<const double> values) {
  std::vector<std::int64_t> wholes;
  wholes.reserve(values.size());
  for (const double value : values) {
    const bool is_small = value >= 0 && value < 2 * octave && value == std::floor(value);
    wholes.push_back(is_small ? static_cast<std::int64_t>(value) : -1);
  }
  Rows left = add_small_integers(totals, wholes);
  for (Value* end : {&totals.least, &totals.greatest}) {
    if (end->kind() == Value::Kind::integer) *end = Value::real(end->approximate());
  }
  return left;
}

Rows add_quickly(Totals& totals, Metric::Type type, const Column& column) {
  const bool is_long = column.size() >= long_column;
  if (type == Metric::Type::whole_real) {
    return is_long ? add_whole_reals(totals, column.reals()) : all_rows(column);
  }
  if (type == Metric::Type::real) {
    return add_reals(totals, column.reals(),
                     is_long ? add_near_reals(totals, column) : all_rows(column));
  }
  // The window goes to whichever kind the first long column has more of.
  const std::span<const std::int64_t> values = column.integers();
  const bool is_mostly_wide =
      !column.wide_integers().empty() &&
      2 * static_cast<std::size_t>(std::count(values.begin(), values.end(), Column::wide)) >
          values.size();
  const Rows rows =
      is_long && !is_mostly_wide ? add_small_integers(totals, values) : all_rows(column);
  return add_integers(totals, values, add_wide_integers(totals, column, rows));
}

void add_to_sums(Totals& totals, Metric::Type type, const Value& value) {
  thread_local mpz_class digits;
  thread_local mpz_class square;
  std::int64_t exponent = 0;
  if (value.kind() == Value::Kind::integer) {
    digits = static_cast<long>(value.as_integer());
  } else if (value.kind() == Value::Kind::big_integer) {
    digits = from_limbs(value.limbs());
  } else {
    int own_exponent = 0;
    digits = std::ldexp(std::frexp(value.mantissa(), &own_exponent), 53);
    exponent = value.exponent() + own_exponent - 53;
  }
  if (digits < 0 && type != Metric::Type::real) {
    throw InputError("no metric of whole numbers has the value " + value.text());
  }
  if (digits == 0) return;
  square = digits * digits;
  totals.sum.add(digits, exponent);
  totals.sum_of_squares.add(square, 2 * exponent);
}

// The column holds the value.
std::size_t first_row_with(const Column& column, const Value& value) {
  const auto place = [](auto values, auto wanted) {
    return std::find(values.begin(), values.end(), wanted) - values.begin();
  };
  if (value.kind() == Value::Kind::integer) return place(column.integers(), value.as_integer());
  if (!column.holds_integers() && value.exponent() == 0) {
    return place(column.reals(), value.mantissa());
  }
  std::size_t row = 0;
  if (const auto limbs = value.limbs(); limbs.size() == 2 && !column.wide_integers().empty()) {
    const WideCount wanted = WideCount{limbs[1]} << 64 | limbs[0];
    for (; row < column.size(); ++row) {
      if (column.integers()[row] == Column::wide && column.wide_integers()[row] == wanted)
        return row;
    }
    row = 0;
  }
  while (column[row] != value) ++row;
  return row;
}

}  // namespace

void ExactSum::add(const mpz_class& term, std::int64_t term_exponent) {
  if (term_exponent < exponent) {
    digits <<= exponent - term_exponent;
    exponent = term_exponent;
  }
  if (term_exponent == exponent) {
    digits += term;
  } else {
    digits += term << (term_exponent - exponent);
  }
}

mpq_class ExactSum::fraction() const { return mpq_class(digits) >> -exponent; }

void Statistics::add(const Value& value) {
  if (!value.is_measured()) {
    ++totals_.excluded;
    return;
  }
  add_to_sums(totals_, type_, value);
  ++totals_.count;
  totals_.histogram.add(bin_of(value, type_));
  widen_range(totals_, value, value);
}

Statistics::NewExtremes Statistics::add(const Column& column) {
  const Value least = totals_.least;
  const Value greatest = totals_.greatest;
  for (const std::uint32_t row : add_quickly(totals_, type_, column)) add(column[row]);
  NewExtremes rows;
  if (totals_.least != least) rows.least = first_row_with(column, totals_.least);
  if (totals_.greatest != greatest) rows.greatest = first_row_with(column, totals_.greatest);
  return rows;
}

void Statistics::merge(const Statistics& other) {
  const Totals& more = other.totals_;
  totals_.count += more.count;
  totals_.excluded += more.excluded;
  widen_range(totals_, more.least, more.greatest);
  totals_.sum.add(more.sum.digits, more.sum.exponent);
  totals_.sum_of_squares.add(more.sum_of_squares.digits, more.sum_of_squares.exponent);
  totals_.histogram.merge(more.histogram);
}

}  // namespace ladders
