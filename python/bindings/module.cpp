// ladders._core: the library, in the plainest types. python/ladders gives it its public form.
#include "engine/metrics.hpp"
#include "python/bindings/values.hpp"
#include "support/version.hpp"

NB_MODULE(_core, module) {
  using namespace ladders;
  using namespace ladders::python;
  prepare_calls();
  nb::set_leak_warnings(false);
  module.attr("version") = to_str(version());
  module.attr("max_squares") = max_squares;
  nb::dict metrics;
  nb::dict types;
  for (const Metric& metric : all_metrics()) {
    const bool is_whole = metric.type == Metric::Type::integer;
    metrics[to_str(metric.name)] = to_str(metric.description);
    types[to_str(metric.name)] = metric.is_unbounded ? "object" : is_whole ? "int64" : "float64";
  }
  module.attr("metrics") = metrics;
  module.attr("metric_types") = types;
  bind_boards(module);
  bind_arrays(module);
  bind_batch(module);
  bind_studies(module);
  bind_runs(module);
}
