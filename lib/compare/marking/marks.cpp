#include "compare/marking/marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <string>
#include <utility>

#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

// Safe as a file's name and in a link, and unlike any other even where case is ignored.
std::string page_for(const std::string& student, std::set<std::string>& used_names) {
  std::string stem = excerpt(student, 50);
  for (char& c : stem) {
    const auto byte = static_cast<unsigned char>(c);
    if (std::isalnum(byte) == 0 && byte < 0x80 && c != '-' && c != '.') c = '_';
  }
  const std::string folded = lower_case(stem);
  std::string suffix;
  for (int copy = 2; !used_names.insert(folded + suffix).second; ++copy)
    suffix = fmt::format("-{}", copy);
  return fmt::format("students/{}{}.html", stem, suffix);
}

Mark mark_of(const SolverResult& result) {
  Mark mark = {.verdict = std::string(verdict_name(result.verdict)),
               .groups = result.groups.size(),
               .solver = result.solver,
               .message = result.message};
  for (const GroupResult& group : result.groups) {
    if (group.verdict == Verdict::ok) {
      ++mark.groups_passed;
    } else {
      mark.failed_groups += (mark.failed_groups.empty() ? "" : " ") + group.name;
    }
  }
  return mark;
}

}  // namespace

std::vector<std::string> pages_of(const std::vector<Student>& students) {
  std::set<std::string> used_names;
  std::vector<std::string> pages;
  pages.reserve(students.size());
  for (const Student& student : students) pages.push_back(page_for(student.name, used_names));
  return pages;
}

std::vector<Mark> marks_of(const std::vector<Student>& students, const Results& results) {
  std::vector<Mark> marks;
  const std::vector<std::string> pages = pages_of(students);
  std::size_t solver = 0;
  for (const Student& student : students) {
    Mark best = {.verdict = student.verdict, .message = student.message};
    for (std::size_t i = 0; i < student.solutions.size(); ++i) {
      Mark mark = mark_of(results.total_of(solver++));
      if (i == 0 || mark.groups_passed > best.groups_passed) best = std::move(mark);
    }
    best.student = student.name;
    best.page = pages[marks.size()];
    marks.push_back(std::move(best));
  }
  return marks;
}

}  // namespace ladders::comparing
