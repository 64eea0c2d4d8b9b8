// min_moves by a search whose frontier is a set of bits, for boards of any size.
#pragma once

#include "board/answers.hpp"
#include "ladders/solver.hpp"

namespace ladders {

// Every board must have plain rolls: see plain_rolls.hpp.
void solve_with_bitset(const Task& task);

Solver bitset_solver();

}  // namespace ladders
