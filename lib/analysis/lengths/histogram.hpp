#pragma once

#include "analysis/lengths/lengths.hpp"
#include "ladders/analysis.hpp"

namespace ladders {

// Few enough bins for a plot in text.
LengthHistogram bin_lengths(const Lengths& lengths);

}  // namespace ladders
