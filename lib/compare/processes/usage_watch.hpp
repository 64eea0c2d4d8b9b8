// The peak resident memory of a supervisor's processes, and their time for cores, taken together.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <map>
#include <vector>

#include "compare/processes/process_table.hpp"
#include "compare/processes/stopwatch.hpp"

namespace ladders::comparing {

// What the clocks read.
struct Moment {
  double wall = 0;
  CoreTime cores = {};
};

class UsageWatch {
 public:
  explicit UsageWatch(pid_t supervisor) : supervisor_(supervisor) {}

  void look();
  void note(std::uint64_t bytes);
  std::uint64_t peak() const { return peak_; }
  void note(pid_t thread, const CoreTime& time);
  const CoreTime& total_time() const { return total_time_; }

 private:
  pid_t supervisor_;
  std::vector<pid_t> processes_;
  Stopwatch age_;
  double next_search_ = 0;
  std::uint64_t peak_ = 0;
  std::map<pid_t, CoreTime> times_;  // By thread, as last seen.
  CoreTime total_time_;
};

}  // namespace ladders::comparing
