#include "tools/options/common_options.hpp"

#include <fmt/core.h>

#include <map>

#include "engine/metrics.hpp"
#include "engine/pipeline.hpp"
#include "support/words.hpp"

namespace ladders::cli {

Option threads_option() {
  return {"threads", "T",
          "threads to use (default: every usable core); results never depend on it"};
}

unsigned threads_from(const Arguments& arguments) {
  const auto threads = arguments.count("threads", 1, 1024);
  return threads ? static_cast<unsigned>(*threads) : usable_cores();
}

OptionGroup rule_options() {
  OptionGroup group = {"Rules (these win over a file's own)", {}};
  for (const Rule& rule : all_rules()) {
    group.options.push_back(
        {std::string(rule.name), std::string(rule.value_name), std::string(rule.help)});
  }
  return group;
}

RuleSettings rule_settings_from(const Arguments& arguments) {
  RuleSettings settings;
  for (const Rule& rule : all_rules()) {
    if (const auto text = arguments.text(rule.name)) settings.set(rule.name, *text);
  }
  return settings;
}

Option metrics_option(std::string_view defaults) {
  std::string help =
      fmt::format("a list of these (default {})", defaults.empty() ? "none" : defaults);
  std::map<std::string_view, std::vector<std::string_view>> groups;
  for (const Metric& metric : all_metrics()) {
    help += fmt::format("\n  {:20}{}", metric.name, metric.description);
    if (!metric.group.empty()) groups[metric.group].push_back(metric.name);
  }
  for (const auto& [group, names] : groups) {
    help += fmt::format("\n  {:20}the {} from {} to {}", group, names.size(), names.front(),
                        names.back());
  }
  return {"metrics", "A,B", help};
}

Option solver_option() {
  std::vector<std::string> names;
  for (const Solver& solver : solvers()) names.push_back(solver.name);
  return {"solver", "NAME",
          fmt::format("auto (default: the fastest that applies), or one of {}. Metrics that it "
                      "lacks come from auto",
                      join(names, ", "))};
}

SolvePlan solve_plan_from(const Arguments& arguments, std::string_view defaults) {
  return parse_solve_plan(arguments.text("metrics"), defaults, arguments.text("solver"));
}

}  // namespace ladders::cli
