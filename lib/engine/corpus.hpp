// From the cells of a recipe to a written corpus, the same at any thread count.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/cell.hpp"
#include "engine/corpus_sink.hpp"
#include "engine/filter.hpp"
#include "engine/solving.hpp"

namespace ladders {

struct CorpusPlan {
  SolvePlan answers;  // What is written beside each board; it may have no metrics.
  unsigned threads = 1;
  // Told, after each block, of the boards looked at so far and the share of the work done.
  std::function<void(std::uint64_t boards, double share)> progress = [](std::uint64_t, double) {};
};

// Every board of each cell in turn.
void write_corpus(const std::vector<Cell>& cells, const CorpusPlan& plan, CorpusSink& sink);

struct Sieve {
  Filter filter;
  std::uint64_t wanted;     // Boards to keep.
  std::uint64_t max_tries;  // Rejections in a row that end the search.
};

struct Sifted {
  std::uint64_t kept = 0;
  std::uint64_t tried = 0;
  bool gave_up = false;
};

// The cell's first boards that pass, each labelled with its index. `written` boards precede them.
Sifted write_sifted(const Cell& cell, const Sieve& sieve, std::uint64_t written,
                    const CorpusPlan& plan, CorpusSink& sink);

}  // namespace ladders
