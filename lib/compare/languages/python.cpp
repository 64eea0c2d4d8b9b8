#include <algorithm>

#include "compare/languages/languages.hpp"

namespace ladders::comparing {
namespace {

const Syntax python_syntax = {.line_comment = "#", .long_quotes = {R"(""")", "'''"}};

std::vector<Entry> functions_in(const std::string& source, const Tokens& tokens,
                                const Entry& sought) {
  struct Block {
    std::size_t indent;
    std::string owner;
    bool is_function;
  };
  std::vector<Block> blocks;
  std::vector<Entry> found;
  std::vector<Entry> heirs;
  const auto skip = [&](std::size_t at) {
    const bool opens = tokens[at] == "(" || tokens[at] == "[" || tokens[at] == "{";
    return opens ? after_brackets(tokens, at) : at + 1;
  };
  for (std::size_t at = 0; at < tokens.size(); at = skip(at)) {
    const std::size_t line = tokens[at].line;
    if (at > 0 && (tokens[at - 1].line == line || !tokens[at].is_word())) continue;
    const std::size_t offset = tokens[at].text.data() - source.data();
    const std::size_t indent = offset - (source.rfind('\n', offset) + 1);
    while (!blocks.empty() && blocks.back().indent >= indent) blocks.pop_back();
    if (!blocks.empty() && blocks.back().is_function) continue;
    const std::string owner = blocks.empty() ? "" : blocks.back().owner;
    const std::string_view next = text_at(tokens, at + 1);
    const std::string_view name = next == "=" ? tokens[at].text : next;
    if ((tokens[at] == "def" || next == "=") && name == sought.name()) {
      if (text_at(tokens, at - 1) != "abstractmethod")
        found.push_back(sought.found_in(owner, line));
    } else if (name == "Solution" && (tokens[at] == "class" || next == "=") &&
               text_at(tokens, at + 2) != ":" && text_at(tokens, at + 3) != "object" &&
               text_at(tokens, at + 3) != "ABC") {
      heirs.push_back(sought.found_in(member_name(owner, name), line));
    }
    if (tokens[at] == "def" || tokens[at] == "class") {
      blocks.push_back({indent, member_name(owner, name), tokens[at] == "def"});
    }
  }
  if (!found.empty()) found.insert(found.end(), heirs.begin(), heirs.end());
  return found;
}

std::vector<Entry> python_entries(const std::string& source, const Entry& sought) {
  const Form form = sought.form;
  const Tokens tokens = tokens_of(source, python_syntax);
  if (form == Form::function) return functions_in(source, tokens, sought);
  const auto reads = std::find_if(tokens.begin(), tokens.end(), [](const Token& token) {
    return token == "input" || token == "raw_input" || token == "stdin" || token == "fileinput" ||
           token == "open";
  });
  if (form != Form::program || reads == tokens.end()) return {};
  return {{form, "", reads->line}};
}

std::set<std::string> python_references(const std::string& source) {
  std::set<std::string> names = {"__init__"};
  std::size_t import_line = 0;
  for (const Token& token : tokens_of(source, python_syntax)) {
    if (token == "import" || token == "from") import_line = token.line;
    if (token.line == import_line) names.emplace(token.text);
  }
  return names;
}

Commands python_commands(const BuildJob& job) {
  const char* harness = job.entry.form == Form::program ? ".harness/ladders_program.py"
                                                        : ".harness/ladders_function.py";
  return {.run = {"python3", "-B", harness, job.origin, job.entry.owner,
                  std::string(job.entry.name())}};
}

}  // namespace

Language python_language() {
  return {.name = "Python",
          .extensions = {".py"},
          .header_extensions = {},
          .needs = "Python 3",
          .harness = "python",
          .environment = "unset PYTHONSAFEPATH;",
          .syntax = python_syntax,
          .adapt = nullptr,
          .entries = python_entries,
          .references = python_references,
          .commands = python_commands,
          .has_sanitizer = false,
          .warm_up_seconds = 0.005};
}

}  // namespace ladders::comparing
