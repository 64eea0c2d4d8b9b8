#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "api/run.hpp"
#include "run/estimate.hpp"
#include "run/preparation.hpp"
#include "run/slurm/submission.hpp"
#include "run/storage/directory.hpp"
#include "support/figures.hpp"
#include "support/signals.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/input_options.hpp"
#include "tools/options/recipe_options.hpp"
#include "tools/options/run_request.hpp"
#include "tools/terminal/progress.hpp"
#include "tools/terminal/run_summary.hpp"

namespace ladders::cli {
namespace {

void print_plan(const Job& job, const RunPlan& plan, const Arguments& arguments) {
  if (plan.directory && plan.earlier_share > 0) {
    tell(fmt::format("{} holds {} already; the estimates are for the whole",
                     plan.directory->string(), share_done_text(plan.earlier_share)));
  }
  const bool on_slurm = arguments.has("slurm");
  const unsigned threads = on_slurm && !arguments.has("threads") ? 1 : threads_from(arguments);
  const std::string text = plan_text(job, estimate_cells(job, plan), threads * job.shard_count());
  say(text + (on_slurm ? slurm_plan_text(job, slurm_options_from(arguments)) : ""));
}

ExitStatus run_here(const RunRequest& request, unsigned threads) {
  ProgressLine progress(ProgressLine::WithoutTerminal::line_a_minute);
  Controls controls = {threads};
  controls.should_stop = [] { return stop_signal() != 0; };
  controls.note = [&](const std::string& note) {
    progress.clear();
    tell(note);
  };
  // Until the first call there is nothing to save, and a signal ends the program at once.
  controls.progress = [&, has_begun = false](const Progress& now) mutable {
    if (!std::exchange(has_begun, true)) return catch_stop_signals();
    progress.update(now.done, now.share);
  };
  const RunResult result = run(request, controls);
  progress.clear();
  const ExitStatus status = print_result(result);
  if (result.finished()) return status;
  const RunResult::Data& data = data_of(result);
  tell(
      fmt::format("stopped by {} after {}, so the statistics are partial{}",
                  stop_signal() != 0 ? "a signal" : "the time limit", duration_text(data.seconds),
                  request.output.empty() ? "" : way_to_resume(result.directory(), data.state.job)));
  std::_Exit(stopped_early);  // Without waiting for a slow board, or a silent pipe.
}

ExitStatus do_run(const Arguments& arguments) {
  const unsigned threads = threads_from(arguments);
  const RunRequest request = run_request_from(arguments);
  const bool is_dry_run = arguments.has("dry-run");
  const bool on_slurm = arguments.has("slurm");
  if (!is_dry_run && !on_slurm) return run_here(request, threads);
  const auto [job, plan] = prepare_run(request, {.note = tell}, is_dry_run, on_slurm);
  if (is_dry_run) {
    print_plan(job, plan, arguments);
  } else {
    submit_to_slurm(job, slurm_options_from(arguments),
                    {.note = [](const std::string& line) { say(line + '\n'); }});
  }
  return done;
}

}  // namespace

Command run_command() {
  const OptionGroup results = {
      "Results",
      {{"output", "DIR", "write the rows, statistics and report here; without it, only a summary"},
       metrics_option(default_run_metrics),
       define_option(),
       solver_option(),
       {"no-rows", "", "write no boards.csv, only the statistics"},
       {"compress", "", "write boards.csv.zst"},
       {"where", "EXPR",
        "keep only the boards that match, as in 'min_moves >= 8'; --count counts the boards drawn"},
       {"extremes", "K", "keep each metric's K least and K greatest boards (default 1)"}}};
  const OptionGroup long_runs = {
      "Long runs",
      {threads_option(),
       {"config", "FILE", "read options from lines of name = value; the command line wins"},
       {"dry-run", "", "print the cells, with estimates of time and disk, and write nothing"},
       {"time-limit", "TIME", "save and stop after this long, such as 8h, 1h30m or 8:00:00"},
       {"resume", "DIR", "go on with the run in DIR, as repeating its command would"},
       {"checkpoint-every", "TIME", "how often to save (default 8s)"},
       {"shard", "I/K", "do every K-th block, from block I (I from 0), into DIR/shard-I"},
       {"slurm", "K",
        "submit K shards as a Slurm job array, and a job that merges them; K%N runs N at once"},
       {"sbatch-arg", "ARG", "one more argument for sbatch, as in --sbatch-arg=--time=8:00:00",
        true}}};
  return {
      "run",
      "solve many boards, and write their statistics",
      "RECIPE|FILE... [-o DIR] [options]",
      "Solves the boards of a recipe, a sweep or files, and prints a summary. With -o, a run "
      "that is stopped or killed goes on when its command is repeated, and a larger --count "
      "extends it. A signal or the time limit ends it with status 4 and partial statistics.",
      {recipe_options(), rule_options(), input_options(/*with_sizes=*/false), results, long_runs},
      {"ladders run --size 10 --count 1M",
       "ladders run --size 8,10,12 --snakes 0%..20%:2% --count 10M --no-rows -o sweep",
       "ladders run boards.jsonl --metrics all -o mine",
       "ladders run --resume sweep --time-limit 8h",
       "ladders run --size 10 --count 1T --no-rows -o big --slurm 64"},
      do_run};
}

}  // namespace ladders::cli
