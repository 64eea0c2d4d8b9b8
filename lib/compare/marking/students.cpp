#include "compare/marking/students.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <utility>

#include "support/words.hpp"

namespace ladders::comparing {
namespace {

namespace fs = std::filesystem;

// Source in another language, an archive, or "a.py.txt".
bool is_unsupported(const fs::path& file) {
  static const Words extensions = split(
      ".c .cs .go .rs .rb .kt .ts .swift .scala .php .dart .hs .ml .fs .clj .ex .erl .rkt .lisp "
      ".lua "
      ".pl .r .jl .m .pas .f90 .zig .nim .d .vb .ipynb .zip .tar .tgz .gz .rar .7z .jar",
      ' ');
  return (extension_of(file) == ".txt" && language_of(file.stem()) != nullptr) ||
         std::find(extensions.begin(), extensions.end(), extension_of(file)) != extensions.end();
}

bool is_source(const fs::path& file) {
  std::error_code ignored;
  return language_of(file, true) != nullptr && fs::is_regular_file(file, ignored);
}

// "test_bfs.py", "SolutionTest.java" and "bfs.spec.js", but not "latest.py" or "contest.cpp".
bool is_test(const fs::path& file) {
  const std::string stem = file.stem();
  const auto ends_with = [&](const char* end) { return stem.ends_with(end); };
  const auto ends = {"Test", "Tests", "_test", "_tests", ".test", ".spec"};
  const std::string lower = lower_case(stem);
  return lower == "test" || lower == "tests" || lower.starts_with("test_") ||
         std::any_of(ends.begin(), ends.end(), ends_with);
}

enum class Content : std::uint8_t {
  other,    // A helper, or a test of somebody's solution.
  attempt,  // It is blank, or its code names the game.
  broken,   // It cannot be read, or is too broken for its snakesAndLadders to be found.
};

// Of a file in which no solution was found.
Content content_of(const fs::path& file) {
  const Language* language = language_of(file);
  if (language == nullptr || !is_source(file) || is_test(file) ||
      file.filename() == "__init__.py") {
    return Content::other;
  }
  std::string text;
  try {
    text = read_source(file);
  } catch (const InputError&) {
    return Content::broken;
  }
  const Tokens tokens = tokens_of(text, language->syntax);
  bool names_game = tokens.empty();
  bool calls_it = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string word = lower_case(tokens[at].text);
    names_game = names_game || word == "solution" || word.starts_with("snakes");
    if (tokens[at] != function_name(Form::function)) continue;
    const std::string_view before = text_at(tokens, at - 1);
    if (before == "def" || before == "int" || before == "function") return Content::broken;
    calls_it = true;
  }
  return names_game && !calls_it ? Content::attempt : Content::other;
}

std::vector<Submission> solutions_among(const Words& files, Form form, const std::string& entry) {
  std::vector<Submission> found;
  for (const std::string& file : files) {
    if (!is_source(file)) continue;
    std::vector<Submission> own = submissions_in(file, form, entry);
    if (own.empty()) own = submissions_in(file, form, "");
    for (Submission& one : own) {
      if (one.entry.line != 0) found.push_back(std::move(one));
    }
  }
  // Its compiler will say what is wrong.
  for (const std::string& file : files) {
    if (found.empty() && content_of(file) == Content::broken)
      found = submissions_in(file, form, "");
  }
  const auto is_a_test = [](const Submission& one) { return is_test(one.path); };
  if (!std::all_of(found.begin(), found.end(), is_a_test)) std::erase_if(found, is_a_test);
  return found;
}

Student student_of(const fs::path& path, const Words& files, Form form, const std::string& entry) {
  Student student = {path.filename(), solutions_among(files, form, entry)};
  if (!student.solutions.empty()) return student;
  const auto other = std::find_if(files.begin(), files.end(), is_unsupported);
  if (other != files.end()) {
    student.verdict = "unsupported";
    student.message = fs::path(*other).filename().string() +
                      " is not a source file in C++, Java, Python or JavaScript";
  } else {
    student.verdict = "missing";
    student.message = form == Form::program ? "no file is a program that reads standard input"
                                            : "no file defines snakesAndLadders";
  }
  return student;
}

}  // namespace

Class find_students(const std::string& folder, const std::string& results_folder, Form form,
                    const std::string& entry) {
  std::error_code error;
  std::vector<fs::path> paths(fs::directory_iterator(folder, error), {});
  if (error) {
    throw InputError(fmt::format("cannot read the folder {}: {}", folder, error.message()));
  }
  std::erase_if(paths, [&](const fs::path& path) {
    return is_clutter(path) || fs::equivalent(path, results_folder, error);
  });
  std::sort(paths.begin(), paths.end());
  Class found;
  std::multimap<std::string, Student> by_name;
  for (const fs::path& path : paths) {
    if (fs::is_directory(path, error)) {
      by_name.emplace(path.filename(), student_of(path, files_under(path), form, entry));
      continue;
    }
    Student student = student_of(path, {path}, form, entry);
    if (student.verdict != "missing" || content_of(path) == Content::attempt) {
      by_name.emplace(path.stem(), std::move(student));
    } else {
      found.ignored.push_back(path);
    }
  }
  for (auto& [name, student] : by_name) {
    if (by_name.count(name) == 1) student.name = name;
    found.students.push_back(std::move(student));
  }
  const auto has_none = [](const Student& student) { return student.solutions.empty(); };
  if (std::all_of(found.students.begin(), found.students.end(), has_none)) {
    throw InputError(fmt::format("no folder or file in {} holds a solution{}", folder,
                                 form == Form::program ? "" : "; for programs, add --send"));
  }
  return found;
}

}  // namespace ladders::comparing
