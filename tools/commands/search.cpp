// ladders search: design boards to order.
#include "ladders/search.hpp"

#include "ladders/metrics.hpp"
#include "search/wording.hpp"
#include "support/output.hpp"
#include "support/signals.hpp"
#include "support/words.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/input_options.hpp"
#include "tools/options/search_options.hpp"
#include "tools/terminal/progress.hpp"

namespace ladders::cli {
namespace {

SearchResult search_until_stopped(const SearchRequest& request, unsigned threads,
                                  std::vector<std::string>& notes) {
  ProgressLine progress;
  catch_stop_signals();
  try {
    return search(request, {threads, [] { return stop_signal() != 0; },
                            [&](const std::string& note) { notes.push_back(note); },
                            [&](const auto& news) { progress.update(news.done, news.share); }});
  } catch (const Stopped&) {
    throw InputError("stopped before any board met the request. Loosen it or search longer");
  }
}

ExitStatus do_search(const Arguments& arguments) {
  const SearchRequest request = search_request_from(arguments);
  // With a recipe, standard input is no input.
  Output output(arguments.operands.empty() ? arguments.text("output").value_or("-")
                                           : output_path_from(arguments));
  std::vector<std::string> notes;
  const SearchResult result = search_until_stopped(request, threads_from(arguments), notes);
  for (const Design& design : result.designs) {
    output.write(design_line(design, result.metrics, request.origin.has_value()));
  }
  output.finish();
  for (const std::string& line : search_summary(request, result)) tell(line);
  for (const std::string& note : notes) tell(note);
  return done;
}

}  // namespace

Command search_command() {
  const OptionGroup aim = {
      "Aim (give one of the first three)",
      {{"maximize", "M",
        "make this metric as large as can be: one of " + names_in(builtin_metrics())},
       {"minimize", "M", "make it as small as can be"},
       {"target", "M=VALUE", "bring it as near to VALUE as can be"},
       {"where", "EXPR", "only boards that meet comparisons of metrics, as in generate"},
       define_option()}};
  const OptionGroup effort = {
      "Effort and output",
      {{"steps", "K", "try K boards (default: a few seconds' worth, or no end with --time-limit)"},
       {"time-limit", "T",
        "stop after this long: 10s, 5m, 8h or 8:00:00. The result is then not reproducible"},
       threads_option(),
       {"output", "FILE", "write the JSONL here, not to standard output"}}};
  OptionGroup rules = rule_options();
  rules.title = "Rules";
  return {"search",
          "design boards that maximize, minimize or hit a metric",
          "RECIPE|FILE --maximize M | --minimize M | --target M=VALUE [--where EXPR] [--steps K]",
          "Moves the jumps of a recipe's boards about, or those of the board in FILE, and writes "
          "the best boards as "
          "JSONL, the best first. They differ in at least half of the jumps that were placed. A "
          "seed and --steps give the same boards on any number of "
          "threads. Ctrl-C writes the best so far. A board whose metric is -1 or inf never wins.",
          {aim, search_recipe_options(), search_origin_options(), effort, rules},
          {"ladders search --size 10 --maximize min_moves --time-limit 10s",
           "ladders search --size 10 --generator classic --target expected_moves=30 --count 5",
           "ladders search --size 8 --minimize expected_moves --where 'min_moves>=6' --steps 1M",
           "ladders search board.json --max-changes 3 --target expected_moves=20 --steps 100k"},
          do_search};
}

}  // namespace ladders::cli
