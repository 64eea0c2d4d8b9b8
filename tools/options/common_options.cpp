#include "tools/options/common_options.hpp"

#include <fmt/core.h>

#include <utility>

#include "engine/metrics.hpp"
#include "engine/pipeline.hpp"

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
  return {
      "metrics", "A,B",
      fmt::format("what to compute (default {}): {}, all or features. See 'ladders help metrics'",
                  defaults.empty() ? "none" : defaults, names_in(all_metrics()))};
}

Option solver_option() {
  return {"solver", "NAME",
          fmt::format("auto (default: the fastest that applies), or one of {}. Metrics that it "
                      "lacks come from auto",
                      names_in(solvers()))};
}

Option define_option() {
  return {"define", "NAME=EXPR",
          "make a metric from others, with + - * / ^, log10, abs, min and max, as in "
          "'luck=expected_moves/min_moves'. It may be repeated",
          true};
}

Option rolls_option() {
  return {"rolls", "",
          "add a shortest game, such as 1 6 6 2: the first in order of rolls, and empty if there "
          "is none"};
}

Option where_option() {
  return {"where", "EXPR", "keep only the boards that match, as in 'min_moves >= 8'"};
}

StreamPlan stream_plan_from(const Arguments& arguments, std::string_view defaults,
                            Controls controls) {
  const OwnMetrics own(arguments.all("define"));
  StreamPlan plan(
      parse_solve_plan(arguments.text("metrics"), defaults, arguments.text("solver"), own),
      std::move(controls));
  if (const auto where = arguments.text("where")) plan.filter = Filter::parse(*where, own);
  own.note_unused(plan.answers.metrics, plan.filter.metrics(), plan.controls.note);
  plan.with_rolls = arguments.has("rolls");
  return plan;
}

}  // namespace ladders::cli
