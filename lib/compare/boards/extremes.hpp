// Boards at the edge of what a judge's constraints allow, which random draws never reach.
#pragma once

#include <cstddef>

#include "compare/boards/corpus.hpp"
#include "compare/boards/problems.hpp"
#include "generators/random_stream.hpp"

namespace ladders::comparing {

// So many of each extreme that is known for the problem's size, tagged.
void add_extremes(const Problem& problem, std::size_t count, RandomStream random, Corpus& corpus);

}  // namespace ladders::comparing
