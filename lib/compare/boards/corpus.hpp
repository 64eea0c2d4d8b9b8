// The boards of one cell of a comparison, in memory.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "board/batch.hpp"
#include "engine/cell.hpp"

namespace ladders::comparing {

// A run of a corpus's boards that have one origin.
struct Part {
  std::string tag = {};    // For boards with none of their own.
  std::string group = {};  // For marking those with no tag.
  std::string file = {};   // If it is a case's own.
  // A command that gives the board at this place in the part. Empty if none does.
  std::function<std::string(std::uint64_t place)> source = {};
  std::uint64_t first_place = 0;  // In the corpus, counting bad boards too.
};

Part recipe_part(const Recipe& recipe, std::uint64_t first_index);

// "the standard set", with its seed unless that is 0.
std::string name_with_seed(const std::string& name, std::uint64_t seed);

struct Corpus {
  std::size_t cell = 0;
  std::string name = {};
  BoardBatch batch = {};
  // The boards from here on are for library solvers alone.
  std::size_t library_only_from = SIZE_MAX;
  // Of the others, those from here on are timed.
  std::size_t timed_from = 0;

  std::vector<Part> parts = {};
  std::uint64_t first_number = 0;
  std::uint64_t jumps = 0;

  // The boards that are added next belong to it.
  void start_part(Part part);
  // Adds all of the source's boards. Throws InputError if they are too many to hold.
  void add(BoardSource& source);

  const Part& part_of(std::size_t row) const;
  const std::string& tag_of(std::size_t row) const;
  const std::string& group_of(std::size_t row) const;
  // Where the board is: a file, a command that gives it, or else its JSONL.
  std::string source_of(std::size_t row) const;
};

// Each cell's boards are made when its turn comes, and dropped afterwards.
using Corpora = std::vector<std::function<Corpus()>>;

inline constexpr std::uint64_t default_board_count = 2000;

// One for each cell that has boards. `may_lower_counts` lets large boards come in fewer numbers.
// Throws InputError if one is too large to hold.
Corpora corpora_of(const std::vector<Cell>& cells, bool may_lower_counts);
// The rules that all the cells share; else the defaults.
Rules common_rules(const std::vector<Cell>& cells);

}  // namespace ladders::comparing
