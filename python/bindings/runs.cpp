// Runs, and the files that they leave.
#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "ladders/run.hpp"
#include "python/bindings/functions.hpp"
#include "python/bindings/values.hpp"

namespace ladders::python {
namespace {

// Returns the directory of the run, which for a shard lies inside the one given.
nb::bytes run_into(const nb::bytes& directory, bool resumes, const nb::list& files,
                   OptionTexts options, const nb::dict& metrics, nb::handle generator,
                   unsigned threads) {
  std::vector<std::string> paths;
  for (const nb::handle file : files) paths.push_back(to_path(nb::cast<nb::bytes>(file)));
  options[resumes ? "resume" : "output"] = to_path(directory);
  if (!generator.is_none()) options["generator-function"] = "";
  RunRequest request = parse_run_request({options.begin(), options.end()}, paths);
  if (!generator.is_none()) request.generator_function = to_generator(generator);
  for (const auto [name, function] : metrics)
    request.metric_functions[nb::cast<std::string>(name)] = to_metric(function);
  const std::string written = interruptibly(
      [request, threads](Call& call) { return run(request, call.options(threads)).directory(); });
  return nb::bytes(written.data(), written.size());
}

nb::list read_records(TableReader& table, std::size_t most) {
  nb::list records;
  for (; most > 0; --most) {
    const std::vector<std::string>* fields = table.next();
    if (fields == nullptr) break;
    check_signals();
    records.append(*fields);
  }
  return records;
}

}  // namespace

void bind_runs(nb::module_& module) {
  module.def("run", run_into, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
             nb::arg().none(), nb::arg());
  module.def("check_run_format", check_run_format);
  nb::class_<TableReader>(module, "CsvFile")
      .def("__init__", [](TableReader* table,
                          const nb::bytes& path) { new (table) TableReader(to_path(path)); })
      .def("read", read_records);
}

}  // namespace ladders::python
