#include "python/bindings/calls.hpp"

#include <pthread.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <system_error>
#include <thread>

#include "python/bindings/memory.hpp"

namespace ladders::python {
namespace {

using namespace std::chrono_literals;

std::atomic<int> threads_at_work = 0;
// If so, one of TBB's locks may be held by a thread that this process does not have.
bool was_forked_amid_work = false;

// Static destructors would pull the library's tables from under a thread that is still at work.
void skip_destructors_if_at_work() {
#ifdef __GLIBC__
  if (threads_at_work == 0) return;
  on_exit(
      [](int status, void*) {
        std::fflush(nullptr);
        _exit(status);
      },
      nullptr);
#endif
}

void raise(PyObject* type, const std::exception& error) {
  PyErr_SetObject(type, to_str(error.what()).ptr());
}

}  // namespace

std::shared_ptr<void> mark_at_work() {
  ++threads_at_work;
  return {nullptr, [](void*) { --threads_at_work; }};
}

void Call::throw_if_stopped() const {
  if (is_stopped_) throw Stopped();
}

void Call::note(const std::string& text) {
  const std::lock_guard lock(mutex_);
  notes_.insert(text);
}

Controls Call::options(unsigned threads) {
  return {was_forked_amid_work ? 1 : threads, [this] { return is_stopped(); },
          [this](const std::string& text) { note(text); }};
}

void Call::warn() {
  std::unique_lock lock(mutex_);
  const std::set<std::string> notes = std::exchange(notes_, {});
  lock.unlock();
  for (const std::string& text : notes) {
    const nb::object notes_module = guarded_object(PyImport_ImportModule, "ladders._notes");
    guarded_object(PyObject_CallMethod, notes_module.ptr(), "warn", "O", to_str(text).ptr());
  }
}

void run_apart(const std::shared_ptr<Call>& call, std::function<void()> work) {
  notice_memory_limit();
  std::packaged_task<void()> task(std::move(work));
  std::future<void> outcome = task.get_future();
  std::thread worker([at_work = mark_at_work(), own = std::move(task)]() mutable { own(); });
  // A thread that is ending holds locks in TBB's allocator, which a fork would copy.
  const auto has_ended_within = [&](std::chrono::milliseconds time) {
    const ReleasedGil others_may_run;
    if (outcome.wait_for(time) != std::future_status::ready) return false;
    worker.join();
    return true;
  };
  try {
    while (!has_ended_within(50ms)) check_signals();
  } catch (const std::exception&) {
    call->stop();
    if (!has_ended_within(500ms)) worker.detach();  // Time for a run to save its work.
    throw;
  }
  outcome.get();
}

void check_signals() {
  if (guarded(PyErr_CheckSignals) != 0) throw nb::python_error();
}

nb::str to_str(std::string_view text) {
  PyObject* decoded =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

void prepare_calls() {
  Py_AtExit(skip_destructors_if_at_work);
  pthread_atfork(nullptr, nullptr, [] { was_forked_amid_work = threads_at_work > 0; });
  nb::register_exception_translator([](const std::exception_ptr& thrown, void*) {
    try {
      std::rethrow_exception(thrown);
    } catch (const InputError& error) {
      raise(PyExc_ValueError, error);
    } catch (const SystemError& error) {
      raise(PyExc_OSError, error);
    } catch (const std::system_error& error) {
      raise(PyExc_OSError, error);
    }
  });
}

}  // namespace ladders::python
