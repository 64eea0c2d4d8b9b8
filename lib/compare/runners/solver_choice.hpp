// From the names of solvers to their runners.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compare/marking/students.hpp"
#include "compare/options.hpp"
#include "compare/results/results.hpp"

namespace ladders::comparing {

// With no variant, solution, student or command, every variant of the metric takes part.
struct SolverChoice {
  std::vector<std::string> variants = {};
  std::vector<std::string> solutions = {};  // Source files.
  std::vector<Student> students = {};
  std::vector<std::string> commands = {};
  std::string format = "matrix";  // What programs read. A judge's makes the solutions programs too.
  Rules rules = {};               // What they are taken to play by, if the format cannot say.
  std::string entry = {};
  std::vector<std::string> cxx_flags = {};  // Each gives a variant of every C++ file.
  std::optional<std::string> wrapper = {};
  std::optional<std::string> baseline = {};

  // The format, if it is a judge's; else empty.
  std::string_view judge() const;
  // False for a variant that takes part by default.
  bool names(const SolverResult& solver) const;
};

// The baseline comes first, unless there is no timing. Throws InputError or SystemError.
Runners make_runners(const SolverChoice& choice, const Options& options);

}  // namespace ladders::comparing
