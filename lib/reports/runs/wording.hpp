// How a report speaks of cells and runs.
#pragma once

#include <span>
#include <string>

#include "reports/plots/plots.hpp"
#include "reports/runs/study.hpp"

namespace ladders::reports {

// "± 0.0021", "exact", "(rough)", or nothing.
std::string margin_text(const CellPlace& place, const SummaryRow& row);
// The mean, to as many places as its margin has.
std::string mean_text(const SummaryRow& row);
// A cell's figure on a plot, with what hovering over it shows.
Point mean_point(const CellPlace& place, const SummaryRow& row);
Point median_point(const CellPlace& place, const SummaryRow& row);
Point share_point(const std::string& name, const Share& share);  // As a percentage.
// "689 boards (21.5%)"
std::string part_text(std::uint64_t part, std::uint64_t whole);
// "boards that cannot be finished"
std::string event_text(const Study& study, std::string_view event);
// "1,000 uniform boards of 10×10 with 9 ladders and 10 snakes"
std::string subject_of(const Study& study, const Run& run);
// A plot is also saved alone, so its own title must say if it is partial.
std::string plot_title(const std::string& title, std::span<const Run> runs,
                       const Metric* metric = nullptr);

}  // namespace ladders::reports
