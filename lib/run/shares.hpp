// How often a cell's boards are unsolvable, endless, or kept by --where.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "ladders/summary.hpp"
#include "run/job.hpp"
#include "run/tally.hpp"

namespace ladders {

// With Wilson's interval. A whole family is no sample, and has none.
Share make_share(std::string_view event, std::uint64_t count, std::uint64_t of,
                 bool whole_family = false);
std::vector<Share> shares_of(const Job& job, const Tally& tally, bool whole_family = false);

// Whether a share needs this metric for every board, rejected ones too.
bool tells_of_event(const Metric& metric);
// Counts the event, if any, that the column tells of.
void count_event(const Column& column, BoardCounts& counts);

}  // namespace ladders
