#include <fmt/core.h>

#include <algorithm>

#include "compare/marking/marks.hpp"
#include "compare/results/findings.hpp"
#include "compare/results/result_files.hpp"
#include "compare/results/summary.hpp"
#include "reports/comparisons/compare_report.hpp"
#include "reports/comparisons/student_pages.hpp"
#include "support/text.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/compare_boards.hpp"
#include "tools/options/compare_options.hpp"
#include "tools/options/compare_solvers.hpp"
#include "tools/options/input_options.hpp"
#include "tools/options/recipe_options.hpp"
#include "tools/terminal/compare_terminal.hpp"

namespace ladders::cli {
namespace {

using namespace comparing;

Results compare_solvers(const Arguments& arguments, const Options& options,
                        const SolverChoice& choice, const ChosenBoards& boards) {
  const OrderlyInterruption interruption;
  Runners runners = make_runners(choice, options);
  const Corpora corpora = boards.corpora ? *boards.corpora : standard_corpora(runners, options);
  if (const auto folder = arguments.text("output")) {
    check_compare_report(*folder, choice.students);
    prepare_result_folder(*folder, options, options.timing && corpora.size() > 1);
    if (holds_comparison(*folder)) tell("the comparison in " + *folder + " will be replaced");
  }
  StatusLine status;
  return run_comparison(
      runners, corpora, options,
      {.threads = threads_from(arguments),
       .progress = [&](const Progress& progress) { status.show(std::string(progress.work)); }});
}

// A solver that the user asked for has not passed unless it has been checked.
ExitStatus status_of(const Results& results, const SolverChoice& choice) {
  const std::vector<SolverResult>& solvers = results.cells.front().solvers;
  ExitStatus status = done;
  bool any_passed = false;
  for (std::size_t solver = 0; solver < solvers.size(); ++solver) {
    const Verdict verdict = results.verdict_of(solver);
    any_passed = any_passed || verdict == Verdict::ok;
    if (is_failure(verdict)) status = check_failed;
    if (verdict == Verdict::skipped && choice.names(solvers[solver])) {
      tell(fmt::format("{} applies to none of these boards: {}", excerpt(solvers[solver].solver),
                       solvers[solver].message));
      status = check_failed;
    }
  }
  for (const Mark& mark : results.marks) {
    if (mark.solver.empty()) status = check_failed;
  }
  return any_passed ? status : check_failed;
}

ExitStatus do_compare(const Arguments& arguments) {
  if (arguments.has("list")) {
    say(variants_text());
    return done;
  }
  const Options options = compare_options_from(arguments);
  const ChosenBoards boards = choose_boards(arguments);
  const SolverChoice choice = solver_choice_from(arguments, boards.rules);
  Results results = compare_solvers(arguments, options, choice, boards);
  results.setting.command = command_text("compare", arguments);
  results.marks = marks_of(choice.students, results);
  // Files come first, since a closed pipe on standard output ends the program.
  const auto folder = arguments.text("output");
  if (folder) {
    write_result_files(*folder, results);
    reports::write_student_pages(results, *folder);
    write_compare_report(results, *folder);
  }
  say(summary_text(results));
  for (const std::string& warning : results.warnings) tell("warning: " + warning);
  ExitStatus status = status_of(results, choice);
  if (options.allowed_slowdown) {
    if (results.solver_count() == 1)
      tell("warning: --fail-if-slower had only the baseline to time");
    for (const std::string& slowdown : slowdowns(results, *options.allowed_slowdown)) {
      tell(slowdown);
      status = check_failed;
    }
  }
  return std::max(status, boards.bad.conclude(boards.boards_in_files));
}

}  // namespace

Command compare_command() {
  return {
      "compare",
      "judge solvers, ours or yours, and time those that are right",
      "[RECIPE|FILE...|CASES] [--solver NAME].. [--solution FILE].. [--exec CMD].. [-o DIR]",
      "Checks every answer against the reference, shrinks a failing board, and times the "
      "solvers that pass against a baseline. With no boards named, it checks on a standard set "
      "and times on uniform 10×10. The status is 1 if any solver fails.",
      {solver_options(), compare_options(), recipe_options(), input_options(false), rule_options()},
      {"ladders compare", "ladders compare --solution mine.py",
       "ladders compare --size 8,16,32 --solver bitset,queue -o sizes",
       "ladders compare --metrics paths --size 6 --exec ./count --send offsets",
       "ladders compare --solution main.cpp --send baekjoon",
       "ladders compare --class submissions -o grades",
       "ladders compare --solution new.cpp --baseline old.cpp --fail-if-slower 5%"},
      do_compare};
}

}  // namespace ladders::cli
