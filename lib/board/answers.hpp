// The figures of a batch, a column for each metric, and the task of filling them.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "board/metric.hpp"

namespace ladders {

__extension__ using WideCount = unsigned __int128;

Value wide_value(WideCount count);

// Nearly every figure fits a machine word, and lies in a flat array. The rest are set aside.
class Column {
 public:
  explicit Column(const Metric& metric) : metric_(&metric) {}

  const Metric& metric() const { return *metric_; }
  bool holds_integers() const { return metric_->type == Metric::Type::integer; }
  std::size_t size() const { return integers_.size(); }
  void reset(std::size_t rows);  // To empty values.

  void set(std::size_t row, Value value);
  void set_count(std::size_t row, WideCount count);  // In a column of integers.
  Value operator[](std::size_t row) const;

  // For loops that cannot afford a Value. An integer below -1, or a real that is NaN, stands for
  // a figure that only operator[] can give. A column of integers has no reals.
  std::span<std::int64_t> integers() { return integers_; }
  std::span<const std::int64_t> integers() const { return integers_; }
  std::span<double> reals() { return reals_; }
  std::span<const double> reals() const { return reals_; }
  // Where integers()[row] is `wide`, the figure is wide_integers()[row], and is at least 2^63.
  static constexpr std::int64_t wide = INT64_MIN;
  std::span<const WideCount> wide_integers() const { return wide_integers_; }
  // The other figures, among them the empty ones with their notes.
  std::span<const Value> set_aside() const { return set_aside_; }

 private:
  static constexpr std::int64_t unset = -2;  // unset - 1 - k stands for set_aside_[k].

  const Metric* metric_;
  std::vector<std::int64_t> integers_;
  std::vector<WideCount> wide_integers_;
  std::vector<double> reals_;
  std::vector<Value> set_aside_;
};

using Answers = std::vector<Column>;

Answers make_answers(const Metrics& metrics);

// The part of a column that belongs to a task, indexed as the task's boards are.
class ColumnPart {
 public:
  ColumnPart(Column* column, std::size_t first_row) : column_(column), first_row_(first_row) {}

  // False if the metric is not wanted. Nothing may be set then.
  explicit operator bool() const { return column_ != nullptr; }
  void set(std::size_t board, Value value) const {
    column_->set(first_row_ + board, std::move(value));
  }
  void set_count(std::size_t board, WideCount count) const {
    column_->set_count(first_row_ + board, count);
  }
  std::int64_t* integers() const { return column_->integers().data() + first_row_; }
  double* reals() const { return column_->reals().data() + first_row_; }

 private:
  Column* column_;
  std::size_t first_row_;
};

class Task {
 public:
  Task(std::span<const BoardView> boards, std::span<Column* const> wanted,
       std::size_t first_row = 0)
      : boards_(boards), wanted_(wanted), first_row_(first_row) {}

  std::span<const BoardView> boards() const { return boards_; }
  std::span<Column* const> wanted() const { return wanted_; }
  ColumnPart column(std::string_view metric) const;
  Task part(std::size_t first, std::size_t count) const {
    return {boards_.subspan(first, count), wanted_, first_row_ + first};
  }

  // Cuts the boards into runs whose members are each together(first, member), and solves each.
  template <class Together, class Solve>
  void for_each_run(const Together& together, const Solve& solve) const {
    for (std::size_t first = 0, end = 0; first < boards_.size(); first = end) {
      for (++end; end < boards_.size() && together(boards_[first], boards_[end]);) ++end;
      solve(part(first, end - first));
    }
  }

  // Sets the metric, if it is wanted, to solve_one(board) for each board.
  template <class SolveOne>
  void fill(std::string_view metric, const SolveOne& solve_one) const {
    const ColumnPart out = column(metric);
    for (std::size_t i = 0; out && i < boards_.size(); ++i) {
      if constexpr (std::is_integral_v<decltype(solve_one(boards_[i]))>) {
        out.integers()[i] = solve_one(boards_[i]);
      } else {
        out.set(i, solve_one(boards_[i]));
      }
    }
  }

 private:
  std::span<const BoardView> boards_;
  std::span<Column* const> wanted_;
  std::size_t first_row_;
};

inline bool applies_to_all(const BoardView&) { return true; }

}  // namespace ladders
