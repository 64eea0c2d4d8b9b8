#pragma once

#include <string>

#include "engine/statistics.hpp"

namespace ladders::cli {

// Rounded, unless it is a whole number of nine digits or fewer; "-" if it is empty.
std::string figure_text(const Value& value, int digits = 6);

// A blank line, a title and some twenty bars at most; nothing if no value was measured.
std::string histogram_text(const Metric& metric, const Statistics& statistics,
                           std::string_view after_title = {});

}  // namespace ladders::cli
