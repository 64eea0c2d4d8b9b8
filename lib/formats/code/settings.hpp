#pragma once

#include "formats/code/findings.hpp"
#include "formats/meaning/draft.hpp"

namespace ladders::code {

// Where a board stands in its program.
struct Site {
  Span tokens;  // The settings among these are its own. Earlier ones may still hint at its size.
  const Part* first;
  Square highest;           // That its jumps reach; 0 for a grid.
  std::size_t first_board;  // The token at which the file's first board starts.
};

// Takes the sizes and rules that are the board's, and notes those that may be. Throws TextError.
void read_settings(const Findings& found, const Tokens& tokens, const Site& site,
                   const ReadContext& context, Draft& draft);

}  // namespace ladders::code
