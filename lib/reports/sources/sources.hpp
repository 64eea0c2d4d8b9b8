// The files that `ladders report` may be given, each read into a Run. All throw InputError.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "reports/csv_reader.hpp"
#include "reports/runs/study.hpp"

namespace ladders::reports {

// From its checkpoint, or from its tables if it has lost that.
Run run_in_directory(const std::filesystem::path& folder);
// Whether the tables in a run's directory are absent, lack the newer columns, or may be older than
// its checkpoint.
bool has_stale_tables(const std::filesystem::path& folder);
// The shards in a folder together, as far as each has come.
Run run_of_shards(const std::filesystem::path& folder);
// The rows that `solve` printed. Its records have their numbers, but no squares or jumps. A `cell`
// column, as in boards.csv, makes several cells.
Run run_of_rows(const std::string& path);

// For those above.

// From summary.csv, histogram.csv and extremes.jsonl, and the run.json that describes them.
Run run_of_tables(const std::filesystem::path& folder);
// Only a user's own metric may be negative.
Value value_in(const CsvReader& csv, const CsvReader::Field& column, const Metric& metric);

}  // namespace ladders::reports
