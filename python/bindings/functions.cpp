#include "python/bindings/functions.hpp"

#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>
#include <unistd.h>

#include <memory>
#include <utility>

#include "python/bindings/values.hpp"

namespace ladders::python {
namespace {

// After Ctrl-C, a run's threads may outlive the interpreter. It unwinds any that then wants the
// GIL, which would be fatal, so such a thread waits here for the process to end.
struct HaltIfPythonEnds {
  ~HaltIfPythonEnds() {
    while (Py_IsInitialized() == 0) pause();
  }
};

class HeldGil {
 public:
  HeldGil() {
    while (Py_IsInitialized() == 0) pause();
    const HaltIfPythonEnds guard;
    state_ = PyGILState_Ensure();
  }
  HeldGil(const HeldGil&) = delete;
  HeldGil& operator=(const HeldGil&) = delete;
  ~HeldGil() { PyGILState_Release(state_); }

 private:
  PyGILState_STATE state_;
};

// Any thread may copy and drop it.
std::shared_ptr<PyObject> shared_reference(nb::handle object) {
  return {object.inc_ref().ptr(), [](PyObject* last) {
            const HeldGil gil;
            Py_DECREF(last);
          }};
}

nb::object result_of_call(PyObject* function, const nb::tuple& arguments) {
  const HaltIfPythonEnds guard;
  PyObject* result = PyObject_CallObject(function, arguments.ptr());
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

}  // namespace

MetricFunction to_metric(nb::handle function) {
  return [kept = shared_reference(function)](Boards boards) {
    const HeldGil gil;
    const nb::object result =
        result_of_call(kept.get(), nb::make_tuple(SharedBoards(std::move(boards))));
    const auto figures = nb::cast<nb::ndarray<const double, nb::ndim<1>, nb::c_contig>>(result);
    return std::vector<double>(figures.data(), figures.data() + figures.size());
  };
}

GeneratorFunction to_generator(nb::handle function) {
  return [kept = shared_reference(function)](std::uint64_t first, std::size_t count,
                                             const OptionTexts& parameters) {
    const HeldGil gil;
    const nb::object result = result_of_call(kept.get(), nb::make_tuple(first, count, parameters));
    return *nb::cast<const SharedBoards&>(result).boards;
  };
}

}  // namespace ladders::python
