// The metrics that can be asked for, and several of them for one board.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/board.hpp"
#include "ladders/controls.hpp"
#include "ladders/value.hpp"

namespace ladders {

struct MetricInfo {
  enum class Kind : std::uint8_t {
    integer,      // Fits in 64 bits.
    big_integer,  // An exact count of any size.
    real,
  };

  std::string name;
  std::string description;
  std::string unit;  // For an axis: "moves".
  Kind kind = Kind::real;
};

std::vector<MetricInfo> builtin_metrics();

// Those of a list as --metrics takes it, such as "paths,features": in order, and each once. Throws
// InputError for an unknown name.
std::vector<MetricInfo> list_metrics(std::string_view list);

struct MetricValue {
  std::string metric;
  Value value;  // Empty, with a note, past the metric's limit.
};

// A value for each of list_metrics(list). Metrics that share work do it once.
// `should_stop` is asked before each such group, and during those of game length. A search or a
// count of paths cannot be interrupted, and on a large board may take a second or more.
std::vector<MetricValue> solve_metrics(const BoardView& board, std::string_view list,
                                       const Controls& controls = {});

}  // namespace ladders
