// A run checks a sample of its own work against the plain generator and the references.
#pragma once

#include <cstdint>

#include "board/answers.hpp"
#include "board/batch.hpp"

namespace ladders {

// A prime, so that the sample visits every lane of a vector and every place in a batch.
inline constexpr std::uint64_t audit_period = 4099;

// Audits the boards numbered origin, origin + audit_period, ... that are in the batch, and returns
// how many those were. `fill_plainly` is empty for boards from a file. Throws CheckError.
std::uint64_t audit(const BoardBatch& batch, const Answers& answers, std::uint64_t origin,
                    const FillBatch& fill_plainly);

}  // namespace ladders
