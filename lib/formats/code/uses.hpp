// What the rest of a program does to the constants that were chosen for its boards.
#pragma once

#include <vector>

#include "formats/code/findings.hpp"

namespace ladders::code {

// Throws TextError at a statement that may change the parts, or may decide which of them count.
void check_uses(const std::vector<const Part*>& chosen, const Findings& found,
                const Tokens& tokens);

}  // namespace ladders::code
