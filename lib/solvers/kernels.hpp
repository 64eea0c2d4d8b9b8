// The table of kernels, from which `auto` takes the first that suits each board.
#pragma once

#include <span>

#include "ladders/solver.hpp"
#include "solvers/kernel.hpp"

namespace ladders {

std::span<const Kernel> kernels();

// As `auto`, but starting with this kernel, for tests and benchmarks.
Solver solver_of(const Kernel& kernel);

void compute_shortest(const Task& task);  // min_moves and shortest_paths
void compute_paths(const Task& task);
void compute_log10_paths(const Task& task);

}  // namespace ladders
