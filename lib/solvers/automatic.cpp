#include "solvers/automatic.hpp"

#include "solvers/reference.hpp"

namespace ladders {

void compute_shortest(const Task& task) {
  task.fill("min_moves", reference_min_moves);
  task.fill("shortest_paths", reference_shortest_paths);
}

void compute_paths(const Task& task) { task.fill("paths", reference_paths); }

void compute_log10_paths(const Task& task) { task.fill("log10_paths", reference_log10_paths); }

}  // namespace ladders
