// Which solvers are right, and how fast. docs/compare.md gives the method.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/board.hpp"
#include "ladders/controls.hpp"
#include "ladders/solver.hpp"

namespace ladders {

// A solver that fails in several ways gets the first of them in this order.
enum class Verdict : std::uint8_t { ok, skipped, wrong, crashed, memory, timeout, compile_error };

std::string_view verdict_name(Verdict verdict);
inline bool is_failure(Verdict verdict) { return verdict > Verdict::skipped; }

struct CompareOptions {
  std::string metric = "min_moves";  // Any one metric.
  std::string baseline = {};         // A solver's name; empty for the first.
  bool timing = true;
  unsigned rounds = 15;                   // At least 6, the fewest that give a 95% interval.
  double timeout = 2;                     // Seconds a board.
  std::uint64_t memory_limit = 1U << 30;  // Resident bytes.
  double shrink_seconds = 3;              // For each solver that fails.
  double tolerance = 1e-6;                // Relative, for a real-valued metric.
  // Seconds for all of one solver's runs. One that is still being judged then is a timeout.
  double budget = std::numeric_limits<double>::infinity();
};

// A solver's time over the baseline's, with its 95% interval. Below 1 is faster.
struct Ratio {
  double median = 1;
  double low = 1;
  double high = 1;

  bool is_clear() const { return high < 0.97 || low > 1.03; }
};

struct Speed {
  double nanoseconds = 0;      // A board: the median of the rounds.
  std::optional<Ratio> ratio;  // Absent if the baseline failed, or applies to none of its boards.
  std::uint64_t boards = 0;    // How many were timed.
  std::vector<double> rounds;  // Nanoseconds a board in each.
  std::vector<double> baseline_rounds;  // The baseline's on the same boards.
};

struct Counterexample {
  Board board;
  Verdict verdict;
  std::string expected;
  std::string actual;  // Empty if it gave no answer.
  std::string message;
};

struct Standing {
  std::string solver;
  Verdict verdict = Verdict::skipped;
  std::uint64_t passed = 0;
  std::uint64_t failed = 0;
  std::uint64_t skipped = 0;                   // It does not apply to them.
  std::uint64_t not_run = 0;                   // Judging stops after a few crashes or hangs.
  std::optional<std::uint64_t> first_failure;  // The board's number.
  std::string message;                         // What went wrong there.
  std::optional<Counterexample> counterexample;
  std::optional<Speed> speed;  // Only if it never failed.
};

struct Comparison {
  std::vector<Standing> standings;  // In the order of the solvers.
  std::vector<std::string> warnings;
};

// Checks each solver against the metric's reference, and times those that pass. Solvers run in
// forked processes, so one that crashes or hangs harms nothing, and their side effects are lost.
// Call it while no other thread holds a lock that a solver needs. The threads of `controls` work
// out the reference's answers. Throws InputError, SystemError or Stopped.
Comparison compare(const std::vector<Solver>& solvers, const std::vector<Board>& boards,
                   const CompareOptions& options = {}, const Controls& controls = {});

}  // namespace ladders
