// From a request to its job, which a run stores, and its plan, which each process makes afresh.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/cell.hpp"
#include "engine/filter.hpp"
#include "engine/own_generator.hpp"
#include "engine/solving.hpp"
#include "formats/reader.hpp"
#include "run/job.hpp"
#include "support/files.hpp"

namespace ladders {

// A request's functions, as the engine calls them.
struct RunCode {
  std::map<std::string, FillFigures> metrics = {};
  OwnGenerator generator = {};
};

// How this process does a job.
struct RunPlan {
  // After the job's metrics come those that its definitions read, so that they are audited too.
  SolvePlan solving;
  Metrics recorded = {};  // The job's.
  Filter filter = {};
  std::vector<Cell> cells = {};  // None if the job reads files.
  ReadOptions reading = {};
  // From before the files were hashed.
  std::vector<std::pair<std::string, std::optional<FileStamp>>> input_stamps = {};

  // prepare_run() sets these: where the job writes, the share of it that is there already, and the
  // count that was asked for then.
  std::optional<Path> directory = {};
  double earlier_share = 0;
  std::uint64_t earlier_count = 0;

  // Throws InputError if an input file has been written, replaced or removed since.
  void require_same_inputs() const;
};

// These throw InputError.
RunPlan plan_of(const RunRequest& request, const RunCode& code = {});
// A file that is not hashed counts as a pipe.
Job job_of(RunRequest request, const RunPlan& plan, bool hash_files);

}  // namespace ladders
