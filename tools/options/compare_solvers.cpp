#include "tools/options/compare_solvers.hpp"

#include <fmt/core.h>

#include "engine/solving.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::cli {
namespace {

using namespace comparing;

std::vector<std::string> variant_names(const Arguments& arguments) {
  if (!arguments.has("solver")) return {};
  return split(join(arguments.all("solver"), ","), ',');
}

void tell_ignored(const std::vector<std::string>& files, std::string_view why) {
  if (files.empty()) return;
  tell(fmt::format("ignoring {} {}: {}", counted(files.size(), "file"), why,
                   excerpt(join(files, ", "), 1000)));
}

std::vector<std::string> solution_paths(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.all("solution");
  for (const std::string& folder : arguments.all("solutions")) {
    const FolderContents contents = find_solutions(folder);
    paths.insert(paths.end(), contents.sources.begin(), contents.sources.end());
    tell_ignored(contents.others, "in no known language");
  }
  return paths;
}

}  // namespace

OptionGroup solver_options() {
  return {
      "Solvers (default: every built-in variant of the metric)",
      {{"solver", "NAME", "a built-in variant, or a list of them", true},
       {"solution", "FILE",
        "a LeetCode 909 solution in C++, Java, Python or JavaScript; C++ that defines "
        "ladders_solve; or a program or function for the judge that --send names",
        true},
       {"solutions", "DIR", "every such file under DIR", true},
       {"class", "DIR", "mark a class: each folder or loose file in DIR is one student's work"},
       {"student", "REGEX",
        "with --class: names that start with a match and share its first group are one student's "
        "work"},
       {"entry", "NAME", "the class, namespace or function to judge"},
       {"cxxflags", "FLAGS",
        "more flags for the C++ compiler, which CXX names; repeat it to compare several sets",
        true},
       {"exec", "CMD", "a command that reads a board a line and prints an answer a line", true},
       {"send", "FORMAT",
        "what a program reads: matrix (default), offsets, flat or jsonl; or the input of baekjoon, "
        "hackerrank or gfg"},
       {"wrap", "CMD",
        "a sandbox command to put before every build and run. Without one, the code runs with "
        "your own rights"},
       {"baseline", "NAME",
        "the variant, file or command that times are divided by (default textbook, or else the "
        "metric's first variant)"},
       {"list", "", "describe the built-in variants"}}};
}

SolverChoice solver_choice_from(const Arguments& arguments, const Rules& rules) {
  SolverChoice choice = {.variants = variant_names(arguments),
                         .solutions = solution_paths(arguments),
                         .commands = arguments.all("exec"),
                         .format = arguments.text("send").value_or("matrix"),
                         .rules = rules,
                         .entry = arguments.text("entry").value_or(""),
                         .cxx_flags = arguments.all("cxxflags"),
                         .wrapper = arguments.text("wrap"),
                         .baseline = arguments.text("baseline")};
  const bool has_sources = !choice.solutions.empty() || arguments.has("class");
  if (arguments.has("send") && choice.commands.empty() &&
      !(has_sources && !choice.judge().empty())) {
    throw InputError("--send is for --exec; with a solution, it takes baekjoon, hackerrank or gfg");
  }
  for (const char* option : {"entry", "cxxflags"}) {
    if (has_sources || !arguments.has(option)) continue;
    throw InputError(fmt::format("--{} is for --solution, --solutions or --class", option));
  }
  if (arguments.has("student") && !arguments.has("class"))
    throw InputError("--student is for --class");
  if (arguments.has("class") && choice.cxx_flags.size() > 1)
    throw InputError("--class takes one --cxxflags, since each student gets one mark");
  if (const auto folder = arguments.text("class")) {
    Class found = find_students(*folder, arguments.text("output").value_or(""),
                                arguments.text("student"), choice.judge(), choice.entry);
    choice.students = std::move(found.students);
    tell_ignored(found.ignored, "with no solution");
  }
  return choice;
}

std::string variants_text() {
  std::string text;
  for (const Solver& solver : solvers()) {
    text += fmt::format("{:17}{}\n{:17}{}\n", solver.name, join(solver.metrics, ", "), "",
                        solver.description);
  }
  return text + fmt::format("{:17}every metric\n{:17}{}\n", automatic_solver().name, "",
                            automatic_solver().description);
}

}  // namespace ladders::cli
