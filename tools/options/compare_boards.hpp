// The boards of `compare`: files, a recipe's cells, or else the standard set.
#pragma once

#include <optional>

#include "compare/comparison.hpp"
#include "tools/options/input_options.hpp"

namespace ladders::cli {

struct ChosenBoards {
  std::optional<comparing::Corpora> corpora;  // None for the standard set.
  Rules rules;  // Those that the command line gives to every board; else the defaults.
  BadBoards bad = {};
  std::uint64_t boards_in_files = 0;
};

// Files are read at once, so that a bad one is refused before any solver runs.
ChosenBoards choose_boards(Arguments arguments);
// A judge's set has boards for each form of its problem that one of the runners solves.
comparing::Corpora standard_corpora(const comparing::Runners& runners,
                                    const comparing::Options& options);

}  // namespace ladders::cli
