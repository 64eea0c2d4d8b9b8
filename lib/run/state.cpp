#include "run/state.hpp"

#include <algorithm>

namespace ladders {

RunState::RunState(Job to_do) : job(std::move(to_do)) {
  done.cells.assign(job.cells.size(), Tally(job.metrics));
}

std::uint64_t RunState::total(std::uint64_t Tally::*count) const {
  std::uint64_t sum = 0;
  for (const Tally& tally : done.cells) sum += tally.*count;
  return sum;
}

RunState carried_over(RunState earlier, Job job) {
  if (job.boards() > earlier.job.boards()) {
    if (earlier.settled) earlier.done = std::move(*earlier.settled);
    earlier.settled.reset();
    earlier.finished = false;
  }
  if (job.boards() != earlier.job.boards()) {
    const double ratio =
        static_cast<double>(earlier.job.boards()) / static_cast<double>(job.boards());
    earlier.share_done = std::min(1.0, earlier.share_done * ratio);
  }
  job.cut_like(earlier.job);
  earlier.job = std::move(job);
  return earlier;
}

}  // namespace ladders
