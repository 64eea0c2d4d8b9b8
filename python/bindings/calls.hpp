// Calls into the library that leave Python free: other threads run, and Ctrl-C works.
#pragma once

#include <nanobind/nanobind.h>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "ladders/batch.hpp"
#include "python/bindings/gil.hpp"

namespace ladders::python {

// While it lasts, a thread may be in the library without the GIL. Exit and fork allow for that.
std::shared_ptr<void> mark_at_work();

// What the library is asked during a call, and what it tells. Any thread may use it.
class Call {
 public:
  void stop() { is_stopped_ = true; }
  bool is_stopped() const { return is_stopped_; }
  void throw_if_stopped() const;
  void note(const std::string& text);
  // They refer to this call.
  Controls options(unsigned threads);

  // Turns the notes so far into Python's warnings. Needs the GIL.
  void warn();

 private:
  std::atomic<bool> is_stopped_ = false;
  std::mutex mutex_;
  std::set<std::string> notes_;
};

// Runs `work` on a thread of its own, while this one waits for it and for signals. One board can
// take minutes, so after Ctrl-C the work may be left to end by itself: it must own all that it
// uses, and no Python object.
void run_apart(const std::shared_ptr<Call>& call, std::function<void()> work);

// The result of work(call), with its notes as warnings. Work that is sure to be quick runs here.
template <class Work>
auto interruptibly(Work work, bool is_quick = false,
                   const std::shared_ptr<Call>& call = std::make_shared<Call>()) {
  const auto result = std::make_shared<std::optional<decltype(work(*call))>>();
  auto keep_result = [result, call, own = std::move(work)] { result->emplace(own(*call)); };
  if (is_quick) {
    keep_result();
  } else {
    run_apart(call, std::move(keep_result));
  }
  call->warn();
  return std::move(**result);
}

// Throws KeyboardInterrupt, or whatever a signal's handler raises.
void check_signals();

// Bytes that are not UTF-8, as in a file's name, are replaced.
nb::str to_str(std::string_view text);
inline std::string to_path(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

// Maps the library's exceptions to Python's, and lets the process end while work is going on.
void prepare_calls();

}  // namespace ladders::python
