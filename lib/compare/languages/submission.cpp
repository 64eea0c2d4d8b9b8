#include "compare/languages/submission.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "compare/languages/outline.hpp"
#include "formats/input/text_input.hpp"
#include "support/figures.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_source = 4 << 20;
constexpr std::size_t most_sources = 100;

// See harness/README.md.
constexpr int not_a_solution = 65;
constexpr int out_of_memory = 66;
constexpr int threw = 67;
constexpr int fails_on_any_board = 68;

std::string known_extensions() {
  Words extensions;
  for (const Language& language : languages()) {
    extensions.push_back(join(language.extensions, ", "));
  }
  return join(extensions, ", ");
}

// Adds the files that are named, here and in the folders that are named.
void add_named_files(const fs::path& folder, const std::set<std::string>& names,
                     const Language& language, int depth, std::set<fs::path>& files) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const fs::path& path = entry.path();
    if (is_clutter(path) || !names.contains(path.stem())) continue;
    if (entry.is_directory(ignored) && depth > 0) {
      add_named_files(path, names, language, depth - 1, files);
    } else if (entry.is_regular_file(ignored) && language_of(path, true) == &language) {
      files.insert(path);
    }
  }
}

// A file in a/b/ that names a and b, as a Java package does, may need what lies beside them.
fs::path root_of(fs::path folder, const std::set<std::string>& names) {
  while (folder.has_relative_path() && names.contains(folder.filename())) {
    folder = folder.parent_path();
  }
  return folder;
}

std::string entry_name(const Entry& entry) {
  const bool is_class = entry.form != Form::batch && !entry.owner.empty();
  return is_class ? entry.owner : member_name(entry.owner, entry.name());
}

// Keeps those that pass, if any do.
template <class Test>
bool prefer(std::vector<Entry>& entries, const Test& passes) {
  if (std::none_of(entries.begin(), entries.end(), passes)) return false;
  std::erase_if(entries, [&](const Entry& entry) { return !passes(entry); });
  return true;
}

// "Solution2", "graphs.Solution2" or "Solution2.snakesAndLadders".
bool prefer_named(std::vector<Entry>& entries, const std::string& name) {
  const auto full_name = [](const Entry& entry) { return member_name(entry.owner, entry.name()); };
  const auto is_it = [&](const Entry& entry) {
    return entry.owner == name || full_name(entry) == name;
  };
  const auto ends_so = [&](const Entry& entry) {
    return entry.owner.ends_with('.' + name) || full_name(entry).ends_with('.' + name);
  };
  return prefer(entries, is_it) || prefer(entries, ends_so);
}

// Unlike a test, a driver reads its boards.
bool reads_input(const Tokens& tokens) {
  static const std::set<std::string_view> streams = {"cin", "stdin", "fileinput", "readFileSync"};
  static const std::set<std::string_view> calls = {
      "input", "raw_input", "open", "read", "scanf", "gets", "getchar", "getchar_unlocked"};
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view word = tokens[at].text;
    if (streams.contains(word) || (calls.contains(word) && text_at(tokens, at + 1) == "(") ||
        (word == "System" && text_at(tokens, at + 2) == "in")) {
      return true;
    }
  }
  return false;
}

// Whether the function on the entry's line has its signature's number of parameters.
bool fits_signature(const Tokens& tokens, const Entry& entry) {
  const auto name = std::find_if(tokens.begin(), tokens.end(), [&](const Token& token) {
    return token.line >= entry.line && token == entry.name();
  });
  const auto bracket = std::find(name, tokens.end(), "(");
  return bracket == tokens.end() ||
         takes_arguments(tokens, bracket - tokens.begin(), entry.signature->parameters.size());
}

// Those with `name`, or else the usual ones. Their parameters choose among a judge's signatures.
std::vector<Entry> functions_of(const std::string& text, const Language& language,
                                std::string_view judge, const std::string& name) {
  std::vector<Entry> entries;
  const auto seek = [&](const Entry& sought) {
    for (Entry& entry : language.entries(text, sought)) entries.push_back(std::move(entry));
  };
  for (const Signature& signature : signatures()) {
    if (signature.judge == judge) seek({.signature = &signature, .other_name = name});
  }
  const Tokens tokens = tokens_of(text, language.syntax);
  if (!judge.empty())
    prefer(entries, [&](const Entry& entry) { return fits_signature(tokens, entry); });
  if (judge.empty() && language.harness == "cpp") seek({.form = Form::batch, .other_name = name});
  return entries;
}

std::vector<Entry> entries_in(const std::string& text, const Language& language,
                              std::string_view judge, std::string name) {
  for (std::size_t at = 0; (at = name.find("::")) != std::string::npos;) name.replace(at, 2, ".");
  std::vector<Entry> entries = functions_of(text, language, judge, "");
  if (!judge.empty() && (entries.empty() || reads_input(tokens_of(text, language.syntax)))) {
    std::vector<Entry> programs = language.entries(text, {Form::program});
    if (name.empty() ? !programs.empty() : prefer_named(programs, name))
      entries = std::move(programs);
  }
  if (!name.empty() && !prefer_named(entries, name)) {
    entries = functions_of(text, language, judge, split(name, '.').back());
    if (!prefer_named(entries, name)) return {};
  }
  std::set<std::string> seen;
  std::erase_if(entries,
                [&](const Entry& entry) { return !seen.insert(entry_name(entry)).second; });
  return entries;
}

}  // namespace

std::string read_source(const std::string& path) {
  TextInput input(path);
  const std::string_view text = input.peek(0, longest_source + 1);
  if (text.size() > longest_source) {
    throw InputError("the file is past the limit of " + memory_text(longest_source));
  }
  // An older encoding can matter only in comments and strings.
  return valid_utf8(text);
}

std::string text_if_any(const std::string& path) {
  try {
    return read_source(path);
  } catch (const InputError&) {
    return "";
  }
}

std::vector<Source> Submission::sources(const fs::path& own) const {
  constexpr int deepest = 8;
  const fs::path folder = own.parent_path();
  std::vector<Source> found = {{build_name(), read_source(own)}};
  const fs::path root = root_of(folder, language->references(found[0].text));
  std::set<fs::path> seen = {own};
  std::set<std::string> names;
  for (std::size_t i = 0; i < found.size(); ++i) {
    names.merge(language->references(found[i].text));
    for (const fs::path& base : {folder, root}) {
      std::set<fs::path> files;
      add_named_files(base, names, *language, deepest, files);
      for (const fs::path& file : files) {
        if (found.size() == most_sources || !seen.insert(file).second) continue;
        found.push_back({file.lexically_relative(base), text_if_any(file)});
      }
    }
    if (language->adapt != nullptr) found[i].text = language->adapt(found[i].text, entry.form);
  }
  return found;
}

void Submission::explain(Fault& fault) const {
  const int status = fault.exit_status;
  if (status >= not_a_solution && status <= fails_on_any_board && !fault.last_error_line.empty()) {
    fault.message = fault.last_error_line;
    if (status == not_a_solution) fault.verdict = Verdict::compile_error;
    if (status == out_of_memory) fault.verdict = Verdict::memory;
    fault.blames_board = status == threw || status == out_of_memory;
  }
  const std::string ours = build_name();
  for (std::string* text : {&fault.message, &fault.errors}) {
    for (std::size_t at = 0; (at = text->find(ours, at)) != std::string::npos; at += path.size()) {
      text->replace(at, ours.size(), path);
    }
  }
}

std::vector<Submission> submissions_in(const std::string& path, std::string_view judge,
                                       const std::string& entry) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    throw InputError(fmt::format("{} is a folder; use --solutions for a folder", path));
  }
  if (!fs::exists(path, ignored)) throw InputError(fmt::format("{}: no such file", path));
  const Language* language = language_of(path, true);
  if (language == nullptr) {
    throw InputError(fmt::format("{}: a solution's name must end in one of {}; --exec runs others",
                                 path, known_extensions()));
  }
  std::vector<Entry> entries = entries_in(text_if_any(path), *language, judge, entry);
  if (!entry.empty() && entries.empty()) return {};
  if (entry.empty()) {
    prefer(entries, [](const Entry& one) { return one.form == Form::batch; });
    if (!entries.empty() && entries[0].form == Form::program) prefer_named(entries, "Main");
    prefer_named(entries, "Solution");
  }
  if (entries.empty()) entries.push_back({judge.empty() ? Form::function : Form::program});
  std::vector<Submission> submissions;
  submissions.reserve(entries.size());
  for (const Entry& one : entries) {
    submissions.push_back(
        {entries.size() > 1 ? path + ':' + entry_name(one) : path, path, language, one});
  }
  return submissions;
}

bool is_clutter(const fs::path& path) {
  const std::string name = path.filename();
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         name == "node_modules";
}

std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    std::error_code ignored;
    if (is_clutter(entry->path())) {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink(ignored) || !entry->is_directory(ignored)) {
      files.push_back(entry->path());
    }
  }
  if (error) {
    throw InputError(fmt::format("cannot read the folder {}: {}", folder, error.message()));
  }
  std::sort(files.begin(), files.end());
  return files;
}

FolderContents find_solutions(const std::string& folder) {
  FolderContents contents;
  for (std::string& file : files_under(folder)) {
    std::error_code ignored;
    const bool is_source = fs::is_regular_file(file, ignored) && language_of(file) != nullptr;
    (is_source ? contents.sources : contents.others).push_back(std::move(file));
  }
  if (contents.sources.empty()) {
    throw InputError(fmt::format("{} holds no file that ends in {}", folder, known_extensions()));
  }
  return contents;
}

}  // namespace ladders::comparing
