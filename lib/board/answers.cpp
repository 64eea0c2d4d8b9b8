#include "board/answers.hpp"

#include <array>
#include <limits>

namespace ladders {
namespace {

constexpr double not_a_double = std::numeric_limits<double>::quiet_NaN();

}  // namespace

Value wide_value(WideCount count) {
  return Value::count(
      std::array{static_cast<std::uint64_t>(count), static_cast<std::uint64_t>(count >> 64)});
}

void Column::reset(std::size_t rows) {
  integers_.assign(rows, unset);
  if (!holds_integers()) reals_.assign(rows, not_a_double);
  set_aside_.clear();
}

void Column::set(std::size_t row, Value value) {
  if (holds_integers()) {
    if (value.kind() == Value::Kind::integer && value.as_integer() > unset) {
      integers_[row] = value.as_integer();
      return;
    }
  } else {
    if (value.kind() == Value::Kind::integer) value = Value::real(value.approximate());
    const bool is_double = value.kind() == Value::Kind::real && value.exponent() == 0;
    reals_[row] = is_double ? value.mantissa() : not_a_double;
    if (is_double) return;
  }
  integers_[row] = unset - 1 - static_cast<std::int64_t>(set_aside_.size());
  set_aside_.push_back(std::move(value));
}

void Column::set_count(std::size_t row, WideCount count) {
  if (count >> 63 == 0) {
    integers_[row] = static_cast<std::int64_t>(count);
    return;
  }
  if (wide_integers_.size() < size()) wide_integers_.resize(size());
  integers_[row] = wide;
  wide_integers_[row] = count;
}

Value Column::operator[](std::size_t row) const {
  if (!holds_integers() && !std::isnan(reals_[row])) return Value::real(reals_[row]);
  if (integers_[row] > unset) return Value::integer(integers_[row]);
  if (integers_[row] == wide) return wide_value(wide_integers_[row]);
  return integers_[row] == unset ? Value() : set_aside_[unset - 1 - integers_[row]];
}

Answers make_answers(const Metrics& metrics) {
  Answers answers;
  for (const Metric* metric : metrics) answers.emplace_back(*metric);
  return answers;
}

ColumnPart Task::column(std::string_view metric) const {
  for (Column* column : wanted_) {
    if (column->metric().name == metric) return {column, first_row_};
  }
  return {nullptr, 0};
}

}  // namespace ladders
