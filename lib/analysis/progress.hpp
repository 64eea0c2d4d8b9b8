// The controls of long work on one board. Its news comes from deep inside, so they belong to the
// thread and are not passed down.
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "ladders/controls.hpp"

namespace ladders {

class ThreadControls {
 public:
  // They steer this thread's work until this is destroyed, and must last as long.
  explicit ThreadControls(const Controls& controls) : outer_(std::exchange(current, &controls)) {}
  explicit ThreadControls(Controls&&) = delete;
  ~ThreadControls() { current = outer_; }
  ThreadControls(const ThreadControls&) = delete;
  ThreadControls& operator=(const ThreadControls&) = delete;

  // These throw Stopped if the controls say so.
  static void report(std::string_view work) {
    if (current != nullptr) pass_on({.work = work});
  }
  static void report(std::string_view work, std::size_t done, std::size_t total) {
    if (current == nullptr) return;
    pass_on({.work = work, .share = static_cast<double>(done) / static_cast<double>(total)});
  }

 private:
  static void pass_on(const Progress& progress) {
    if (current->progress) current->progress(progress);
    if (current->should_stop && current->should_stop()) throw Stopped();
  }

  static inline thread_local const Controls* current = nullptr;

  const Controls* outer_;
};

}  // namespace ladders
