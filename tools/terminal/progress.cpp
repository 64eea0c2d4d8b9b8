#include "tools/terminal/progress.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <system_error>
#include <utility>

#include "support/figures.hpp"
#include "support/words.hpp"
#include "tools/command.hpp"

namespace ladders::cli {

using namespace std::chrono_literals;

ProgressLine::ProgressLine(WithoutTerminal style, const char* noun)
    : noun_(noun),
      on_terminal_(isatty(STDERR_FILENO) != 0),
      enabled_(on_terminal_ || style == WithoutTerminal::line_a_minute) {}

ProgressLine::~ProgressLine() {
  if (ticker_.joinable()) {
    std::unique_lock lock(mutex_);
    ending_ = true;
    lock.unlock();
    ended_.notify_one();
    ticker_.join();
  }
  erase();
}

void ProgressLine::update(std::uint64_t boards_done, std::optional<double> share_done) {
  if (!enabled_) return;
  const std::lock_guard lock(mutex_);
  const Clock::time_point now = last_call_ = Clock::now();
  if (ticker_.joinable()) state_ = counted(boards_done, noun_) + " done";
  if (!first_) {
    first_ = {now, boards_done, share_done.value_or(0)};
    return;
  }
  if (now - last_shown_ < (on_terminal_ ? 250ms : 60'000ms)) return;
  last_shown_ = now;
  const double seconds = std::chrono::duration<double>(now - first_->time).count();
  std::string line =
      fmt::format("{}, {} a second", counted(boards_done, noun_),
                  rounded_count_text(static_cast<double>(boards_done - first_->boards) / seconds));
  if (share_done && *share_done > first_->share) {
    line = fmt::format("{}, {}, {} left", share_done_text(*share_done), line,
                       duration_text(seconds * (1 - *share_done) / (*share_done - first_->share)));
  }
  if (on_terminal_) {
    draw(std::move(line));
  } else {
    tell(line);
  }
}

void ProgressLine::show(std::string_view line) {
  if (!on_terminal_) return;
  const std::lock_guard lock(mutex_);
  state_ = line;
  last_call_ = Clock::now();
  if (last_call_ - last_shown_ < 250ms) return;
  last_shown_ = last_call_;
  draw(state_);
}

void ProgressLine::show_while_busy(std::string doing) {
  if (!on_terminal_) return;
  const std::lock_guard lock(mutex_);
  state_ = std::move(doing);
  try {
    if (!ticker_.joinable()) ticker_ = std::thread([this] { tick(); });
  } catch (const std::system_error&) {
    return;  // The work matters more than its line.
  }
}

void ProgressLine::clear() {
  const std::lock_guard lock(mutex_);
  last_call_ = Clock::now();
  erase();
}

void ProgressLine::draw(std::string line) {
  winsize window{};  // A line that wraps cannot be redrawn.
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
    line.resize(std::min<std::size_t>(line.size(), window.ws_col - 1));
  }
  std::fputs(fmt::format("\r{}\033[K", line).c_str(), stderr);
  showing_ = true;
}

void ProgressLine::erase() {
  if (std::exchange(showing_, false)) std::fputs("\r\033[K", stderr);
}

void ProgressLine::tick() {
  const Clock::time_point start = Clock::now();
  std::unique_lock lock(mutex_);
  for (std::clock_t before = std::clock();
       !ended_.wait_for(lock, 250ms, [&] { return ending_; });) {
    // While we wait for a keyboard, a pager or another program, the screen is theirs.
    const std::clock_t used = std::clock();
    const bool is_busy = used - std::exchange(before, used) > CLOCKS_PER_SEC / 200;
    if (Clock::now() - last_call_ < 1s) continue;
    if (is_busy) {
      const auto seconds = std::chrono::floor<std::chrono::seconds>(Clock::now() - start).count();
      draw(fmt::format("{}, {} so far", state_, duration_text(static_cast<double>(seconds))));
    } else {
      erase();
    }
  }
}

}  // namespace ladders::cli
