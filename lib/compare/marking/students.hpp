// Whose work a folder of submissions holds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compare/languages/submission.hpp"

namespace ladders::comparing {

struct Student {
  std::string name;
  std::vector<Submission> solutions = {};  // The best of them counts.
  // If there are none: "missing" or "unsupported", and why.
  std::string verdict = {};
  std::string message = {};
};

struct Class {
  std::vector<Student> students;     // By name.
  std::vector<std::string> ignored;  // Loose files that are nobody's solution.
};

// Each folder or loose file in `folder`, but for `results_folder`, is one student's. Those whose
// names start with a match of `pattern`, and share its first group, are one student's together.
// `judge` and `entry` are as for submissions_in(). Throws InputError, as it does if nobody has a
// solution.
Class find_students(const std::string& folder, const std::string& results_folder,
                    const std::optional<std::string>& pattern, std::string_view judge,
                    const std::string& entry);

}  // namespace ladders::comparing
