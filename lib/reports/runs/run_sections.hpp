// The parts of a run's report, in the order of the page.
#pragma once

#include "reports/page.hpp"
#include "reports/runs/wording.hpp"

namespace ladders::reports {

// The finding, the warnings and the headline numbers.
Page opening_of(const Study& study, double detail);
void add_shares(Page& page, const Study& study, double detail);
void add_sweeps(Page& page, const Study& study, double detail);
void add_histograms(Page& page, const Study& study, double detail);
void add_records(Page& page, const Study& study, double detail);
void add_tables(Page& page, const Study& study, double detail);
void add_commands(Page& page, const Study& study, double detail);

// All of them.
Page page_of(std::span<const Run> runs);

}  // namespace ladders::reports
