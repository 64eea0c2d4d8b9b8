#include "python/bindings/functions.hpp"

#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>

#include <memory>
#include <utility>

#include "python/bindings/values.hpp"

namespace ladders::python {
namespace {

// Any thread may copy and drop it.
std::shared_ptr<PyObject> shared_reference(nb::handle object) {
  return {object.inc_ref().ptr(), [](PyObject* last) {
            const HeldGil gil;
            guarded(Py_DecRef, last);
          }};
}

nb::object result_of_call(PyObject* function, const nb::tuple& arguments) {
  return guarded_object(PyObject_CallObject, function, arguments.ptr());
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
