#include <fmt/core.h>

#include <algorithm>

#include "support/version.hpp"
#include "support/words.hpp"
#include "tools/command.hpp"
#include "tools/manual/manual.hpp"
#include "tools/terminal/help.hpp"

namespace ladders::cli {
namespace {

// Text that roff prints as it is, so that a command can be copied from the page.
std::string roff(std::string_view text) {
  static const std::pair<std::string_view, std::string_view> escapes[] = {
      {"\\", "\\e"},  {"-", "\\-"},   {"'", "\\(aq"}, {"\"", "\\(dq"},
      {"`", "\\(ga"}, {"^", "\\(ha"}, {"~", "\\(ti"}, {"×", "\\(mu"}};
  std::string safe = text.starts_with('.') ? "\\&" : "";
  while (!text.empty()) {
    const auto* escape = std::find_if(std::begin(escapes), std::end(escapes),
                                      [&](const auto& one) { return text.starts_with(one.first); });
    const bool is_plain = escape == std::end(escapes);
    safe += is_plain ? text.substr(0, 1) : escape->second;
    text.remove_prefix(is_plain ? 1 : escape->first.size());
  }
  return safe;
}

std::string lines(std::string_view text) {
  std::vector<std::string> pieces = split(text, '\n');
  for (std::string& piece : pieces) piece = roff(piece);
  return join(pieces, "\n.br\n") + '\n';
}

std::string options_of(const OptionGroup& group) {
  std::string text = fmt::format(".PP\n\\fI{}\\fR\n", roff(group.title));
  for (const Option& option : group.options) {
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}", roff(flags_of(option)),
                        roff(option.value_name), lines(option.help));
  }
  return text;
}

std::string section_of(const Command& command) {
  std::string text = fmt::format(".SS ladders {0}\n\\fBladders {0}\\fR {1}.PP\n{2}", command.name,
                                 lines(command.usage), lines(command.description));
  for (const OptionGroup& group : command.groups) text += options_of(group);
  return text + ".PP\n\\fIExamples\\fR\n.RS\n" + lines(join(command.examples, "\n")) + ".RE\n";
}

std::string section_of(const TermList& list) {
  std::string text = fmt::format(".SS {}\n", roff(list.title));
  for (const Term& term : list.terms) {
    text += fmt::format(".TP\n.B {}\n{}", roff(term.name), lines(term.meaning));
  }
  return text;
}

constexpr std::string_view opening = R"(.nh
.ad l
.SH NAME
ladders \- generate, solve and study Snakes and Ladders boards in bulk
.SH SYNOPSIS
\fBladders\fR \fICOMMAND\fR [\fIOPTIONS\fR]
.br
\fBladders\fR [\fICOMMAND\fR] \fB\-\-help\fR
.br
\fBladders \-\-version\fR
.SH DESCRIPTION
)";

constexpr std::string_view closing = R"(.SH SEE ALSO
The tutorials, rules and formats are in \fIshare/doc/ladders/docs\fR under the installation's prefix.
)";

}  // namespace

std::string man_page() {
  std::string text = fmt::format(
      ".\\\" -*- coding: UTF-8 -*-\n.TH LADDERS 1 \"\" \"ladders {}\"\n{}", version(), opening);
  text += lines(conventions);
  for (const Command& command : commands()) {
    text += fmt::format(".TP 10\n.B {}\n{}", command.name, lines(command.summary));
  }
  text += ".SH COMMANDS\n";
  for (const Command& command : commands()) text += section_of(command);
  text += ".SH NAMES AND STATUSES\n";
  for (const HelpTopic& topic : help_topics()) {
    for (const TermList& list : topic.lists) text += section_of(list);
  }
  return text.append(section_of(exit_statuses())).append(closing);
}

}  // namespace ladders::cli
