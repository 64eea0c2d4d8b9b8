// finish_probability, expected_moves, stddev_moves and median_moves, for a batch of boards.
#pragma once

#include "board/answers.hpp"

namespace ladders {

// Fills those of the four that are wanted, which share their work.
void compute_game_metrics(const Task& task);

}  // namespace ladders
