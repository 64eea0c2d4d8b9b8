// What --help prints. The man page and docs/commands.md are written from the same tables.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/command.hpp"

namespace ladders::cli {

struct Term {
  std::string name;
  std::string meaning;
};

struct TermList {
  std::string title;
  std::vector<Term> terms;
};

// What several commands share, described once: `ladders help NAME`.
struct HelpTopic {
  std::string name;
  std::vector<TermList> lists;
};

std::vector<HelpTopic> help_topics();
TermList exit_statuses();

inline constexpr std::string_view conventions =
    "Data goes to standard output or to -o, and messages go to standard error. The file - is "
    "standard input, and files that end in .gz or .zst are compressed. Counts may be written "
    "1000000, 1_000_000, 1e6 or 1M (also k, G and T). 'ladders --version' names the vector "
    "instructions in use, and the environment variable LADDERS_TARGET forces others.";

// As typed: "-o, --output".
std::string flags_of(const Option& option);

std::string help_text(const Command& command);
// Of a command or a topic. Throws InputError for any other name.
std::string help_on(std::string_view name);
std::string program_help_text();

}  // namespace ladders::cli
