// The baseline pipeline: draw each board with std::mt19937 and std::shuffle, and solve it as the
// textbook does.
#pragma once

#include <random>
#include <vector>

namespace ladders::bench {

class BaselinePipeline {
 public:
  // Boards of side×side squares with 9% ladders and 10% snakes.
  explicit BaselinePipeline(int side);
  // Draws a board and returns its fewest moves.
  int next();

 private:
  int side_;
  std::mt19937 random_{1};
  std::vector<int> ends_;
};

}  // namespace ladders::bench
