// The share of boards too rare to draw. docs/rare.md describes the options and the method.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ladders/search.hpp"

namespace ladders {

struct RareRequest {
  enum class Side : std::uint8_t { at_least, at_most };

  Recipe recipe = {};  // Of `uniform` or `leetcode`.
  std::string metric;
  Side side = Side::at_least;
  double value = 0;
  std::size_t count = 1;  // Boards to give that reach the value.
  // It ends at the first of these.
  double precision = 0.25;  // The last interval lies within this part of its share.
  std::optional<std::uint64_t> steps = {};
  std::optional<double> time_limit = {};  // In seconds.
  std::vector<std::string> define = {};   // Metrics of one's own: "NAME=EXPR".
};

// From options named and written as on the command line:
// {{"size", "10"}, {"at-least", "min_moves=17"}}. Throws InputError.
RareRequest parse_rare(std::map<std::string, std::string> options);

// Of the boards whose metric is at least, or at most, a value. Empty if that was not reached.
struct RareShare {
  Value value;
  Value share = {};
  Value ci95_low = {};
  Value ci95_high = {};
};

struct RareResult {
  std::vector<RareShare> tail;  // The value asked for is the last.
  std::vector<Design> designs;  // All different. The one answer of each is the metric.
  std::uint64_t steps = 0;
  bool is_precise = false;   // Whether the precision was met. If not, a note says so.
  bool was_stopped = false;  // By Controls::should_stop. The tail is as far as it came.
};

// Unless it is stopped or timed, the result depends on the request alone. Throws InputError.
RareResult rare(const RareRequest& request, const Controls& controls = {});

}  // namespace ladders
