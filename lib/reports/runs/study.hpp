// What a page shows: one or more runs, and their cells in one list.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "reports/number.hpp"
#include "run/shares.hpp"
#include "run/state.hpp"

namespace ladders::reports {

// Options and their values: {"size", "10"}.
using Settings = std::vector<std::pair<std::string, std::string>>;

// "size 10, snakes 2%"
std::string settings_text(const Settings& settings);

// The board with a metric's least or greatest value.
struct Extreme {
  Value value;  // Empty if no board has one.
  std::size_t cell = 0;
  std::shared_ptr<const Record> board;
};

// One metric over all the cells of a run.
struct Pool {
  std::uint64_t count = 0;
  std::uint64_t excluded = 0;
  bool has_gaps = false;         // Some of those are past a limit, and have no value at all.
  bool is_heavy_tailed = false;  // In some cell, the mean is far above the median.
  bool has_rough_mean = false;   // In some cell.
  Histogram histogram;
  Extreme least;
  Extreme greatest;
};

// A sweep may have 100,000 cells, so this keeps little of each, and asks the state for the rest.
struct Run {
  Run(std::string run_name, std::shared_ptr<const RunState> run_state,
      std::vector<Summary> stored = {});

  const Job& job() const { return state->job; }
  std::optional<std::size_t> column_of(const Metric& metric) const;
  bool has(const Metric& metric) const { return column_of(metric).has_value(); }
  const Pool& pool(const Metric& metric) const;  // An empty one if it lacks the metric.

  std::string name;
  std::shared_ptr<const RunState> state;
  // Only for a run that has lost its checkpoint, and so its sums: by cell, then by metric.
  std::vector<Summary> stored_summaries;
  std::string command;  // Without its -o.
  std::string version;
  std::vector<std::string> inputs;
  std::map<std::string, std::string> shared_settings;  // Those that all its cells have.
  std::string partial;                // A sentence, if the statistics cover only some boards.
  std::vector<std::string> warnings;  // Sentences.
  BoardCounts counts;
  std::vector<Share> shares;    // Over all the cells.
  std::vector<Pool> pools;      // By metric.
  std::vector<Number> means;    // By cell, then by metric.
  std::vector<Number> medians;  // Likewise.
};

// The sentence for a run that is at this stage of run.json; empty if it is whole.
std::string partial_sentence(const Job& job, std::string_view stage);
// The cell's columns that are not empty, with its parameters one by one.
Settings recipe_of(const StoredCell& cell);

// A Summary with its figures as Numbers, which plots can place and tables can print.
struct SummaryRow {
  std::uint64_t count = 0;
  std::uint64_t excluded = 0;
  Number min, max, mean, stddev, ci95_low, ci95_high, median, p05, p95, p99;
  Number median_low, median_high;
  bool mean_is_rough = false;

  // Over 5% of the boards are excluded, so the mean does not speak for the cell.
  bool is_of_some_only() const { return count > 0 && excluded > count / 19; }
};

enum class Average : std::uint8_t { mean, median };

// One cell of one run.
struct CellPlace {
  const StoredCell& cell() const { return run->job().cells[number]; }
  bool is_whole_family() const { return cell().whole_family && run->partial.empty(); }
  // Among all that the report shows; empty if it is the only one.
  std::string name() const;
  // These are empty if the run lacks the metric or the cell is impossible.
  const Number& average(const Metric& metric, Average which) const;
  SummaryRow row(const Metric& metric) const;
  std::optional<Share> share(std::string_view event) const;

  const Run* run;
  std::size_t number;
  bool names_run;
};

// Where an average is least and greatest, first among equals; null if nowhere.
struct Ends {
  const CellPlace* least = nullptr;
  const CellPlace* greatest = nullptr;
};

Ends ends_of(std::span<const CellPlace> places, const Metric& metric, Average which);

struct Study {
  explicit Study(std::span<const Run> its_runs);  // They must outlive it.

  std::span<const CellPlace> places_of(const Run& run) const;
  // The run with the least value of a metric, and that with the greatest; null if none has one.
  std::pair<const Run*, const Run*> record_holders(const Metric& metric) const;
  // The boards of all the runs that a metric's figures count, and those that they leave out.
  std::pair<std::uint64_t, std::uint64_t> counted_and_left_out(const Metric& metric) const;
  bool is_heavy_tailed(const Metric& metric) const;
  // The median if any cell's mean is rough.
  Average leading_average(const Metric& metric) const;
  // Whether every board that has a value has the same one, as printed.
  bool is_constant(const Metric& metric) const;
  // A constant real, such as a finish_probability of 1, would get an axis of values that none has.
  bool is_worth_plotting(const Metric& metric) const {
    return metric.type != Metric::Type::real || !is_constant(metric);
  }

  std::span<const Run> runs;
  Metrics metrics;                       // Those of any of the runs, in order of appearance.
  std::vector<std::string_view> events;  // Those whose share is not zero.
  std::vector<CellPlace> places;
};

}  // namespace ladders::reports
