// Taking and giving up the GIL, in a process whose interpreter may be ending.
#pragma once

#include <nanobind/nanobind.h>
#include <unistd.h>

#include <type_traits>

namespace ladders::python {

namespace nb = nanobind;

[[noreturn]] inline void wait_for_process_to_end() {
  for (;;) pause();
}

// Calls a function of Python's C API that may wait for the GIL, as any that runs Python code may.
// An interpreter that is ending unwinds such a thread, which is fatal in C++, so it halts here.
template <class Function, class... Arguments>
auto guarded(Function function, Arguments... arguments) {
  struct Guard {
    bool has_returned = false;
    ~Guard() {
      if (!has_returned) wait_for_process_to_end();
    }
  } guard;
  if constexpr (std::is_void_v<decltype(function(arguments...))>) {
    function(arguments...);
    guard.has_returned = true;
  } else {
    const auto result = function(arguments...);
    guard.has_returned = true;
    return result;
  }
}

// The same for a function that gives a new reference. Throws what it raises.
template <class Function, class... Arguments>
nb::object guarded_object(Function function, Arguments... arguments) {
  PyObject* result = guarded(function, arguments...);
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

// The next item of an iterator, or an invalid object at its end.
inline nb::object next_item(nb::handle iterator) {
  PyObject* item = guarded(PyIter_Next, iterator.ptr());
  if (item == nullptr && PyErr_Occurred() != nullptr) throw nb::python_error();
  return nb::steal(item);
}

class ReleasedGil {
 public:
  ReleasedGil() = default;
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() { guarded(PyEval_RestoreThread, state_); }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

// For the library's threads, which after Ctrl-C may outlive the interpreter.
class HeldGil {
 public:
  HeldGil() {
    if (Py_IsInitialized() == 0) wait_for_process_to_end();
    state_ = guarded(PyGILState_Ensure);
  }
  HeldGil(const HeldGil&) = delete;
  HeldGil& operator=(const HeldGil&) = delete;
  ~HeldGil() { guarded(PyGILState_Release, state_); }

 private:
  PyGILState_STATE state_;
};

}  // namespace ladders::python
