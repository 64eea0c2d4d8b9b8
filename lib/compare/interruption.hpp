// Ends a comparison early, by unwinding, so that its processes and folders go with it.
#pragma once

#include <functional>
#include <utility>

#include "ladders/controls.hpp"
#include "support/signals.hpp"

namespace ladders::comparing {

// While one lives, stop_if_interrupted() on its thread also asks `should_stop`, so no runner or
// process has to carry that.
class StopScope {
 public:
  explicit StopScope(const std::function<bool()>& should_stop)
      : outer_(std::exchange(innermost_, &should_stop)) {}
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;
  ~StopScope() { innermost_ = outer_; }

  static bool says_stop() { return innermost_ != nullptr && (*innermost_)(); }

 private:
  static inline thread_local const std::function<bool()>* innermost_ = nullptr;
  const std::function<bool()>* outer_;
};

inline void stop_if_interrupted() {
  if (stop_signal() != 0 || StopScope::says_stop()) throw Stopped();
}

}  // namespace ladders::comparing
