#include "compare/languages/builder.hpp"

#include <fmt/core.h>
#include <unistd.h>
#include <wordexp.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <utility>

#include "compare/languages/diagnostics.hpp"
#include "compare/languages/harness_files.hpp"
#include "compare/languages/outline.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

namespace fs = std::filesystem;

constexpr double build_seconds = 120;
constexpr std::uint64_t build_memory = std::uint64_t{2} << 30;
constexpr std::size_t solutions_that_repay_precompiling = 4;
constexpr int most_tries = 10;

std::string setting_or(const char* variable, const char* fallback) {
  const char* value = std::getenv(variable);
  return value != nullptr && !trimmed(value).empty() ? value : fallback;
}

bool is_on_path(const std::string& program) {
  for (const std::string& folder : split(setting_or("PATH", "/usr/bin:/bin"), ':')) {
    if (access((fs::path(folder) / program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

// With no sync, since the folder is temporary.
void write_source(const fs::path& path, std::string_view text) {
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw SystemError(fmt::format("cannot write {}: {}", path.string(), std::strerror(errno)));
  }
}

// Its name cannot be foreseen, so no solution can include or import another's copy.
fs::path temporary_folder(const fs::path& parent) {
  std::string name = parent / "ladders-compare-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw SystemError(
        fmt::format("cannot make a folder in {}: {}", parent.string(), std::strerror(errno)));
  }
  return name;
}

void write_harness(const Language& language, const fs::path& folder) {
  for (const auto& [name, text] : harness_files()) {
    const fs::path path = name;
    if (path.parent_path() == language.harness) {
      write_source(folder / ".harness" / path.filename(), text);
    }
  }
}

void word_for_user(Fault& fault, const Submission& submission, const std::string& first_missed) {
  const std::string file = submission.build_name();
  const std::string error = first_error(fault.errors, file).value_or("the build " + fault.message);
  fault.verdict = Verdict::compile_error;
  fault.message = excerpt(error, 300);
  fault.errors = without_harness(fault.errors);
  fault.exit_status = 0;
  if (error.starts_with("ladders_entry") || error.ends_with("`main'")) {
    fault.message = fmt::format("{} defines no {}", file, submission.entry.name());
    fault.errors.clear();
  }
  // A missing header may be why a name is unknown.
  if (first_missed.find("fatal error") != std::string::npos && first_missed != error) {
    fault.message += "; and before that, " + excerpt(first_missed, 300);
  }
  submission.explain(fault);
}

}  // namespace

// The build runs in another folder, so relative paths are made absolute.
Words compiler_words(const std::string& text, std::string_view source) {
  wordexp_t expanded{};
  if (wordexp(text.c_str(), &expanded, WRDE_NOCMD) != 0) {
    throw InputError(fmt::format("{} takes words as a shell reads them, not '{}'", source, text));
  }
  Words flags(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
  wordfree(&expanded);
  for (std::string& flag : flags) {
    const std::size_t start = flag.starts_with("-I") || flag.starts_with("-L") ? 2 : 0;
    std::error_code ignored;
    if (!fs::exists(flag.substr(start), ignored)) continue;
    flag = flag.substr(0, start) + fs::absolute(flag.substr(start)).string();
  }
  return flags;
}

Builder::Builder(Wrapper wrapper, std::uint64_t memory_limit)
    : wrapper_(std::move(wrapper)),
      cxx_(compiler_words(setting_or("CXX", "c++"), "CXX")),
      memory_limit_(memory_limit) {}

Builder::~Builder() {
  std::error_code ignored;
  if (!root_.empty()) fs::remove_all(root_, ignored);
}

fs::path Builder::new_folder() {
  const std::lock_guard lock(making_folder_);
  if (root_.empty()) root_ = temporary_folder(fs::absolute(setting_or("TMPDIR", "/tmp")));
  return temporary_folder(root_);
}

// Gives the place of the submission's own file. What is not copied is linked: node_modules, and a
// file that is too large or cannot be read.
fs::path Builder::copy_visible(const Submission& submission) {
  constexpr std::uintmax_t largest_copy = 8 << 20;
  if (submission.visible.empty()) return fs::absolute(submission.path).lexically_normal();
  const fs::path folder = new_folder() / "class";
  for (const auto& [name, path] : submission.visible) {
    std::error_code error;
    fs::create_directories((folder / name).parent_path(), error);
    if (fs::file_size(path, error) <= largest_copy && fs::copy_file(path, folder / name, error))
      continue;
    fs::create_symlink(fs::absolute(path), folder / name, error);
  }
  return folder / submission.own_name;
}

Build Builder::build(const Submission& submission) {
  const fs::path own = copy_visible(submission);
  BuildJob job = {submission.entry,     {},
                  own.parent_path(),    cxx_,
                  submission.cxx_flags, 2 * (memory_limit_ >> 20) + 64};
  try {
    job.sources = submission.sources(own);
  } catch (const InputError& error) {
    // What follows the cause is advice on files of boards.
    const std::string message = error.what();
    return {Fault{Verdict::compile_error, excerpt(message.substr(0, message.rfind("; ")))}};
  }
  return build_job(submission, std::move(job));
}

Build Builder::sanitize(const Submission& submission, const Build& plain) {
  BuildJob job = plain.job;
  job.is_sanitized = true;
  return build_job(submission, std::move(job));
}

Build Builder::build_job(const Submission& submission, BuildJob job) {
  const Language& language = *submission.language;
  const Commands commands = language.commands(job);
  if (auto missing = find_tools(language, commands)) return {missing};
  const fs::path folder = new_folder();
  write_harness(language, folder);

  std::optional<Fault> fault = try_build(language, job, folder);
  job.is_second_try = job.is_second_try || fault;
  if (fault && language.commands(job).build != commands.build) {
    fault = try_build(language, job, folder);
  }
  // Only a test, or what is missing, excuses an error. Any other file is taken as it is.
  std::string first_missed;
  bool is_excused = false;
  for (int tries = 1; fault && tries < most_tries; ++tries) {
    is_excused = is_excused || misses_something(fault->errors);
    const bool had_tests = job.entry.form != Form::program &&
                           erase_failing_tests(job.sources, language.syntax, fault->errors);
    const bool had_unneeded =
        is_excused && erase_unneeded_errors(job.sources, language.syntax, job.entry, fault->errors);
    if (!had_tests && !had_unneeded) break;
    if (tries == 1) first_missed = first_error(fault->errors, job.sources[0].name).value_or("");
    fault = try_build(language, job, folder);
  }
  if (fault) {
    word_for_user(*fault, submission, first_missed);
    return {fault};
  }
  // Baekjoon runs a program from the root, and many that it has passed open "dev/stdin".
  std::error_code ignored;
  fs::create_directory(folder / "dev", ignored);
  fs::create_symlink("/dev/stdin", folder / "dev/stdin", ignored);
  // This is inside the wrapper, since a sandbox may pass on only the standard streams.
  const std::string script =
      fmt::format(R"({} ulimit -s 65536 2>/dev/null; TMPDIR=$PWD {})", language.environment,
                  job.entry.form == Form::program ? R"(OUTPUT_PATH=$PWD/answers exec "$@")"
                                                  : R"(exec "$@" 3>&1 4<&0 >/dev/null </dev/null)");
  return {std::nullopt, wrapper_.launch(script, commands.run, folder), std::move(job)};
}

std::optional<Fault> Builder::try_build(const Language& language, const BuildJob& job,
                                        const fs::path& folder) {
  const Commands commands = language.commands(job);
  for (const Source& source : job.sources) write_source(folder / source.name, source.text);
  for (const Source& source : commands.files) write_source(folder / source.name, source.text);
  if (commands.build.empty()) return std::nullopt;
  const bool shares = !commands.precompile.empty() &&
                      expected_.at({&language, job.cxx_flags}) >= solutions_that_repay_precompiling;
  if (shares) link_precompiled(language, commands.precompile, folder);
  std::optional<Fault> fault = compile(language, commands.build, folder);
  std::error_code ignored;
  if (shares) fs::remove(folder / commands.precompile.back(), ignored);
  return fault;
}

std::optional<Fault> Builder::find_tools(const Language& language, const Commands& commands) const {
  if (wrapper_.is_set()) return std::nullopt;  // The sandbox may have tools of its own.
  for (const Words& command : {commands.build, commands.run}) {
    if (command.empty() || command[0].starts_with("./") || is_on_path(command[0])) continue;
    return Fault{Verdict::compile_error,
                 fmt::format("{} is not on the PATH; to judge {}, install {}", command[0],
                             language.name, language.needs)};
  }
  return std::nullopt;
}

std::optional<Fault> Builder::compile(const Language& language, const Words& words,
                                      const fs::path& folder) const {
  const std::string script =
      fmt::format(R"({} LC_ALL=C TMPDIR=$PWD exec "$@" >&2)", language.environment);
  return Process(wrapper_.launch(script, words, folder), build_memory)
      .exchange({.timeout = build_seconds, .is_last = true})
      .fault;
}

// A link, because a sandbox may show a build nothing but its own folder. If any of this fails, the
// build is only slower.
void Builder::link_precompiled(const Language& language, const Words& words,
                               const fs::path& folder) {
  const std::lock_guard lock(precompiling_);
  fs::path& header = precompiled_[words];
  std::error_code ignored;
  if (header.empty()) {
    const fs::path home = new_folder();
    header = home / words.back();
    write_harness(language, home);
    if (compile(language, words, home)) fs::remove(header, ignored);
  }
  fs::create_hard_link(header, folder / words.back(), ignored);
}

}  // namespace ladders::comparing
