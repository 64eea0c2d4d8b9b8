// The text of summary.csv, histogram.csv, shares.csv and extremes.jsonl.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "run/state.hpp"

namespace ladders {

using TextSink = std::function<void(std::string_view)>;

void write_summary(const RunState& state, const TextSink& out);
// The same for a run that has lost its sums, from its rows by cell and then by metric.
void write_stored_summary(const RunState& state, std::span<const Summary> rows,
                          const TextSink& out);
void write_histogram(const RunState& state, const TextSink& out);
void write_shares(const RunState& state, const TextSink& out);
void write_extremes(const RunState& state, const TextSink& out);

}  // namespace ladders
