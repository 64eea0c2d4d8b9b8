#include "ladders/error.hpp"
#include "reports/joint_report.hpp"
#include "tools/command.hpp"

namespace ladders::cli {
namespace {

ExitStatus do_report(const Arguments& arguments) {
  if (arguments.operands.empty()) {
    throw InputError("name a run directory, or a CSV that 'ladders solve' printed");
  }
  tell("wrote " + write_report(arguments.operands, arguments.text("output")).string());
  return done;
}

}  // namespace

Command report_command() {
  return {
      "report",
      "make statistics and a page from runs, or from the CSV of solve",
      "DIR|FILE.csv... [-o DIR]",
      "Writes report.html, which opens offline, each of its plots as plots/*.svg, and summary.csv, "
      "histogram.csv and shares.csv. Several runs or files are shown side by side, and their CSV "
      "rows then "
      "start with a 'run' column. A run that is still going, or was killed, is shown as far as its "
      "checkpoint. The directory of a comparison gets its page again.",
      {{"Output",
        {{"output", "DIR",
          "where to write (default: the directory itself if one is named alone, or else "
          "./report)"}}}},
      {"ladders report first-run", "ladders report six-faces two-dice -o both",
       "ladders solve boards.jsonl | ladders report - -o boards-report"},
      do_report};
}

}  // namespace ladders::cli
