// What a subcommand declares, and the arguments that it is given.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladders::cli {

enum ExitStatus : int {
  done = 0,
  check_failed = 1,
  bad_input = 2,
  system_failed = 3,
  stopped_early = 4,
};

struct Option {
  std::string name;        // Without dashes. "output" is also -o.
  std::string value_name;  // Empty for a flag.
  std::string help;
  bool repeats = false;
};

struct OptionGroup {
  std::string title;
  std::vector<Option> options;
};

struct Arguments {
  std::map<std::string, std::vector<std::string>, std::less<>> options;  // A flag holds one "".
  std::vector<std::string> operands;

  bool has(std::string_view name) const { return options.contains(name); }
  std::vector<std::string> all(std::string_view name) const;
  std::optional<std::string> text(std::string_view name) const;
  // These throw InputError, naming the option.
  std::optional<std::uint64_t> count(std::string_view name, std::uint64_t least = 0,
                                     std::uint64_t most = UINT64_MAX) const;
  std::optional<double> seconds(std::string_view name) const;
};

struct Command {
  std::string name;
  std::string summary;  // One line, for the list of commands.
  std::string usage;    // What follows "ladders NAME ".
  std::string description;
  std::vector<OptionGroup> groups;
  std::vector<std::string> examples;  // Whole command lines.
  ExitStatus (*run)(const Arguments&);
};

// Each has a file in commands/.
Command solve_command();
Command paths_command();
Command generate_command();
Command run_command();
Command status_command();
Command merge_command();
Command compare_command();
Command report_command();
Command analyze_command();
Command search_command();
Command rare_command();
Command show_command();
Command convert_command();

// In the order that help lists them.
const std::vector<Command>& commands();

// Throws InputError, with a suggestion for a mistyped option. A command that declares "config"
// also takes options from that file, as `name = value` lines; the command line wins.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

// The names of a table's rows: "a, b, c".
template <class Table>
std::string names_in(const Table& table, std::string_view separator = ", ") {
  std::string names;
  for (const auto& row : table) names.append(names.empty() ? "" : separator).append(row.name);
  return names;
}

// All text for people goes through these two, so that no name in it can steer the terminal.
void tell(std::string_view message);  // "ladders: message" on standard error.
void say(std::string_view text);      // On standard output.

}  // namespace ladders::cli
