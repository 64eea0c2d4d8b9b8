// A run checks a sample of its own work against the plain generator and the references.
#pragma once

#include <cstdint>

#include "board/answers.hpp"
#include "board/batch.hpp"

namespace ladders {

// A prime, so that the sample visits every lane of a vector and every place in a batch.
inline constexpr std::uint64_t audit_period = 4099;

// On a larger board the references take ten times the run's time and memory, so it is passed over.
inline constexpr Square most_audited_squares = 2048 * 2048;

// Audits the boards numbered origin, origin + audit_period, ... that are in the batch, and returns
// how many those were. `fill_plainly` is empty for boards from a file. Throws CheckError.
std::uint64_t audit(const BoardBatch& batch, const Answers& answers, std::uint64_t origin,
                    const FillBatch& fill_plainly);

// A run makes its first board alone, so until the next audit nothing shows whether a user's
// generator depends on what else it is asked for. Up to there, this makes the batch's last board
// again. Throws CheckError.
void audit_early_batch(const BoardBatch& batch, std::uint64_t origin, const FillBatch& fill);

}  // namespace ladders
