// Which files of a class's folder are whose.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "compare/languages/submission.hpp"

namespace ladders::comparing {

struct WorkFile {
  std::filesystem::path path;
  std::filesystem::path name;  // Within the class's folder, less what a platform put before it.
};

struct Work {
  std::string student;
  std::vector<std::filesystem::path> entries = {};  // Of the class's folder.
  std::vector<WorkFile> files = {};                 // With no link to anyone else's.
  bool is_loose = false;  // One file that no pattern claims, and so perhaps nobody's.
};

// See find_students(). Throws InputError.
std::vector<Work> find_work(const std::filesystem::path& folder, const std::string& results_folder,
                            const std::optional<std::string>& pattern);

// All that a solution in this file of the work may read: the work, and the files that all share.
FolderPlan visible_from(const WorkFile& own, const Work& work,
                        const std::vector<std::string>& shared);

}  // namespace ladders::comparing
