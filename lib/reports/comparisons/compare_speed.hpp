// The part of a comparison's report that is about time.
#pragma once

#include "reports/comparisons/compare_data.hpp"
#include "reports/page.hpp"

namespace ladders::reports {

// One cell's ratios to the baseline, or a sweep's plot and table; then all the times.
void add_speeds(Page& page, const ComparisonData& data, double detail);

}  // namespace ladders::reports
