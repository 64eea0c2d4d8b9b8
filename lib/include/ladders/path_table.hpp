// Any path of a board at once, however many there are, from a table of the paths from each square.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "ladders/paths.hpp"

namespace ladders {

// It keeps its own copy of the board. Copies share the table, and any thread may read it.
class PathTable {
 public:
  // Throws InputError if the counts would take over 256 MiB.
  explicit PathTable(const BoardView& board, PathKind kind = PathKind::snake_free);

  Value count() const;
  // The path with this number in the listing, from 0. Throws InputError if there is none.
  std::vector<Move> path(const Value& number) const;
  // Every path is equally likely, and each `index` is an independent draw. Throws InputError if
  // the board has no path.
  std::vector<Move> draw(std::uint64_t seed, std::uint64_t index) const;
  // How many paths have each number of moves that any has. Throws InputError past its limit.
  std::map<std::uint64_t, Value> by_length(const Controls& controls = {}) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace ladders
