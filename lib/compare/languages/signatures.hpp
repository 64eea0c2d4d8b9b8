// The functions that judges ask for. Every harness can call any of them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ladders::comparing {

enum class Nesting : std::uint8_t { number, list, rows };
enum class Holds : std::uint8_t { squares, jumps, ladders, snakes };

// Squares are the board's side, or its matrix. The others are their count, their ends in one list,
// or a row for each.
struct Parameter {
  Nesting nesting;
  Holds holds;
};

struct Signature {
  std::string_view judge;  // As --send names it; empty for LeetCode.
  std::string_view name;
  std::vector<Parameter> parameters;
};

// LeetCode's comes first.
inline const std::vector<Signature>& signatures() {
  using enum Nesting;
  using enum Holds;
  static const std::vector<Signature> table = {
      {"", "snakesAndLadders", {{rows, squares}}},
      {"gfg", "minThrow", {{number, jumps}, {list, jumps}}},
      {"gfg", "minThrows", {{number, squares}, {list, ladders}, {list, snakes}}},
      {"hackerrank", "quickestWayUp", {{rows, ladders}, {rows, snakes}}}};
  return table;
}

}  // namespace ladders::comparing
