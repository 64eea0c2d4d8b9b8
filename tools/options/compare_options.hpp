// How `compare` judges and times, from its options.
#pragma once

#include <string>
#include <string_view>

#include "compare/options.hpp"
#include "tools/command.hpp"

namespace ladders::cli {

OptionGroup compare_options();
comparing::Options compare_options_from(const Arguments& arguments);

// A shell command that gives these arguments again.
std::string command_text(std::string_view subcommand, const Arguments& arguments);

}  // namespace ladders::cli
