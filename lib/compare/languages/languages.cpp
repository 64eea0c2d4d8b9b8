#include "compare/languages/languages.hpp"

#include <algorithm>

#include "support/words.hpp"

namespace ladders::comparing {

std::span<const Language> languages() {
  static const Language table[] = {cpp_language(), java_language(), python_language(),
                                   javascript_language()};
  return table;
}

std::string_view Entry::name() const {
  if (!other_name.empty()) return other_name;
  if (form == Form::function) return signature->name;
  return form == Form::batch ? "ladders_solve" : "main";
}

std::string member_name(std::string_view owner, std::string_view name) {
  return std::string(owner).append(owner.empty() ? "" : ".").append(name);
}

std::string extension_of(const std::filesystem::path& file) {
  return lower_case(file.extension().string());
}

const Language* language_of(const std::filesystem::path& file, bool may_be_header) {
  const auto holds = [extension = extension_of(file)](const Words& known) {
    return std::find(known.begin(), known.end(), extension) != known.end();
  };
  for (const Language& language : languages()) {
    if (holds(language.extensions) || (may_be_header && holds(language.header_extensions))) {
      return &language;
    }
  }
  return nullptr;
}

void add_path_parts(std::string_view path, std::set<std::string>& names) {
  for (const std::string& part : split(path, '/')) {
    names.insert({part, std::filesystem::path(part).stem().string()});
  }
}

}  // namespace ladders::comparing
