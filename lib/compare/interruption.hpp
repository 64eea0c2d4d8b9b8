// Ends a comparison early, by unwinding, so that its processes and folders go with it.
#pragma once

#include <atomic>
#include <stdexcept>

namespace ladders::comparing {

// A signal handler may set this to its signal.
inline std::atomic<int> interrupting_signal = 0;

class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

inline void stop_if_interrupted() {
  if (interrupting_signal != 0) throw Interrupted();
}

}  // namespace ladders::comparing
