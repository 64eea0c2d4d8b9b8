// One solver in a comparison, however it is run.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "compare/boards/problems.hpp"
#include "compare/processes/process.hpp"
#include "ladders/board.hpp"

namespace ladders::comparing {

using Boards = std::span<const BoardView>;

// One round's timing of one solver.
struct Sample {
  double seconds = 0;  // For one pass over the boards.
  double startup_seconds = 0;
  std::vector<std::string> answers = {};  // From a timed pass.
  std::optional<Fault> fault = {};
};

class Runner {
 public:
  enum class Kind : std::uint8_t {
    library,   // A Solver, in a forked copy of this process.
    solution,  // A function of a source file, in a harness.
    program,   // It reads and prints.
  };

  Runner(std::string name, Kind kind) : name_(std::move(name)), kind_(kind) {}
  virtual ~Runner() = default;

  const std::string& name() const { return name_; }
  void rename(std::string name) { name_ = std::move(name); }
  Kind kind() const { return kind_; }

  virtual bool applies(const BoardView& board) const = 0;
  // Says which boards those are.
  virtual std::string scope() const = 0;
  // Whether a failure on `edited` is as much the solver's fault as one on `original`. An outside
  // solver may rely on what its boards have promised.
  bool may_shrink(const BoardView& original, const BoardView& edited) const;
  // Whether it may have been written for boards of one size.
  virtual bool may_assume_size() const { return kind_ == Kind::program; }
  // Whether it gives each answer as soon as it has it.
  virtual bool answers_at_once() const { return false; }
  virtual std::size_t most_boards_a_call() const { return SIZE_MAX; }
  // Whether its answers have 64 bits, and so are right modulo 2^64.
  virtual bool answers_wrap() const { return false; }
  // The judge's problem that it solves; null for LeetCode's, or none.
  virtual const Problem* problem() const { return nullptr; }
  // What to paste to repeat a failure, with its last newline.
  virtual std::string input_for(const BoardView& board) const;
  // What could not be checked; empty if nothing.
  virtual std::string warning() const { return ""; }

  // Called once, before any board.
  virtual std::optional<Fault> build() { return std::nullopt; }
  // A line for each board. `timeout` is the seconds to wait for each line.
  virtual Reply answer(Boards boards, double timeout) = 0;
  // Ends any process that answer() has left waiting for more boards.
  virtual void end_process() {}
  // In a new process, after warming up. `timeout` is the seconds to wait for a pass.
  virtual Sample time(Boards boards, double timeout) = 0;
  // The seconds of each board alone, which takes about `typical`. Fewer if it fails.
  virtual std::vector<double> time_each(Boards boards, double typical, double timeout);

  // How its boards are spelt; plainly without one.
  void set_spelling_seed(std::optional<std::uint64_t> seed) { spelling_seed_ = seed; }
  // The seconds that all its runs together may take. Past them, each run is a timeout.
  void set_budget(double seconds) { budget_ = seconds; }
  bool is_over_budget() const { return is_over_budget_; }
  double seconds_spent() const { return seconds_spent_; }
  // The most that one of its runs has held since the last call.
  std::uint64_t take_peak_memory() { return std::exchange(peak_memory_, 0); }

 protected:
  std::optional<std::uint64_t> spelling_seed() const { return spelling_seed_; }
  Reply exchange(Process& process, Request request);

 private:
  std::string name_;
  Kind kind_;
  std::optional<std::uint64_t> spelling_seed_;
  double budget_ = INFINITY;
  double seconds_spent_ = 0;
  bool is_over_budget_ = false;
  std::uint64_t peak_memory_ = 0;
};

using Runners = std::vector<std::unique_ptr<Runner>>;

}  // namespace ladders::comparing
