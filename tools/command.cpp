#include "tools/command.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "support/files.hpp"
#include "support/numbers.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace ladders::cli {

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = options.find(name);
  return found == options.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  return all(name).back();
}

std::optional<std::uint64_t> Arguments::count(std::string_view name, std::uint64_t least,
                                              std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  return parse_count(*text(name), fmt::format("--{}", name), least, most);
}

std::optional<double> Arguments::seconds(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  return parse_duration(*text(name), fmt::format("--{}", name));
}

const std::vector<Command>& commands() {
  static const std::vector<Command> table = {
      solve_command(), paths_command(),   generate_command(), run_command(),     status_command(),
      merge_command(), compare_command(), report_command(),   analyze_command(), search_command(),
      rare_command(),  show_command(),    convert_command(),
  };
  return table;
}

void tell(std::string_view message) {
  write_all(STDERR_FILENO, fmt::format("ladders: {}\n", printable(message, U"\n")));
}

void say(std::string_view text) { write_file("-", printable(text, U"\n")); }

}  // namespace ladders::cli
