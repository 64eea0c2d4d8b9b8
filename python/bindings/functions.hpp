// Python's functions as a run's metrics and generator, for the library's threads to call.
#pragma once

#include "ladders/run.hpp"
#include "python/bindings/calls.hpp"

namespace ladders::python {

// The function takes _core.Boards, and gives a contiguous array of float64.
MetricFunction to_metric(nb::handle function);
// The function takes first, count and a dict of texts, and gives _core.Boards.
GeneratorFunction to_generator(nb::handle function);

}  // namespace ladders::python
