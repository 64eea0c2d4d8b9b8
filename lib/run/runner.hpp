// The work of a run. The blocks are solved on other threads, while the caller's own saves
// checkpoints and watches the clock, so no slow board or silent pipe can delay either.
#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "run/blocks/blocks.hpp"
#include "run/storage/directory.hpp"

namespace ladders {

class Runner {
 public:
  // `directory` is null for a run that saves nothing. It must outlive run(); the others, the
  // runner.
  Runner(RunState& state, const RunPlan& plan, RunDirectory* directory, Controls controls);
  // Waits for the boards still being solved, which a program that is about to end need not do.
  ~Runner();

  // Works until the state is finished or a stop is wanted, and then writes the directory. Before
  // it throws, it saves what was done.
  void run();

 private:
  using Clock = std::chrono::steady_clock;
  class Source;

  void solve_blocks();
  bool deliver(const Block& block, const BlockResult& result, double share_read);
  void supervise();
  void save_after_failure(bool is_bad_input, bool is_new);
  Tally::Bars bars_of(std::size_t cell);
  void report();
  void tell_progress() const;
  void save_checkpoint();
  void close();
  bool should_stop() const;
  double elapsed() const;

  RunState& state_;
  const RunPlan& plan_;
  RunDirectory* directory_;
  Controls controls_;
  Clock::time_point start_;
  double earlier_seconds_;
  std::uint64_t settled_blocks_;
  double planned_boards_;

  std::atomic<bool> exhausted_ = false;
  std::atomic<bool> stopping_ = false;
  std::mutex mutex_;                     // For the state's results, and those below.
  std::vector<std::string> notes_;       // Still to be told.
  std::set<std::string> problems_told_;  // Each cell of a sweep meets the same bad boards.
  bool closed_ = false;
  std::future<void> solving_;
};

}  // namespace ladders
