// ladders._core: the library, in the plainest types. python/ladders gives it its public form.
#include "ladders/metrics.hpp"
#include "python/bindings/values.hpp"

NB_MODULE(_core, module) {
  using namespace ladders;
  using namespace ladders::python;
  prepare_calls();
  nb::set_leak_warnings(false);
  module.attr("version") = to_str(LADDERS_VERSION);
  module.attr("max_squares") = max_squares;
  nb::dict metrics;
  nb::dict types;
  for (const MetricInfo& metric : builtin_metrics()) {
    using Kind = MetricInfo::Kind;
    metrics[to_str(metric.name)] = to_str(metric.description);
    types[to_str(metric.name)] = metric.kind == Kind::real      ? "float64"
                                 : metric.kind == Kind::integer ? "int64"
                                                                : "object";
  }
  module.attr("metrics") = metrics;
  module.attr("metric_types") = types;
  bind_boards(module);
  bind_arrays(module);
  bind_batch(module);
  bind_studies(module);
  bind_runs(module);
}
