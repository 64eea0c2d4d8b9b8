// Progress on standard error: a live line on a terminal, and nothing in a pipe.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

namespace ladders::cli {

class ProgressLine {
 public:
  enum class WithoutTerminal { quiet, line_a_minute };

  explicit ProgressLine(WithoutTerminal style = WithoutTerminal::quiet, const char* noun = "board");
  ~ProgressLine();

  // Cheap enough to call for every block. Rate and time left count from the first call, so a
  // resumed run shows its own.
  void update(std::uint64_t boards_done, std::optional<double> share_done);
  // The same with a line of one's own, on a terminal only.
  void show(std::string_view line);
  // For work whose steps can be long. Whenever the line has stood still for a second of computing,
  // a thread redraws it with the time so far; until the first update() it says what we are `doing`.
  void show_while_busy(std::string doing);
  // Removes the live line, before other text is written.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;
  struct Sample {
    Clock::time_point time;
    std::uint64_t boards;
    double share;
  };

  void draw(std::string line);
  void erase();
  void tick();

  const char* noun_;
  bool on_terminal_;
  bool enabled_;
  bool showing_ = false;
  std::optional<Sample> first_;
  Clock::time_point last_shown_ = Clock::now();
  Clock::time_point last_call_ = Clock::now();
  std::string state_;  // What tick() shows before the time.
  bool ending_ = false;
  std::mutex mutex_;
  std::condition_variable ended_;
  std::thread ticker_;
};

}  // namespace ladders::cli
