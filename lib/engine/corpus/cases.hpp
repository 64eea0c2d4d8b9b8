// A folder of test cases: 001.in holds a board, 001.out its answers, and cases.csv what each is.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/corpus/sink.hpp"

namespace ladders {

// The `work` that progress is told of once, when files are about to be made. From then on, only
// `should_stop`, which is asked between them, can end the work and leave nothing behind.
inline constexpr std::string_view filling_folder = "writing the cases";

// The set appears whole or not at all. Names are padded to the digits of `most_cases` or more, so
// that they sort. Throws InputError if the folder holds a finished set already.
std::unique_ptr<CorpusSink> make_cases_sink(const CorpusTarget& target, std::uint64_t most_cases,
                                            const Controls& controls);

struct CaseFile {
  std::string input;
  std::string output = {};  // Empty if there is none.
  // These are empty unless cases.csv gives them. Spaces separate the metrics.
  std::string format = {};
  std::string metrics = {};
  std::string tag = {};
};

// Every *.in of the folder, 9.in before 10.in. Throws InputError for a set that is half written.
std::vector<CaseFile> list_cases(const std::string& folder);

}  // namespace ladders
