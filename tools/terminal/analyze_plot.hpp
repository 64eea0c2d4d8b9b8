// The distribution of a game's length as a plot in text.
#pragma once

#include <string>

#include "ladders/analysis.hpp"

namespace ladders::cli {

std::string length_plot(const LengthHistogram& lengths);

}  // namespace ladders::cli
