// What a board's right answer is, and what is wrong with another.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "compare/options.hpp"
#include "ladders/board.hpp"

namespace ladders::comparing {

inline constexpr std::int64_t most_listed_paths = 50'000;

// The reference's figure. Empty if the board is past the metric's limit, or has too many paths to
// list.
std::string expected_answer(const BoardView& board, const Options& options);

// "expected 4, got 5"; nothing if the answer is right. A listing's answer is all its lines. One
// that `wraps` has 64 bits, with a sign.
std::optional<std::string> mistake_in(const std::string& answer, const std::string& expected,
                                      const BoardView& board, const Options& options, bool wraps);

}  // namespace ladders::comparing
