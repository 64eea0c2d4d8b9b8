#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "compare/languages/languages.hpp"

namespace ladders::comparing {
namespace {

const Syntax javascript_syntax = {.long_quotes = {"`"}, .has_regular_expressions = true};

// "a.b" for the tokens that end at `last`, without any "prototype".
std::string dotted_name(const Tokens& tokens, std::size_t last) {
  std::size_t first = last;
  while (text_at(tokens, first - 1) == "." && first >= 2) first -= 2;
  std::string name;
  for (; first <= last; first += 2) {
    if (tokens[first] != "prototype") name = member_name(name, tokens[first].text);
  }
  return name;
}

// The class or object that this brace opens; nothing for any other block.
std::optional<std::string> name_of_braces(const Tokens& tokens, std::size_t brace) {
  const auto text = [&](std::size_t back) { return text_at(tokens, brace - back); };
  std::size_t back = text(2) == "extends" ? 3 : 1;
  if (text(back + 1) == "class") {
    if (text(back + 2) != "=") return std::string(text(back));
    ++back;
  }
  if (text(back) == "class") ++back;
  if ((text(back) != "=" && text(back) != ":") || text(back + 1).empty()) return std::nullopt;
  return dotted_name(tokens, brace - back - 1);
}

std::vector<Entry> functions_in(const Tokens& tokens, const Entry& sought) {
  std::vector<Entry> found;
  Words owners = {""};
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view next = text_at(tokens, at + 1);
    if (tokens[at] == "{") {
      if (const auto name = name_of_braces(tokens, at)) {
        owners.push_back(member_name(owners.back(), *name));
      } else {
        at = after_brackets(tokens, at) - 1;
      }
    } else if (tokens[at] == "}" && owners.size() > 1) {
      owners.pop_back();
    } else if (tokens[at] == sought.name() &&
               (next == "=" || next == ":" ||
                (next == "(" && text_at(tokens, after_brackets(tokens, at + 1)) == "{"))) {
      const bool is_member = at >= 2 && tokens[at - 1] == ".";
      const std::string owner = is_member ? dotted_name(tokens, at - 2) : owners.back();
      // The harness looks among the exports by itself.
      const bool is_export = owner == "exports" || owner == "module.exports";
      found.push_back(sought.found_in(is_export ? "" : owner, tokens[at].line));
    }
  }
  // One inside a block or another function, which the harness catches as it is made.
  for (std::size_t at = 1; found.empty() && at < tokens.size(); ++at) {
    if (tokens[at] == sought.name() &&
        (tokens[at - 1] == "function" || text_at(tokens, at + 1) == "=")) {
      found.push_back(sought.found_in("", tokens[at].line));
    }
  }
  return found;
}

std::vector<Entry> javascript_entries(const std::string& source, const Entry& sought) {
  const Form form = sought.form;
  const Tokens tokens = tokens_of(source, javascript_syntax);
  if (form == Form::function) return functions_in(tokens, sought);
  const auto reads = std::find_if(tokens.begin(), tokens.end(), [](const Token& token) {
    return token == "stdin" || token == "readFileSync";
  });
  if (form != Form::program || reads == tokens.end()) return {};
  return {{form, "", reads->line}};
}

std::set<std::string> javascript_references(const std::string& source) {
  std::set<std::string> names = {"index"};
  for (const Token& token : tokens_of(source, javascript_syntax)) {
    if (token.kind == Token::Kind::literal && token.text.substr(1).starts_with("./")) {
      add_path_parts(token.text.substr(1, token.text.size() - 2), names);
    }
  }
  return names;
}

Commands javascript_commands(const BuildJob& job) {
  return {
      .run = {"node", "--stack-size=50000",
              fmt::format("--max-old-space-size={}", job.heap_mebibytes),
              job.entry.form == Form::program ? ".harness/program.cjs" : ".harness/function.cjs",
              job.origin, job.entry.owner, std::string(job.entry.name())}};
}

}  // namespace

Language javascript_language() {
  return {.name = "JavaScript",
          .extensions = {".js", ".mjs", ".cjs"},
          .header_extensions = {},
          .needs = "Node.js",
          .harness = "javascript",
          .environment = "",
          .syntax = javascript_syntax,
          .adapt = nullptr,
          .entries = javascript_entries,
          .references = javascript_references,
          .commands = javascript_commands,
          .has_sanitizer = false,
          .warm_up_seconds = 0.08};
}

}  // namespace ladders::comparing
