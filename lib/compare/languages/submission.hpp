// A user's source file, and the solvers in it.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "compare/languages/languages.hpp"
#include "compare/processes/process.hpp"

namespace ladders::comparing {

// Files by their names in a folder that is yet to be made, each with its path.
using FolderPlan = std::map<std::filesystem::path, std::filesystem::path>;

struct Submission {
  std::string name;  // The path, and the entry if the file has several.
  std::string path;
  const Language* language;
  Entry entry;
  Words cxx_flags = {};
  // A student's work is built from a copy of what it may see, in which this file has `own_name`.
  FolderPlan visible = {};
  std::filesystem::path own_name = {};

  // Its name in the build folder, which no sibling's can be and no tool can misread.
  std::string build_name() const { return "ladders_submission" + language->extensions[0]; }
  // Its text and those of the siblings that it names, adapted. `own` is the absolute path of the
  // file or its copy. Throws InputError.
  std::vector<Source> sources(const std::filesystem::path& own) const;
  // Reads a harness's exit status, and puts the user's path for the build name.
  void explain(Fault& fault) const;
};

// In UTF-8 with no BOM, however it was saved. Throws InputError.
std::string read_source(const std::string& path);
// Empty if it cannot be read; building it says why.
std::string text_if_any(const std::string& path);

// One for each solver to judge: any that `entry` names, if it is given; else Solution; else
// all. If the file shows none, it is one whose entry has no line. `judge` is a problem's name, or
// empty for LeetCode, where ladders_solve wins over the function. A judge's function counts where
// there is no program around it. Throws InputError for no such file or language.
std::vector<Submission> submissions_in(const std::string& path, std::string_view judge,
                                       const std::string& entry);

// A hidden file, or a folder that some tool made.
bool is_clutter(const std::filesystem::path& path);
// Sorted, at any depth, with no clutter. Throws InputError.
std::vector<std::string> files_under(const std::string& folder);

struct FolderContents {
  std::vector<std::string> sources;
  std::vector<std::string> others;
};

// Throws InputError if there is no source.
FolderContents find_solutions(const std::string& folder);

}  // namespace ladders::comparing
