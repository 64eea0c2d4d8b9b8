#pragma once

#include <vector>

#include "generators/generator.hpp"

namespace ladders::test {

// By the fastest means, in one call.
inline std::vector<Board> boards_of(const Recipe& recipe, std::size_t count,
                                    std::uint64_t first = 0) {
  BoardBatch batch;
  make_generator(recipe)->add_boards(first, count, batch);
  return {batch.boards().begin(), batch.boards().end()};
}

// Throws if a generator wrote jumps that no board may have.
inline bool is_valid(const Board& board) {
  return Board(board.squares(), board.jumps(), board.rules()) == board;
}

}  // namespace ladders::test
