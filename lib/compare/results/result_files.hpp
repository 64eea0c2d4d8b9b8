// The files of a comparison, as docs/compare.md describes them.
#pragma once

#include <filesystem>

#include "compare/options.hpp"
#include "compare/results/results.hpp"

namespace ladders::comparing {

// Makes the folder. Throws InputError if it is a file, holds a run, or holds a file of someone
// else's that would be overwritten; or else SystemError.
void prepare_result_folder(const std::filesystem::path& folder, const Options& options,
                           bool is_sweep);

bool holds_comparison(const std::filesystem::path& folder);

void write_result_files(const std::filesystem::path& folder, const Results& results);

}  // namespace ladders::comparing
