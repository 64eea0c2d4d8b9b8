// The CSV rows of `solve` and of boards.csv.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "board/answers.hpp"
#include "board/batch.hpp"

namespace ladders {

// "board,squares,ladders,snakes,<metrics>\n", after `prefix`.
std::string rows_header(const Metrics& metrics, std::string_view prefix = {},
                        bool with_rolls = false);
// A line for each board, each after `prefix`. `with_rolls` ends it with a shortest game.
void append_rows(std::string& text, const BoardBatch& batch, std::span<const Column> answers,
                 std::string_view prefix = {}, bool with_rolls = false);

}  // namespace ladders
