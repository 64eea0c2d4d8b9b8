// A run's state as bytes. The layout is part of the run directory's format.
#pragma once

#include <cstdint>
#include <string>

#include "run/state.hpp"

namespace ladders {

// The newest that this release reads. It writes Job::format().
inline constexpr std::uint64_t run_format = 3;

enum class CheckpointParts : std::uint8_t {
  no_results,  // Of its snapshots, only done.next_block.
  no_settled,
  no_cells,  // Job::cells is left empty, for a caller that has them.
  whole,
};

// The file is replaced whole, or not at all.
void write_checkpoint(const Path& path, const Job& job, const RunProgress& progress);
// Throws InputError, which says that it is damaged or of a newer format.
RunState read_checkpoint(const Path& path, CheckpointParts parts = CheckpointParts::whole);

}  // namespace ladders
