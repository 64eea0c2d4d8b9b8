// What a job will cost, from a short trial of it.
#pragma once

#include <optional>

#include "run/plan.hpp"

namespace ladders {

struct Estimate {
  double boards = 0;
  double seconds = 0;  // Of one thread.
  double row_bytes = 0;

  Estimate& operator+=(const Estimate& more) {
    return *this = {boards + more.boards, seconds + more.seconds, row_bytes + more.row_bytes};
  }
};

// One for each cell, for all shards together. It takes about a second at most, or else a board a
// cell. Throws InputError if the job reads a pipe.
std::vector<Estimate> estimate_cells(const Job& job, const RunPlan& plan);

struct DiskShortage {
  double needed;
  double free;
};

// Whether the rows still to come would overflow the disk of `directory`, which need not exist.
// `share` is the part of the job that is to be written there.
std::optional<DiskShortage> disk_shortage(const Job& job, const RunPlan& plan,
                                          const Path& directory, double share);

}  // namespace ladders
