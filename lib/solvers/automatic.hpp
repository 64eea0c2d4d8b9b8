// The fastest way to each counting metric, chosen board by board.
#pragma once

#include "board/answers.hpp"

namespace ladders {

void compute_shortest(const Task& task);  // min_moves and shortest_paths
void compute_paths(const Task& task);
void compute_log10_paths(const Task& task);

}  // namespace ladders
