// The boards of `compare`: files, a recipe's cells, or else the standard set.
#pragma once

#include "compare/comparison.hpp"
#include "tools/command.hpp"

namespace ladders::cli {

struct ChosenBoards {
  comparing::Corpora corpora;
  Rules rules;  // Those that the command line gives to every board; else the defaults.
};

// Files are read at once, so that a bad one is refused before any solver runs.
ChosenBoards choose_boards(const Arguments& arguments);

}  // namespace ladders::cli
