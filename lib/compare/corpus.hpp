// The boards of one cell of a comparison, in memory.
#pragma once

#include <cstdint>
#include <string>

#include "board/batch.hpp"

namespace ladders::comparing {

struct Corpus {
  std::size_t cell = 0;
  std::string name = {};
  BoardBatch batch = {};
  // The boards from here on are for library solvers alone.
  std::size_t library_only_from = SIZE_MAX;
  // Of the others, those from here on are timed.
  std::size_t timed_from = 0;

  // Adds all of the source's boards. Throws InputError if they are too many to hold.
  void add(BoardSource& source);
};

// Throws InputError if a corpus cannot hold so many.
void check_corpus_size(double boards, double jumps);

}  // namespace ladders::comparing
