// What the end-to-end tests of runs share.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "tests/helpers/workspace.hpp"

namespace ladders::test {

using ::testing::HasSubstr;
using ::testing::Not;

class Runs : public ::testing::Test, protected Workspace {
 protected:
  // Every file that must not depend on how the work was done.
  void expect_same_results(const std::string& expected, const std::string& actual) const {
    EXPECT_EQ(read(expected + "/summary.csv"), read(actual + "/summary.csv")) << actual;
    expect_same_but_for_summary(expected, actual);
  }

  void expect_same_but_for_summary(const std::string& expected, const std::string& actual) const {
    for (const std::string name :
         {"/boards.csv", "/boards.csv.zst", "/histogram.csv", "/shares.csv", "/extremes.jsonl"}) {
      if (name == "/shares.csv" && !has(expected + name)) continue;  // From the first release.
      ASSERT_EQ(has(expected + name), has(actual + name)) << actual << name;
      if (!has(expected + name)) continue;
      EXPECT_TRUE(read(expected + name) == read(actual + name)) << actual << name << " differs";
    }
    EXPECT_EQ(manifest(actual, "state"), "\"finished\"");
    EXPECT_EQ(manifest(actual, "audited"), manifest(expected, "audited"));
  }

  // The JSON of a key of run.json that takes one line.
  std::string manifest(const std::string& directory, const std::string& key) const {
    const std::string text = read(directory + "/run.json");
    const std::string start = "\n  \"" + key + "\": ";
    const std::string rest = text.substr(text.find(start)).substr(start.size());
    return rest.substr(0, rest.find(",\n"));
  }

  // The message of a command that must end with this status.
  std::string failure_of(const std::string& script, int status = 2) const {
    const Outcome outcome = run(script);
    EXPECT_EQ(outcome.status, status) << script << '\n' << outcome.err;
    return outcome.err;
  }

  void flip_a_bit(const std::string& name, std::size_t offset) const {
    std::string bytes = read(name);
    bytes.at(offset) ^= 1;
    write(name, bytes);
  }

  // A shell function: `await COMMAND...` repeats it until it succeeds, for two minutes at most.
  static std::string with_await(const std::string& script) {
    return "await() { for _ in $(seq 2400); do \"$@\" && return; sleep 0.05; done; return 1; }\n" +
           script;
  }
};

}  // namespace ladders::test
