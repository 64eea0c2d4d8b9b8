// Every path of a board in turn, in order of rolls. Memory does not grow with their number, and no
// dead end is ever walked.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ladders/board.hpp"
#include "ladders/paths.hpp"

namespace ladders {

class PathWalker {
 public:
  // The board must outlive the walker.
  PathWalker(const BoardView& board, PathKind kind);

  // Steps to the next path, the first on the first call. False when there are no more.
  bool next();

  std::span<const Move> path() const { return {moves_.data(), length_}; }
  // How many of its first moves the path before had too.
  std::size_t shared_moves() const { return shared_; }

 private:
  Move move(Square from, Roll roll) const;
  bool keeps_course(const Move& move) const;
  // Adds the lowest roll above `after` that can still finish, if there is one.
  bool extend(Square from, Roll after);

  BoardView board_;
  PathKind kind_;
  std::vector<Square> destinations_;
  std::vector<Roll> roll_after_;          // The next roll that exists; 0 after the highest.
  std::vector<std::int32_t> moves_left_;  // Negative where no path goes on; else exact if shortest.
  std::vector<Move> moves_;
  std::size_t length_ = 0;
  std::size_t shared_ = 0;
  bool started_ = false;
};

}  // namespace ladders
