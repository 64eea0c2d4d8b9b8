#include "engine/corpus/streaming.hpp"
#include "formats/writing/output_name.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/input_options.hpp"
#include "tools/terminal/stream_display.hpp"

namespace ladders::cli {
namespace {

constexpr std::string_view default_metrics = "min_moves,shortest_paths,paths";

ExitStatus do_solve(const Arguments& arguments) {
  StreamDisplay display;
  const StreamPlan plan =
      stream_plan_from(arguments, default_metrics, display.controls(threads_from(arguments)));
  const auto source = open_stream(input_paths_from(arguments), read_options_from(arguments), plan);
  const std::string path = output_path_from(arguments);
  if (const std::string note = misleading_name_note(path, ".csv"); !note.empty()) tell(note);
  Output output(path, plan.controls.threads);
  const StreamCounts counts = write_rows(*source, plan, output);
  output.finish();
  return display.conclude(counts);
}

}  // namespace

Command solve_command() {
  return {"solve",
          "solve the boards of files, one CSV row a board",
          "FILE... [options]",
          "Prints board,squares,ladders,snakes and then the metrics. Boards are numbered from 0 in "
          "input order. A file may hold JSON, a literal from a program, a grid or a list of jumps, "
          "and may be compressed; - is standard input. With --from jsonl, each row is printed as "
          "soon as the input goes quiet, so a program can write a board and read its answer.",
          {{"Options",
            {metrics_option(default_metrics), define_option(), where_option(), rolls_option(),
             solver_option(), output_option("the rows"), threads_option()}},
           input_options(),
           rule_options()},
          {"echo '[[-1,-1,-1],[-1,9,8],[-1,8,9]]' | ladders solve -",
           "ladders solve corpus.jsonl.zst --metrics min_moves -o rows.csv",
           "ladders solve jumps.csv --squares 30 --start 0 --metrics all"},
          do_solve};
}

}  // namespace ladders::cli
