#pragma once

#include "generators/uniform/uniform_plan.hpp"

namespace ladders {

// Carries out the swaps. partners[i], the place that step i swaps with, becomes the place that it
// picks. The time follows the number of jumps, not of squares.
void shuffle_places(const UniformPlan& plan, std::uint32_t* partners);

}  // namespace ladders
