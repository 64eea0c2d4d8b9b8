// ladders rare: the share of boards too rare to draw.
#include "ladders/rare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "reports/tails/tail_report.hpp"
#include "search/wording.hpp"
#include "support/figures.hpp"
#include "support/files.hpp"
#include "support/output.hpp"
#include "support/signals.hpp"
#include "support/words.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/recipe_options.hpp"
#include "tools/options/search_options.hpp"
#include "tools/terminal/progress.hpp"

namespace ladders::cli {
namespace {

void prepare_tail_folder(const Path& folder) {
  make_directories(folder);
  if (!std::filesystem::is_empty(folder) && !is_present(folder / "tail.csv")) {
    throw InputError(
        fmt::format("{} holds other files; give -o a new or empty directory", folder.string()));
  }
  reports::check_replaceable(folder / "report.html");
}

ExitStatus do_rare(const Arguments& arguments) {
  if (!arguments.operands.empty()) {
    throw InputError(fmt::format("rare takes a recipe and no file, so '{}' is unexpected",
                                 arguments.operands[0]));
  }
  const RareRequest request = parse_rare(search_option_texts(arguments));
  const Path folder = arguments.text("output").value_or("-");
  if (folder == "-" && arguments.has("count")) {
    throw InputError("--count is how many boards to write, so it needs -o DIR");
  }
  if (folder != "-") prepare_tail_folder(folder);

  std::vector<std::string> notes;
  ProgressLine progress;
  const auto show = [&](const auto& news) {
    progress.show(
        fmt::format("{} steps, {}", rounded_count_text(static_cast<double>(news.done)), news.work));
  };
  catch_stop_signals();
  const RareResult result =
      rare(request, {threads_from(arguments), [] { return stop_signal() != 0; },
                     [&](const std::string& note) { notes.push_back(note); }, show});
  progress.clear();

  const std::string csv = reports::tail_csv(result);
  if (folder != "-") {
    std::string boards;
    for (const Design& design : result.designs) {
      boards += design_line(design, {request.metric}, false);
    }
    write_file(folder / "tail.csv", csv);
    write_file(folder / "boards.jsonl", boards);
    reports::tail_page(request, result).save(folder);
  }
  write_file("-", csv);
  for (const std::string& note : notes) tell("note: " + note);
  return done;
}

}  // namespace

Command rare_command() {
  const OptionGroup tail = {
      "Tail (give one of the first two)",
      {{"at-least", "M=VALUE", "the share of boards whose metric M is VALUE or more"},
       {"at-most", "M=VALUE", "the share whose M is VALUE or less"},
       define_option()}};
  OptionGroup recipe = recipe_options();
  recipe.title = "Recipe";
  std::erase_if(recipe.options, [](const Option& option) {
    const std::string_view kept[] = {"size", "squares", "ladders", "snakes", "density", "seed"};
    return std::ranges::count(kept, option.name) == 0;
  });
  recipe.options.push_back({"generator", "G", "uniform (default) or leetcode"});
  const OptionGroup effort = {
      "Effort and output",
      {{"precision", "P", "stop when the last interval is within this (default 25%)"},
       {"steps", "K", "or after trying K boards at the most"},
       {"time-limit", "T", "or after this long: 10s, 5m. The result is then not reproducible"},
       threads_option(),
       {"output", "DIR", "also write tail.csv, boards.jsonl and report.html here"},
       {"count", "K", "how many boards that reach the value to write there (default 1)"}}};
  OptionGroup rules = rule_options();
  rules.title = "Rules";
  return {"rare",
          "measure the share of boards too rare to draw",
          "RECIPE --at-least M=VALUE | --at-most M=VALUE [--precision P] [-o DIR]",
          "Prints CSV: the share of the recipe's boards that reach each value on the way, with a "
          "95% interval. A board whose metric is -1, inf or empty never matches. A seed gives the "
          "same result on any number of threads. Ctrl-C writes what is known so far.",
          {tail, recipe, effort, rules},
          {"ladders rare --size 10 --at-least min_moves=14 -o tail",
           "ladders rare --size 6 --at-most expected_moves=10 --precision 10%"},
          do_rare};
}

}  // namespace ladders::cli
