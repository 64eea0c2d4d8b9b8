#include "tools/terminal/help.hpp"

#include <fmt/core.h>

#include "support/table.hpp"
#include "support/words.hpp"

namespace ladders::cli {
namespace {

constexpr std::size_t page_width = 100;

// The first line is taken to start at column `indent` already. Line breaks are kept, and a line
// that starts with spaces hangs under its second column.
std::string wrapped(std::string_view text, std::size_t indent) {
  std::string page;
  while (true) {
    std::string_view line = text.substr(0, text.find('\n'));
    const bool is_last = line.size() == text.size();
    if (!is_last) text.remove_prefix(line.size() + 1);
    const std::size_t gap = line.find("  ", line.find_first_not_of(' '));
    const std::size_t hang = gap == std::string_view::npos ? 0 : line.find_first_not_of(' ', gap);
    for (std::size_t room = page_width - indent; line.size() > room;
         room = page_width - indent - hang) {
      const std::size_t cut = line.rfind(' ', room);
      if (cut == std::string_view::npos) break;
      page += fmt::format("{}\n{:{}}", line.substr(0, cut), "", indent + hang);
      line.remove_prefix(cut + 1);
    }
    page += line;
    if (is_last) return page;
    page += '\n' + std::string(indent, ' ');
  }
}

std::string option_line(const Option& option) {
  constexpr std::size_t help_column = 26;
  std::string left = fmt::format("  {} {}", flags_of(option), option.value_name);
  if (left.size() >= help_column) {
    left += '\n' + std::string(help_column, ' ');
  } else {
    left.resize(help_column, ' ');
  }
  return left + wrapped(option.help, help_column) + '\n';
}

std::string list_text(const TermList& list) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(list.terms.size());
  for (const Term& term : list.terms) rows.push_back({"", term.name, term.meaning});
  return list.title + ":\n" + wrapped(table_text(rows, "l"), 0);
}

}  // namespace

std::string flags_of(const Option& option) {
  return (option.name == "output" ? "-o, --" : "--") + option.name;
}

std::string help_text(const Command& command) {
  std::string text = fmt::format("Usage: ladders {} {}\n\n{}\n", command.name, command.usage,
                                 wrapped(command.description, 0));
  text += fmt::format("\nExamples:\n  {}\n", join(command.examples, "\n  "));
  for (const OptionGroup& group : command.groups) {
    text += fmt::format("\n{}:\n", group.title);
    for (const Option& option : group.options) text += option_line(option);
  }
  return text;
}

std::string help_on(std::string_view name) {
  std::vector<Term> pages;
  for (const Command& command : commands()) pages.push_back({command.name, help_text(command)});
  for (const HelpTopic& topic : help_topics()) {
    std::vector<std::string> lists;
    lists.reserve(topic.lists.size());
    for (const TermList& list : topic.lists) lists.push_back(list_text(list));
    pages.push_back({topic.name, join(lists, "\n")});
  }
  return find_by_name(pages, "command", name).meaning;
}

std::string program_help_text() {
  std::string text =
      "Usage: ladders COMMAND [OPTIONS]\n\n"
      "Generates Snakes and Ladders boards, solves them in bulk, and compares solvers.\n\n"
      "Commands:\n";
  for (const Command& command : commands()) {
    text += fmt::format("  {:10}{}\n", command.name, command.summary);
  }
  text +=
      "\nExamples:\n"
      "  ladders run --size 10 --count 1M -o first-run\n"
      "  ladders solve --help\n";
  for (const HelpTopic& topic : help_topics()) text += "  ladders help " + topic.name + '\n';
  return fmt::format("{}\n{}\n\n{}", text, wrapped(conventions, 0), list_text(exit_statuses()));
}

}  // namespace ladders::cli
