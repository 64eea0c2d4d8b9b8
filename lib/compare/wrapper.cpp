#include "compare/wrapper.hpp"

#include <filesystem>

#include "board/words.hpp"

namespace ladders::comparing {

Wrapper::Wrapper(const std::string& command)
    : is_set_(!trimmed(command).empty()),
      script_(trimmed(command)),
      home_(std::filesystem::current_path()) {
  const std::filesystem::path program = script_.substr(0, script_.find_first_of(" \t"));
  std::error_code ignored;
  if (program.is_relative() && program.has_parent_path() && exists(program, ignored)) {
    script_ = "\"$0\"/" + script_;
  }
  script_ += " \"$@\"";
}

Launch Wrapper::launch(const std::string& script, const std::vector<std::string>& words,
                       const std::string& directory) const {
  Launch launch = {script, {"sh"}, directory};
  if (is_set_) launch = {script_, {home_, "sh", "-c", script, "sh"}, directory};
  launch.arguments.insert(launch.arguments.end(), words.begin(), words.end());
  return launch;
}

}  // namespace ladders::comparing
