// A way to compute some of the counting metrics, on some boards.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "board/answers.hpp"

namespace ladders {

using TaskRows = std::vector<std::uint32_t>;  // Places among a task's boards.

struct Kernel {
  std::string_view name;
  std::vector<std::string_view> metrics;
  // It looks only at a board's rules and size, and at whether it has too many jumps.
  bool (*fits)(const BoardView&);
  // The boards in `rows` fit, and share their rules. It leaves there those that it declines, such
  // as one whose count outgrows it.
  void (*solve)(const Task&, TaskRows& rows);
  // False where a later kernel is faster.
  bool (*suits)(const BoardView&) = applies_to_all;
};

// For a kernel that fills a column whether or not it is wanted.
std::int64_t* integers_or_spare(const Task& task, std::string_view metric);

}  // namespace ladders
