// All of a solution's files go into one package, whatever packages they name.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <span>
#include <utility>

#include "compare/languages/outline.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

using Kind = Declaration::Kind;

const Syntax java_syntax = {.long_quotes = {R"(""")"}};

// They may be a test library's, or the author's own, and none changes what a method does.
void erase_annotations(std::string& source) {
  const Tokens tokens = tokens_of(source, java_syntax);
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at] != "@" || tokens[at + 1] == "interface") continue;
    std::size_t end = at + 2;
    while (text_at(tokens, end) == "." && end + 1 < tokens.size()) end += 2;
    if (text_at(tokens, end) == "(") end = after_brackets(tokens, end);
    blank(source, std::span(tokens).subspan(at, end - at));
  }
}

// "import static submission.Grid.at;" for "import static my.util.Grid.at;". Empty for a package.
std::string import_in_our_package(std::span<const Token> import) {
  const auto is_class = [](const Token& token) {
    return token.is_word() && std::isupper(static_cast<unsigned char>(token.text[0])) != 0;
  };
  const auto first = std::find_if(import.begin(), import.end(), is_class);
  if (first == import.end()) return "";
  std::string text = import[1] == "static" ? "import static submission." : "import submission.";
  std::for_each(first, import.end(), [&](const Token& token) { text += token.text; });
  return text;
}

// Any other method of that name may be the solver's helper.
bool is_java_main(const Outline& outline, const Declaration& one) {
  const auto head = std::span(outline.tokens).subspan(one.first, one.body - one.first);
  const auto has = [&](std::string_view word) {
    return std::count(head.begin(), head.end(), word) != 0;
  };
  return one.kind == Kind::function && one.name == "main" && has("static") && has("void") &&
         has("String");
}

std::string adapt_java(std::string source, Form form) {
  erase_annotations(source);
  const Outline outline(source, java_syntax);
  std::vector<std::pair<std::size_t, std::string>> imports;  // Each with its place.
  for (const Declaration& one : outline.declarations) {
    const auto tokens = std::span(outline.tokens).subspan(one.first, one.end - one.first);
    if (one.kind == Kind::import && !one.name.starts_with("java")) {
      // Without its import, the author's own Stack would give way to java.util's.
      const std::string ours = import_in_our_package(tokens);
      if (!ours.empty()) {
        imports.emplace_back(tokens[0].text.data() - source.data(), ours);
      }
      outline.erase(one, source);
    } else if (tokens[0] == "package" || (is_java_main(outline, one) && form != Form::program)) {
      outline.erase(one, source);
    } else if (one.kind != Kind::import && one.owner.empty()) {
      // A public class would need a file of its own name.
      const auto word = std::find(tokens.begin(), tokens.end(), "public");
      if (word < tokens.begin() + (one.body - one.first)) blank(source, {word, 1});
    }
  }
  for (; !imports.empty(); imports.pop_back())
    source.insert(imports.back().first, imports.back().second);
  return "package submission; import java.io.*; import java.math.*; import java.util.*; "
         "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
         "import java.util.function.*; import java.util.stream.*; import javafx.util.*; " +
         source;
}

std::vector<Entry> java_entries(const std::string& source, const Entry& sought) {
  return Outline(adapt_java(source, sought.form), java_syntax).entries(sought);
}

std::set<std::string> java_references(const std::string& source) {
  const Outline outline(source, java_syntax);
  std::set<std::string> names;
  for (const Token& token : outline.tokens) {
    if (token.is_word()) names.emplace(token.text);
  }
  for (const Declaration& one : outline.declarations) {
    if (one.kind == Kind::type) names.erase(std::string(one.name));
  }
  return names;
}

// Those that declare no class which an earlier one does.
Words files_that_fit(const std::vector<Source>& sources) {
  Words files;
  std::set<std::string_view> declared;
  for (const Source& source : sources) {
    std::set<std::string_view> own;
    for (const Declaration& one : Outline(source.text, java_syntax).declarations) {
      if (one.kind == Kind::type && one.owner.empty()) own.insert(one.name);
    }
    const auto is_declared = [&](std::string_view name) { return declared.contains(name); };
    if (std::any_of(own.begin(), own.end(), is_declared)) continue;
    declared.merge(own);
    files.push_back(files.empty() ? source.name : "./" + source.name);
  }
  return files;
}

Commands java_commands(const BuildJob& job) {
  const Entry& entry = job.entry;
  const bool is_program = entry.form == Form::program;
  const std::string owner = entry.line != 0 ? entry.owner : is_program ? "Main" : "Solution";
  Commands made = {
      .build = {"javac", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
                "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "nothing", "-d", ".harness",
                ".harness/LaddersHarness.java", ".harness/Pair.java"},
      .run = {"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms16m",
              fmt::format("-Xmx{}m", job.heap_mebibytes), "-DONLINE_JUDGE=1",
              "--add-opens=java.base/java.io=ALL-UNNAMED", "-cp", ".harness", "LaddersHarness",
              std::string(entry.name()), join(split(owner, '.'), "$"),
              std::to_string(is_program ? 0 : entry.signature->parameters.size())}};
  // An unrelated Queue.java beside it would hide java.util's, so siblings wait until one is missed.
  const Words files = job.is_second_try ? files_that_fit(job.sources) : Words{job.sources[0].name};
  made.build.insert(made.build.end(), files.begin(), files.end());
  return made;
}

}  // namespace

Language java_language() {
  return {
      .name = "Java",
      .extensions = {".java"},
      .header_extensions = {},
      .needs = "a JDK, version 11 or later",
      .harness = "java",
      // They could choose a second collector, and the JVM would not start.
      .environment = "unset JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS;",
      .syntax = java_syntax,
      .adapt = adapt_java,
      .entries = java_entries,
      .references = java_references,
      .commands = java_commands,
      .has_sanitizer = false,
      .warm_up_seconds = 0.2};
}

}  // namespace ladders::comparing
