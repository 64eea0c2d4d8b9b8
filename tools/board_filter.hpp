// What `solve` and `convert` share: boards in, text out, in parallel and in order.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "board/batch.hpp"
#include "board/metric.hpp"
#include "tools/command.hpp"

namespace ladders::cli {

struct FilterOutput {
  std::string text;
  // Each is told once, however many blocks give it, with the first board that it is about, if
  // given.
  std::map<std::string, std::optional<std::uint64_t>> notes;
  std::vector<BoardBatch::Problem> problems;
};

struct BoardFilter {
  std::string header;
  Metrics metrics;  // What `append` computes, to size the blocks.
  // Any thread may call it.
  std::function<void(const BoardBatch&, FilterOutput&)> append;
};

// Reads the files that the arguments name, and writes to -o or standard output.
ExitStatus run_filter(const Arguments& arguments, const BoardFilter& filter);

}  // namespace ladders::cli
