// When a search ends before its steps do: on request, or by the clock.
#pragma once

#include <chrono>
#include <mutex>
#include <optional>

#include "ladders/controls.hpp"
#include "ladders/error.hpp"

namespace ladders {

// Any thread may ask.
class EarlyEnd {
 public:
  // The controls must outlive it. Throws InputError for a bad limit.
  EarlyEnd(const Controls& controls, std::optional<double> seconds)
      : controls_(controls), seconds_(seconds) {
    if (seconds && !(*seconds >= 0)) throw InputError("a time limit must be 0 seconds or more");
  }

  bool has_come() { return is_requested() || share_of_time() == 1; }
  bool is_requested() {
    if (!controls_.should_stop) return false;
    const std::lock_guard one_at_a_time(asking_);
    return is_requested_ = is_requested_ || controls_.should_stop();
  }
  double share_of_time() const {
    if (!seconds_) return 0;
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began_;
    return spent.count() >= *seconds_ ? 1 : spent.count() / *seconds_;
  }

 private:
  const Controls& controls_;
  std::optional<double> seconds_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::mutex asking_;
  bool is_requested_ = false;
};

}  // namespace ladders
