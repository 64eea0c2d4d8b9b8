// What follows from a comparison's times.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "compare/results/results.hpp"

namespace ladders::comparing {

// A solver's time a board, fitted as a power of the number of squares.
struct Growth {
  std::string solver;
  double exponent;
  double nanoseconds_at_one_square;
  std::size_t sizes;
  Square least_squares;
  Square most_squares;
  std::string options;  // The other swept options, as SweepShape labels them.
};

// For each solver that was timed at two sizes or more, with each combination of the other swept
// options: least squares on the logarithms.
std::vector<Growth> growth_of(const Results& results);

struct SlowBoard {
  std::string solver;
  std::size_t cell;
  BoardTime time;
};

// For each solver, its worst setting.slowest boards against the baseline over all the cells, worst
// first.
std::vector<SlowBoard> slowest_boards(const Results& results);

// A sentence for each cell in which a solver's whole interval is more than `share` above the
// baseline, and for each timed solver that has no ratio at all.
std::vector<std::string> slowdowns(const Results& results, double share);

}  // namespace ladders::comparing
