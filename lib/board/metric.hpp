// What a metric declares. The table of them is in engine/metrics.cpp.
#pragma once

#include <string_view>
#include <vector>

#include "ladders/board.hpp"
#include "ladders/value.hpp"

namespace ladders {

class Task;

struct Metric {
  enum class Type : std::uint8_t {
    integer,     // Whole, of any size; -1 for "none".
    real,        // Printed to 12 digits.
    whole_real,  // A real that is whole while it is small, and is binned as an integer.
  };

  std::string_view name;
  std::string_view description;
  std::string_view unit;  // For an axis: "moves".
  Type type;
  // The fastest way. Metrics that share this function are filled by one call.
  void (*compute)(const Task&);
  // A plain, independent way that audits answer to; empty where it cannot be had.
  Value (*reference)(const BoardView&);
  // Whether an answer is close enough to the reference's; null asks for equality.
  bool (*agrees)(const BoardView&, const Value& answer, const Value& reference);
  // Rough nanoseconds a board, to size blocks of work.
  double (*cost)(double squares, double jumps);
  // Why the board is past this metric's limit, and what to use instead; null if it is within it.
  // `compute` leaves such a value empty. The pointer itself is null for a metric with no limit.
  const char* (*past_limit)(const BoardView&);
  // Whether an integer can pass 64 bits.
  bool is_unbounded = false;
  // The word that names it along with others in a list of metrics, if there is one.
  std::string_view group = "all";
};

using Metrics = std::vector<const Metric*>;

}  // namespace ladders
