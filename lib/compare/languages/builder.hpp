// Builds solutions, each in a temporary folder of its own. The folders go with it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "compare/languages/submission.hpp"
#include "compare/processes/wrapper.hpp"

namespace ladders::comparing {

struct Build {
  std::optional<Fault> fault;  // A compile_error.
  Launch launch = {};          // With the descriptors that harness/README.md describes.
  BuildJob job = {};           // As it was when it built.
};

// Of --cxxflags or CXX, with their paths made absolute. Throws InputError, naming `source`.
Words compiler_words(const std::string& text, std::string_view source);

class Builder {
 public:
  // Throws InputError for a bad CXX.
  Builder(Wrapper wrapper, std::uint64_t memory_limit);
  ~Builder();

  // Told of each solution before any is built, to know whether a precompiled header will pay.
  void expect(const Submission& submission) {
    if (submission.entry.form == Form::function)
      ++expected_[{submission.language, submission.cxx_flags}];
  }

  const Wrapper& wrapper() const { return wrapper_; }
  // Any thread may call these. They throw SystemError.
  std::filesystem::path new_folder();
  Build build(const Submission& submission);
  // The same under AddressSanitizer, from the text that `plain` found to compile.
  Build sanitize(const Submission& submission, const Build& plain);

 private:
  std::filesystem::path copy_visible(const Submission& submission);
  Build build_job(const Submission& submission, BuildJob job);
  std::optional<Fault> find_tools(const Language& language, const Commands& commands) const;
  std::optional<Fault> compile(const Language& language, const Words& words,
                               const std::filesystem::path& folder) const;
  std::optional<Fault> try_build(const Language& language, const BuildJob& job,
                                 const std::filesystem::path& folder);
  void link_precompiled(const Language& language, const Words& words,
                        const std::filesystem::path& folder);

  Wrapper wrapper_;
  Words cxx_;
  std::uint64_t memory_limit_;
  std::mutex making_folder_;
  std::filesystem::path root_;  // Made when it is first needed.
  std::map<std::pair<const Language*, Words>, std::size_t> expected_;
  std::mutex precompiling_;
  std::map<Words, std::filesystem::path> precompiled_;  // By its command.
};

}  // namespace ladders::comparing
