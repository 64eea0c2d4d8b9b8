// From a recipe's cells, or from files, to a written corpus: the same at any thread count.
// The caller finishes the sink.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/cell.hpp"
#include "engine/corpus/sink.hpp"
#include "engine/corpus/streaming.hpp"
#include "engine/filter.hpp"

namespace ladders {

// Every board of each cell in turn.
void write_corpus(const std::vector<Cell>& cells, const StreamPlan& plan, CorpusSink& sink);

// Every board of the source, with a note of what the format loses. One that it cannot hold is an
// InputError, or with `keep_going` is left out.
StreamCounts copy_boards(BoardSource& source, const StreamPlan& plan, CorpusSink& sink,
                         bool keep_going = false);

inline constexpr std::uint64_t default_max_tries = 10'000'000;

struct Sieve {
  Filter filter;
  std::uint64_t max_tries;  // Rejections in a row that end a cell's search.
  bool insists_on_count;    // Whether a family with too few boards that pass deserves a note.
  bool is_unique = false;   // A board that was kept before, in any cell, is rejected.
};

// For each cell, its first `count` boards that pass, each labelled with its index. The sink gets
// them in order. If any cell ran out of tries, this finishes the sink with the boards that were
// kept, and throws InputError.
void write_sifted(const std::vector<Cell>& cells, const Sieve& sieve, const StreamPlan& plan,
                  CorpusSink& sink);

}  // namespace ladders
