#include "compare/runners/solver_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "compare/boards/problems.hpp"
#include "compare/runners/library_runner.hpp"
#include "compare/runners/program_runner.hpp"
#include "compare/runners/solution_runner.hpp"
#include "engine/metrics.hpp"
#include "engine/solving.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

std::vector<const Solver*> variants_of(const std::string& metric) {
  std::vector<const Solver*> variants;
  for (const Solver& solver : solvers()) {
    if (computes(solver, metric)) variants.push_back(&solver);
  }
  variants.push_back(&automatic_solver());
  return variants;
}

std::string baseline_of(const SolverChoice& choice, const Options& options) {
  if (choice.baseline) return *choice.baseline;
  if (options.is_listing) return choice.commands.front();
  return computes(find_solver("textbook"), options.metric) ? "textbook"
                                                           : variants_of(options.metric)[0]->name;
}

std::vector<Submission> submissions_of(const SolverChoice& choice) {
  std::vector<std::string> paths = choice.solutions;
  std::error_code ignored;
  const std::string baseline = choice.baseline.value_or("");
  if (language_of(baseline) != nullptr && std::filesystem::is_regular_file(baseline, ignored) &&
      std::count(paths.begin(), paths.end(), baseline) == 0 &&
      std::count(choice.commands.begin(), choice.commands.end(), baseline) == 0) {
    paths.push_back(baseline);
  }
  std::vector<Submission> all;
  bool is_entry_found = choice.entry.empty() || paths.empty();
  for (const std::string& path : paths) {
    std::vector<Submission> own = submissions_in(path, choice.judge(), choice.entry);
    is_entry_found = is_entry_found || !own.empty();
    if (own.empty()) own = submissions_in(path, choice.judge(), "");
    all.insert(all.end(), own.begin(), own.end());
  }
  if (!is_entry_found) {
    throw InputError(
        fmt::format("--entry names {}, but {} has no such class, namespace or function",
                    choice.entry, paths.size() == 1 ? paths[0] : "each solution"));
  }
  for (const Student& student : choice.students) {
    all.insert(all.end(), student.solutions.begin(), student.solutions.end());
  }
  return all;
}

std::vector<Submission> with_flags(const std::vector<Submission>& submissions, const Words& sets) {
  std::vector<Submission> variants;
  for (const Submission& one : submissions) {
    if (sets.empty() || one.language->harness != "cpp") {
      variants.push_back(one);
      continue;
    }
    for (const std::string& flags : sets) {
      Submission& variant = variants.emplace_back(one);
      variant.cxx_flags = compiler_words(flags, "--cxxflags");
      if (sets.size() > 1) variant.name += fmt::format(" [{}]", flags);
    }
  }
  return variants;
}

void check_metric(const Submission& submission, const std::string& metric) {
  const bool is_batch = submission.entry.form == Form::batch;
  if (is_batch ? find_metric(metric).type == Metric::Type::integer : metric == "min_moves") return;
  throw InputError(
      fmt::format("{} computes {}; for {}, use {}--exec", submission.name,
                  is_batch ? "whole numbers" : "min_moves", metric,
                  find_metric(metric).type == Metric::Type::integer ? "ladders_solve or " : ""));
}

void add_outside_solvers(const SolverChoice& choice, const Options& options, Runners& runners) {
  Wrapper wrapper(choice.wrapper.value_or(""));
  if (choice.wrapper && !wrapper.is_set()) throw InputError("--wrap needs a command");
  wrapper.check();
  const std::vector<Submission> submissions = with_flags(submissions_of(choice), choice.cxx_flags);
  if (submissions.empty() && choice.commands.empty()) return;
  const auto builder = std::make_shared<Builder>(std::move(wrapper), options.memory_limit);
  for (const Submission& one : submissions) {
    check_metric(one, options.metric);
    builder->expect(one);
    runners.push_back(one.entry.form == Form::program
                          ? make_program_runner({"", one, choice.format, {}}, builder, options)
                          : make_solution_runner(one, builder, options));
  }
  for (const std::string& command : choice.commands) {
    if (trimmed(command).empty()) throw InputError("--exec needs a command");
    runners.push_back(
        make_program_runner({command, {}, choice.format, choice.rules}, builder, options));
  }
}

void put_baseline_first(const std::string& name, const Options& options, Runners& runners) {
  const auto is_it = [&](const auto& entry) { return entry->name() == name; };
  const auto is_its_variant = [&](const auto& entry) {
    return entry->name().starts_with(name + " [");
  };
  auto found = std::find_if(runners.begin(), runners.end(), is_it);
  if (found == runners.end()) found = std::find_if(runners.begin(), runners.end(), is_its_variant);
  if (found != runners.end()) {
    std::rotate(runners.begin(), found, found + 1);
    return;
  }
  std::vector<std::string> choices;
  for (const Solver* variant : variants_of(options.metric)) {
    if (options.is_listing) break;
    if (variant->name == name) {
      runners.insert(runners.begin(), make_library_runner(*variant, options));
      return;
    }
    choices.push_back(variant->name);
  }
  for (const auto& runner : runners) {
    if (runner->kind() != Runner::Kind::library) choices.push_back(runner->name());
  }
  reject_unknown("baseline", name, choices);
}

}  // namespace

std::string_view SolverChoice::judge() const {
  return find_problem(format) != nullptr ? std::string_view(format) : "";
}

bool SolverChoice::names(const SolverResult& solver) const {
  return solver.kind != Runner::Kind::library ||
         std::find(variants.begin(), variants.end(), solver.solver) != variants.end();
}

Runners make_runners(const SolverChoice& choice, const Options& options) {
  const bool has_functions = !choice.variants.empty() || !choice.solutions.empty();
  if (options.is_listing && (choice.commands.empty() || has_functions)) {
    throw InputError("--listing judges only the commands of --exec");
  }
  std::vector<const Solver*> variants;
  if (!has_functions && choice.students.empty() && choice.commands.empty()) {
    variants = variants_of(options.metric);
  }
  for (const std::string& name : choice.variants) variants.push_back(&find_solver(name));
  Runners runners;
  for (const Solver* variant : variants) runners.push_back(make_library_runner(*variant, options));
  add_outside_solvers(choice, options, runners);
  if (options.timing) put_baseline_first(baseline_of(choice, options), options, runners);
  return runners;
}

}  // namespace ladders::comparing
