// What lies behind a RunResult, for the program's own display.
#pragma once

#include <optional>

#include "ladders/run.hpp"
#include "run/runner.hpp"

namespace ladders {

struct RunResult::Data {
  RunState state;
  RunPlan plan = {};
  std::optional<Path> report = {};  // Only a whole run with a directory has one.
  double seconds = 0;               // Of this call.
  // After a stop, its threads may still be using the state and the plan.
  std::optional<Runner> runner = {};
};

const RunResult::Data& data_of(const RunResult& result);

}  // namespace ladders
