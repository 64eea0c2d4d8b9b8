// Runs, and the files that they leave.
#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "api/run.hpp"
#include "engine/threads.hpp"
#include "formats/input/text_input.hpp"
#include "formats/tables/csv.hpp"
#include "python/bindings/values.hpp"
#include "run/storage/checkpoint.hpp"
#include "support/numbers.hpp"

namespace ladders::python {
namespace {

void run_into(const nb::bytes& directory, bool resumes, const nb::list& files, OptionTexts options,
              unsigned threads) {
  RunRequest request = resumes ? request_to_resume(to_path(directory))
                               : RunRequest{.description = {}, .output = to_path(directory)};
  if (nb::len(files) > 0) request.description.files.clear();
  for (const nb::handle file : files) {
    request.description.files.push_back(to_path(nb::cast<nb::bytes>(file)));
  }
  RunControls settings;
  settings.threads = threads == 0 ? usable_cores() : threads;
  if (const auto limit = options.extract("time-limit"))
    settings.time_limit = parse_duration(limit.mapped(), "time_limit");
  for (const auto& [name, text] : options) request.description.set(name, text);
  interruptibly([request, settings](Call& call) {
    RunControls controls = settings;
    controls.stop_wanted = [&] { return call.is_stopped(); };
    controls.note = [&](const std::string& note) { call.note(note); };
    return execute_run(request, controls).seconds;
  });
}

// A CSV file that may be compressed, some records at a time.
class CsvFile {
 public:
  explicit CsvFile(const nb::bytes& path) : input_(to_path(path)), records_(input_) {}

  nb::list read(std::size_t most) {
    nb::list rows;
    for (; most > 0 && records_.next(); --most) {
      check_signals();
      rows.append(records_.fields());
    }
    return rows;
  }

 private:
  TextInput input_;
  CsvRecords records_;
};

}  // namespace

void bind_runs(nb::module_& module) {
  module.def("run", run_into);
  module.def("check_run_format", check_run_format);
  nb::class_<CsvFile>(module, "CsvFile")
      .def(nb::init<const nb::bytes&>())
      .def("read", &CsvFile::read);
}

}  // namespace ladders::python
