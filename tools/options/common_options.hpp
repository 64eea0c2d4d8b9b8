// Options that several subcommands share, each with the function that reads it.
#pragma once

#include "board/rule_settings.hpp"
#include "engine/corpus/streaming.hpp"
#include "engine/solving.hpp"
#include "tools/command.hpp"

namespace ladders::cli {

Option threads_option();
unsigned threads_from(const Arguments& arguments);

OptionGroup rule_options();
RuleSettings rule_settings_from(const Arguments& arguments);

// `defaults` is a list for parse_metrics(), or empty for none.
Option metrics_option(std::string_view defaults);
Option solver_option();
Option define_option();
Option rolls_option();
Option where_option();  // For a command that reads boards.
// From those of the options above that the command has.
StreamPlan stream_plan_from(const Arguments& arguments, std::string_view defaults,
                            Controls controls);

}  // namespace ladders::cli
