#include <gtest/gtest.h>

#include <map>
#include <set>

#include "tests/support/locations.hpp"
#include "tests/support/workspace.hpp"

namespace ladders::test {
namespace {

TEST(Layers, IncludesRunOneWay) {
  using Folders = std::set<std::string>;
  const Folders below_engine = {"board", "solvers", "analysis", "formats"};
  Folders below_run = below_engine;
  below_run.insert("engine");
  Folders below_top = below_run;
  below_top.insert("run");
  const std::map<std::string, Folders> allowed = {{"lib/include", {}},
                                                  {"lib/board", {}},
                                                  {"lib/solvers", {"board"}},
                                                  {"lib/analysis", {"board", "solvers"}},
                                                  {"lib/formats", {"board"}},
                                                  {"lib/engine", below_engine},
                                                  {"lib/run", below_run},
                                                  {"lib/reports", below_top},
                                                  {"lib/compare", below_top},
                                                  {"lib/search", below_top},
                                                  {"generators", {"board", "solvers", "analysis"}}};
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

}  // namespace
}  // namespace ladders::test
