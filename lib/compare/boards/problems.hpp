// The problems of the judges whose programs read standard input, as their statements give them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "compare/languages/signatures.hpp"
#include "ladders/board.hpp"

namespace ladders::comparing {

struct Problem {
  std::string_view name;   // Also its format's.
  Square squares;          // 0 for any n×n.
  std::size_t most_cases;  // In one input.
  // With a `most_of_a_kind`, there must be both ladders and snakes, and no two ends on one square.
  std::size_t most_of_a_kind;
  std::size_t most_jumps;
  bool may_end_on_first_or_last;
  bool may_be_unsolvable;
  bool defines_unsolvable;  // Whether its statement says to print -1.
  std::string_view constraints;

  bool admits(const BoardView& board) const;
  // Admitted, and with an answer that the statement leaves in no doubt: no jump ends where another
  // starts, and the board can be finished unless it says what to print.
  bool defines(const BoardView& board) const;
};

// Null for any other format.
const Problem* find_problem(std::string_view format);
// Null for LeetCode's.
const Problem* problem_of(const Signature& signature);

// Valid input for LeetCode 909, at any size: n×n, the default rules, and no jump from the first or
// last square.
bool is_leetcode_board(const BoardView& board);
bool has_default_rules(const BoardView& board);
bool jumps_from_an_end(const BoardView& board);

}  // namespace ladders::comparing
