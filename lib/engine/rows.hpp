// The CSV rows of `solve` and of boards.csv.
#pragma once

#include <string>
#include <string_view>

#include "board/answers.hpp"
#include "board/batch.hpp"

namespace ladders {

// "board,squares,ladders,snakes,<metrics>\n", after `prefix`.
std::string rows_header(const Metrics& metrics, std::string_view prefix = {});
// A line for each board, each after `prefix`.
void append_rows(std::string& text, const BoardBatch& batch, const Answers& answers,
                 std::string_view prefix = {});

}  // namespace ladders
