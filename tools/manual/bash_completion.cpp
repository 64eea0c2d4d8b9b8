#include <fmt/core.h>

#include <map>

#include "board/rule_table.hpp"
#include "engine/metrics.hpp"
#include "formats/formats.hpp"
#include "formats/writing/writer.hpp"
#include "generators/generator.hpp"
#include "ladders/analysis.hpp"
#include "ladders/solver.hpp"
#include "support/words.hpp"
#include "tools/command.hpp"
#include "tools/manual/manual.hpp"
#include "tools/terminal/help.hpp"

namespace ladders::cli {
namespace {

// The words that an option takes, where they are few.
std::string choices_for(const Option& option) {
  if (is_rule_name(option.name)) {
    const auto words = find_rule(option.name).choices;
    return join({words.begin(), words.end()}, " ");
  }
  const std::string metrics = names_in(all_metrics(), " ");
  const std::map<std::string, std::string> choices = {
      {"metrics", metrics + " all"},
      {"maximize", metrics},
      {"minimize", metrics},
      {"solver", names_in(solvers(), " ")},
      {"baseline", names_in(solvers(), " ")},
      {"generator", names_in(generator_kinds(), " ")},
      {"from", names_in(input_formats(), " ")},
      {"to", names_in(board_writers(), " ")},
      {"target", join(split(metrics, ' '), "= ") + '='},
      {"table", names_in(analysis_tables(), " ")},
      {"send", names_in(board_writers(), " ")}};
  const auto found = choices.find(option.name);
  return found == choices.end() ? "" : found->second;
}

std::string cases_of(const Command& command) {
  std::string cases;
  std::string options = "--help";
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) {
      options += " --" + option.name;
      const std::string choices = choices_for(option);
      if (choices.empty()) continue;
      cases += fmt::format("    '{} --{} '*) words='{}' ;;\n", command.name, option.name, choices);
    }
  }
  return cases + fmt::format("    '{} '*' -'*) words='{}' ;;\n", command.name, options);
}

}  // namespace

std::string bash_completion() {
  std::string cases;
  for (const Command& command : commands()) cases += cases_of(command);
  return fmt::format(R"(# shellcheck shell=bash
# Completes commands, options and the names that they take. Anything else is a file.
_ladders() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words='' listed=''
  if [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
  if [[ $current == = ]]; then current=''; fi
  case "${{COMP_WORDS[1]}} $previous $current" in
    'help help '*) words='{0} {2}' ;;
{1}  esac
  if ((COMP_CWORD == 1)); then words='{0} --help --version'; fi
  if [[ $current == *,* ]]; then listed=${{current%,*}},; fi
  mapfile -t COMPREPLY < <(compgen -P "$listed" -W "$words" -- "${{current##*,}}")
}}
complete -o default -F _ladders ladders
)",
                     names_in(commands(), " "), cases, names_in(help_topics(), " "));
}

}  // namespace ladders::cli
