#include "reports/runs/run_report.hpp"

#include "reports/runs/run_sections.hpp"

namespace ladders {

reports::Page reports::page_of(std::span<const Run> runs) {
  const Study study(runs);
  return page_that_fits([&](double detail) {
    Page page = opening_of(study, detail);
    for (const auto add :
         {add_shares, add_sweeps, add_histograms, add_records, add_tables, add_commands}) {
      add(page, study, detail);
    }
    return page;
  });
}

void write_run_report(const RunState& state, const std::filesystem::path& folder) {
  const reports::Run run(folder, {&state, [](const RunState* /*borrowed*/) {}});
  reports::page_of({&run, 1}).save(folder);
}

}  // namespace ladders
