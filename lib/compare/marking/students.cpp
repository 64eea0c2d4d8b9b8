#include "compare/marking/students.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <utility>

#include "compare/marking/work.hpp"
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
  broken,   // It cannot be read, or is too broken for its function to be found.
};

// Of a file in which no solution was found.
Content content_of(const WorkFile& own) {
  const fs::path& file = own.path;
  const Language* language = language_of(file);
  if (language == nullptr || !is_source(file) || is_test(own.name) ||
      own.name.filename() == "__init__.py") {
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
    const auto is_its_name = [&](const Signature& one) { return tokens[at] == one.name; };
    if (std::none_of(signatures().begin(), signatures().end(), is_its_name)) continue;
    const std::string_view before = text_at(tokens, at - 1);
    if (before == "def" || before == "int" || before == "function") return Content::broken;
    calls_it = true;
  }
  return names_game && !calls_it ? Content::attempt : Content::other;
}

std::vector<Submission> solutions_in(const Work& work, std::string_view judge,
                                     const std::string& entry) {
  std::vector<Submission> found;
  const auto keep = [&](Submission one, const WorkFile& file) {
    one.own_name = file.name;
    found.push_back(std::move(one));
  };
  for (const WorkFile& file : work.files) {
    if (!is_source(file.path)) continue;
    std::vector<Submission> own = submissions_in(file.path, judge, entry);
    if (own.empty()) own = submissions_in(file.path, judge, "");
    for (Submission& one : own) {
      if (one.entry.line != 0) keep(std::move(one), file);
    }
  }
  // Its compiler will say what is wrong.
  for (const WorkFile& file : work.files) {
    if (found.empty() && content_of(file) == Content::broken)
      keep(submissions_in(file.path, judge, "").front(), file);
  }
  const auto is_a_test = [](const Submission& one) { return is_test(one.own_name); };
  if (!std::all_of(found.begin(), found.end(), is_a_test)) std::erase_if(found, is_a_test);
  return found;
}

// A copy hides the others' work from every path but one that starts at the root.
const WorkFile* file_that_borrows(const Work& work, const std::vector<Work>& all,
                                  const std::string& folder) {
  const std::string home = fs::canonical(folder) / "";
  for (const WorkFile& file : work.files) {
    const std::string text = is_source(file.path) ? text_if_any(file.path) : "";
    if (text.find(home) == std::string::npos) continue;
    for (const Work& other : all) {
      const auto is_named = [&](const fs::path& entry) {
        const std::string path = home + entry.filename().string();
        return text.find(path + '/') != text.npos || text.find(path + '"') != text.npos ||
               text.find(path + '\'') != text.npos;
      };
      if (&other != &work && std::any_of(other.entries.begin(), other.entries.end(), is_named))
        return &file;
    }
  }
  return nullptr;
}

Student student_of(const Work& work, std::string_view judge, const std::string& entry) {
  Student student = {work.student, solutions_in(work, judge, entry)};
  if (!student.solutions.empty()) return student;
  const auto other = std::find_if(work.files.begin(), work.files.end(),
                                  [](const WorkFile& file) { return is_unsupported(file.path); });
  if (other != work.files.end()) {
    student.verdict = "unsupported";
    student.message = other->name.filename().string() +
                      " is not a source file in C++, Java, Python or JavaScript";
  } else {
    student.verdict = "missing";
    student.message =
        !judge.empty()
            ? "no file is a program that reads standard input, or defines the judge's function"
            : "no file defines snakesAndLadders";
  }
  return student;
}

}  // namespace

Class find_students(const std::string& folder, const std::string& results_folder,
                    const std::optional<std::string>& pattern, std::string_view judge,
                    const std::string& entry) {
  Class found;
  std::vector<Work> works;
  std::multimap<std::string, std::pair<Student, std::size_t>>
      by_name;  // With its place in `works`.
  for (Work& work : find_work(folder, results_folder, pattern)) {
    Student student = student_of(work, judge, entry);
    if (work.is_loose && !work.files.empty() && student.verdict == "missing" &&
        content_of(work.files[0]) != Content::attempt) {
      found.ignored.push_back(work.entries[0]);
      continue;
    }
    by_name.emplace(work.student, std::pair(std::move(student), works.size()));
    works.push_back(std::move(work));
  }
  for (auto& [name, known] : by_name) {
    Student& student = found.students.emplace_back(std::move(known.first));
    const Work& work = works[known.second];
    if (by_name.count(name) > 1) student.name = work.entries[0].filename();
    if (const WorkFile* file = file_that_borrows(work, works, folder)) {
      student = {
          student.name, {}, "compile_error", file->path.string() + " names another student's work"};
    }
    for (Submission& one : student.solutions)
      one.visible = visible_from({one.path, one.own_name}, work, found.ignored);
  }
  const auto has_none = [](const Student& student) { return student.solutions.empty(); };
  if (std::all_of(found.students.begin(), found.students.end(), has_none)) {
    throw InputError(fmt::format("no folder or file in {} holds a solution{}", folder,
                                 !judge.empty() ? "" : "; for programs, add --send"));
  }
  return found;
}

}  // namespace ladders::comparing
