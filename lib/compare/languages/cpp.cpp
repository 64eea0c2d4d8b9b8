#include <fmt/core.h>

#include <algorithm>

#include "compare/languages/outline.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

namespace fs = std::filesystem;

const Syntax cpp_syntax = {.has_preprocessor = true};

std::string adapt_cpp(std::string source, Form form) {
  if (form == Form::program) return source;
  const Outline outline(source, cpp_syntax);
  for (const Declaration& one : outline.declarations) {
    const bool is_main = one.kind == Declaration::Kind::function && one.name == "main";
    if (is_main && one.owner.empty()) outline.erase(one, source);
  }
  return source;
}

std::vector<Entry> cpp_entries(const std::string& source, const Entry& sought) {
  return Outline(source, cpp_syntax).entries(sought);
}

std::set<std::string> cpp_references(const std::string& source) {
  std::set<std::string> names;
  for (const Token& token : tokens_of(source, cpp_syntax)) {
    if (token.kind != Token::Kind::directive) continue;
    const Words pieces = split(token.text, '"');
    if (pieces.size() > 2 && pieces[0].ends_with("include")) add_path_parts(pieces[1], names);
  }
  return names;
}

// The x.cpp of each x.h, unless it is included itself.
Words companions(const std::vector<Source>& sources) {
  Words files;
  for (const Source& source : sources) {
    const fs::path path = source.name;
    const auto is_its_header = [&](const Source& other) {
      return language_of(other.name) == nullptr && fs::path(other.name).stem() == path.stem();
    };
    const auto includes_it = [&](const Source& other) {
      return other.text.find(path.filename().string() + '"') != std::string::npos;
    };
    if (language_of(path) != nullptr &&
        std::any_of(sources.begin(), sources.end(), is_its_header) &&
        std::none_of(sources.begin(), sources.end(), includes_it)) {
      files.push_back("./" + source.name);
    }
  }
  return files;
}

// The call stands at the user's line, so that a wrong signature is blamed on that.
std::string entry_text(const BuildJob& job) {
  const Entry& entry = job.entry;
  const std::string& file = job.sources[0].name;
  const Outline outline(job.sources[0].text, cpp_syntax);
  const std::string owner = entry.line != 0 ? entry.owner : "Solution";
  const auto is_its_namespace = [&](const Token& token) {
    const std::string_view before = text_at(outline.tokens, &token - outline.tokens.data() - 1);
    const std::string_view after = text_at(outline.tokens, &token - outline.tokens.data() + 1);
    return token == split(owner, '.').back() && after == "{" &&
           (before == "namespace" || before == "::");
  };
  const bool is_free =
      owner.empty() || std::any_of(outline.tokens.begin(), outline.tokens.end(), is_its_namespace);
  const std::string scope = owner.empty() ? "" : "::" + join(split(owner, '.'), "::");
  const std::string callee =
      (is_free ? scope + "::" : "ladders_harness::Fresh< " + scope + " >()->") +
      std::string(entry.name());
  std::string arguments;
  Words names;
  for (const Parameter& parameter : entry.signature->parameters) {
    constexpr const char* getters[] = {"auto {0} = given_[{1}][0][0]; ",
                                       "ladders_harness::List {0}(given_[{1}][0]); ",
                                       "auto& {0} = given_[{1}]; "};
    const std::size_t at = names.size();
    names.push_back(fmt::format("argument_{}", at + 1));
    arguments += fmt::format(fmt::runtime(getters[static_cast<std::size_t>(parameter.nesting)]),
                             names.back(), at);
  }
  // `signed` and `auto`, since some solutions redefine `int`.
  const std::string call =
      entry.form == Form::batch
          ? fmt::format(
                "void ladders_harness_solve(size_t a, const uint32_t* b, const size_t* c, "
                "const uint32_t* d, int64_t* e) {{ {}::{}(a, b, c, d, e); }}",
                scope, entry.name())
          : fmt::format(
                "signed main() {{ ladders_harness::run<{0}>([](ladders_harness::Arguments<{0}>& "
                "given_) -> int64_t {{ {1}return {2}({3}); }}); }}",
                names.size(), arguments, callee, join(names, ", "));
  return fmt::format("#define main ladders_unused_main\n#include \"{}\"\n#undef main\n{}{}\n", file,
                     entry.line != 0 ? fmt::format("#line {} \"{}\"\n", entry.line, file) : "",
                     call);
}

Commands cpp_commands(const BuildJob& job) {
  const Form form = job.entry.form;
  Commands made = {.run = {"./ladders_solver"}};
  const auto add = [](Words& words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
  };
  Words compiler = job.cxx;
  // Parallel algorithms run on one thread, as all solvers do, and so need no library.
  add(compiler, {"-std=gnu++2b", form == Form::batch ? "-O3" : "-O2", "-w", "-pipe", "-pthread",
                 "-D_GLIBCXX_USE_TBB_PAR_BACKEND=0"});
  add(compiler, {form == Form::program ? "-DONLINE_JUDGE" : "-fno-access-control"});
  // Unoptimised, no bad read is dropped as unused. Vector intrinsics need -O1.
  Words flags = job.cxx_flags;
  if (job.is_sanitized) {
    // GCC 15 would abort on its own assertion, before the sanitizer could report the read.
    add(flags, {"-fsanitize=address", "-g1", "-D_GLIBCXX_NO_ASSERTIONS",
                form == Form::batch ? "-O1" : "-O0"});
  }
  made.build = compiler;
  add(made.build, {"-iquote", job.origin, "-ffunction-sections", "-Wl,--gc-sections"});
  if (form == Form::function || (form == Form::batch && job.is_second_try)) {
    add(made.build, {"-include", ".harness/leetcode.hpp"});
  }
  if (form == Form::function) {
    made.precompile = compiler;
    add(made.precompile, flags);
    add(made.precompile,
        {"-c", "-x", "c++-header", ".harness/leetcode.hpp", "-o", ".harness/leetcode.hpp.gch"});
  }
  if (form == Form::batch) {
    add(made.build, {"-include", "stddef.h", "-include", "stdint.h", ".harness/batch.cc"});
  }
  if (form != Form::program) made.files = {{"ladders_entry.cc", entry_text(job)}};
  add(made.build, {form == Form::program ? job.sources[0].name : "ladders_entry.cc"});
  add(made.build, companions(job.sources));
  add(made.build, flags);
  add(made.build, {"-o", "ladders_solver"});
  return made;
}

}  // namespace

Language cpp_language() {
  return {.name = "C++",
          .extensions = {".cpp", ".cc", ".cxx"},
          .header_extensions = {".h", ".hpp", ".hh"},
          .needs = "g++",
          .harness = "cpp",
          .environment =
              "export ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:"
              "new_delete_type_mismatch=0:malloc_context_size=0:print_legend=0:"
              "quarantine_size_mb=16;",
          .syntax = cpp_syntax,
          .adapt = adapt_cpp,
          .entries = cpp_entries,
          .references = cpp_references,
          .commands = cpp_commands,
          .has_sanitizer = true,
          .warm_up_seconds = 0.005};
}

}  // namespace ladders::comparing
