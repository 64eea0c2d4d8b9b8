#include "compare/marking/work.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <regex>

namespace ladders::comparing {
namespace {

namespace fs = std::filesystem;

std::regex student_pattern(const std::string& text) {
  try {
    std::regex pattern(text);
    if (pattern.mark_count() != 0) return pattern;
  } catch (const std::regex_error& error) {
    throw InputError(
        fmt::format("--student '{}' is no regular expression: {}", text, error.what()));
  }
  throw InputError(fmt::format(
      "--student needs a group around the student's name, as in '([^_]+)_', and '{}' has none",
      text));
}

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

// A link within the class may lead only to the student's own work. None may lead to a folder, from
// which ".." would go anywhere.
void drop_borrowed(Work& work, const fs::path& folder) {
  const fs::path home = fs::canonical(folder);
  std::erase_if(work.files, [&](const WorkFile& file) {
    std::error_code broken;
    const fs::path target = fs::canonical(file.path, broken);
    const auto holds_it = [&](const fs::path& entry) {
      return lies_in(target, home / entry.filename());
    };
    return fs::is_directory(target, broken) ||
           (lies_in(target, home) &&
            std::none_of(work.entries.begin(), work.entries.end(), holds_it));
  });
}

}  // namespace

std::vector<Work> find_work(const fs::path& folder, const std::string& results_folder,
                            const std::optional<std::string>& pattern) {
  std::error_code error;
  std::vector<fs::path> paths(fs::directory_iterator(folder, error), {});
  if (error) {
    throw InputError(
        fmt::format("cannot read the folder {}: {}", folder.string(), error.message()));
  }
  std::sort(paths.begin(), paths.end());
  const std::regex prefix = pattern ? student_pattern(*pattern) : std::regex();
  std::vector<Work> all;
  std::map<std::string, std::size_t> claimed;
  for (const fs::path& path : paths) {
    if (is_clutter(path) || fs::equivalent(path, results_folder, error)) continue;
    const bool is_folder = fs::is_directory(path, error);
    const std::string whole = path.filename();
    std::string name = whole;
    std::size_t place = all.size();
    if (std::smatch match;
        pattern &&
        std::regex_search(whole, match, prefix, std::regex_constants::match_continuous) &&
        match.length(1) != 0) {
      place = claimed.emplace(match[1], place).first->second;
      if (place == all.size()) all.push_back({match[1]});
      if (match.suffix().length() != 0 && *match.suffix().first != '.') name = match.suffix();
    } else {
      all.push_back({.student = is_folder ? whole : path.stem().string(), .is_loose = !is_folder});
    }
    Work& work = all[place];
    work.entries.push_back(path);
    if (!is_folder) work.files.push_back({path, name});
    for (const std::string& file : is_folder ? files_under(path) : Words()) {
      work.files.push_back({file, name / fs::path(file).lexically_relative(path)});
    }
  }
  if (pattern && claimed.empty()) {
    throw InputError(fmt::format("no name in {} starts with a match of --student '{}'",
                                 folder.string(), *pattern));
  }
  for (Work& work : all) drop_borrowed(work, folder);
  return all;
}

FolderPlan visible_from(const WorkFile& own, const Work& work,
                        const std::vector<std::string>& shared) {
  FolderPlan plan;
  for (const std::string& path : shared) plan[fs::path(path).filename()] = path;
  for (const WorkFile& file : work.files) plan[file.name] = file.path;
  plan[own.name] = own.path;  // Two uploads may have one name.
  fs::path folder = own.path.parent_path();
  for (fs::path name = own.name; !name.empty(); folder = folder.parent_path()) {
    name = name.parent_path();
    std::error_code absent;
    if (fs::is_directory(folder / "node_modules", absent))
      plan[name / "node_modules"] = folder / "node_modules";
  }
  return plan;
}

}  // namespace ladders::comparing
