// A conversation with a process that may hang, crash, flood its output or eat memory.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compare/processes/supervisor.hpp"
#include "compare/processes/usage_watch.hpp"
#include "ladders/compare.hpp"

namespace ladders::comparing {

struct Fault {
  Verdict verdict;
  std::string message;
  int exit_status = 0;
  std::string last_error_line = {};  // On standard error, if it crashed.
  std::string errors = {};           // All that was kept of that.
  bool blames_board = true;          // False if no board would explain it.
};

struct Request {
  std::string_view input = {};
  std::size_t lines = 0;         // How many are due. Blank ones do not count.
  double timeout = 0;            // Seconds to wait for each.
  bool is_last = false;          // The input then closes, and the process must end with status 0.
  bool takes_any_lines = false;  // With is_last. The timeout is then for the whole run.
  double budget = INFINITY;      // Seconds for the whole exchange.
};

struct Reply {
  std::vector<std::string> lines;  // Trimmed. All that were due, unless there is a fault.
  std::optional<Fault> fault;      // The process is of no more use after one.
  double seconds = 0;              // Until the last line.
  double seconds_spent =
      0;  // In all, but for waits for a core and any time that we were suspended.
  bool is_over_budget = false;  // That is the fault.
};

// What to say of a process that printed these lines, which are too many.
std::string excess_text(const std::vector<std::string>& lines);

class Process {
 public:
  Process(const Launch& launch, std::uint64_t memory_limit);

  // Writes and reads at once, so no pipe can fill. Throws Stopped or SystemError.
  Reply exchange(const Request& request);

  std::uint64_t peak_memory() const { return usage_.peak(); }

 private:
  class Exchange;

  std::uint64_t memory_limit_;
  std::uint64_t inherited_memory_;  // A forked function's share of ours is not held against it.
  Supervisor supervisor_;
  UsageWatch usage_;
  std::string unfinished_line_;
  std::string errors_;  // The start and the end of what it has written to standard error.
};

}  // namespace ladders::comparing
