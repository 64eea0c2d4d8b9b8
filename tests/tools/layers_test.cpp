#include <gtest/gtest.h>

#include <map>
#include <set>

#include "tests/helpers/locations.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders::test {
namespace {

TEST(Layers, IncludesRunOneWay) {
  // From the bottom up. A folder may include only those on lower lines.
  const std::vector<std::vector<std::string>> lines = {
      {"lib/include"},  {"lib/support"},
      {"lib/board"},    {"lib/solvers"},
      {"lib/analysis"}, {"generators", "lib/formats"},
      {"lib/engine"},   {"lib/run", "lib/compare", "lib/search"},
      {"lib/reports"},  {"lib/api"}};
  std::map<std::string, std::set<std::string>> allowed;
  std::set<std::string> lower;
  for (const auto& line : lines) {
    for (const std::string& folder : line) allowed[folder] = lower;
    for (const std::string& folder : line) lower.insert(std::filesystem::path(folder).filename());
  }
  constexpr std::string_view directive = "#include \"";
  int includes = 0;
  for (const auto& [folder, below] : allowed) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_root() / folder)) {
      if (!file.is_regular_file()) continue;
      for (const std::string& line : lines_of(read_file(file.path()))) {
        if (!line.starts_with(directive) || line.find('/') == std::string::npos) continue;
        const std::string used = line.substr(directive.size(), line.find('/') - directive.size());
        EXPECT_TRUE(used == "ladders" || folder.ends_with(used) || below.contains(used))
            << file.path() << ": " << line;
        ++includes;
      }
    }
  }
  EXPECT_GT(includes, 100);
}

TEST(Layers, TheStagesOfTheReaderIncludeOneWay) {
  // From the bottom up. The files of lib/formats itself stand on them all.
  const std::vector<std::string> stages = {"input",   "syntax",  "meaning", "code",
                                           "writing", "layouts", "drawing"};
  constexpr std::string_view directive = "#include \"formats/";
  std::set<std::string> allowed;
  for (const std::string& stage : stages) {
    allowed.insert(stage);
    for (const auto& file :
         std::filesystem::directory_iterator(source_root() / "lib/formats" / stage)) {
      for (const std::string& line : lines_of(read_file(file.path()))) {
        if (!line.starts_with(directive)) continue;
        const std::string path = line.substr(directive.size());
        EXPECT_TRUE(allowed.contains(path.substr(0, path.find('/'))))
            << file.path() << ": " << line;
      }
    }
  }
}

TEST(Layers, ThePythonBindingsIncludeOnlyPublicHeaders) {
  constexpr std::string_view directive = "#include ";
  int public_includes = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_root() / "python/bindings")) {
    for (const std::string& line : lines_of(read_file(file.path()))) {
      if (!line.starts_with(directive)) continue;
      const std::string header = line.substr(directive.size());
      const bool is_public = header.starts_with("\"ladders/");
      const bool is_standard = header.starts_with("<sys/") ||
                               (header.starts_with('<') && header.find('/') == std::string::npos);
      EXPECT_TRUE(is_public || is_standard || header.starts_with("<nanobind/") ||
                  header.starts_with("\"python/bindings/"))
          << file.path() << ": " << line;
      public_includes += is_public ? 1 : 0;
    }
  }
  EXPECT_GT(public_includes, 5);
}

}  // namespace
}  // namespace ladders::test
