// The references and the path listing against a game played roll by roll, with no shared code.
#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "board/path_text.hpp"
#include "ladders/paths.hpp"
#include "ladders/solver.hpp"
#include "solvers/references/reference.hpp"
#include "tests/helpers/properties.hpp"
#include "tests/helpers/workspace.hpp"

namespace ladders {
namespace {

class BruteForce {
 public:
  explicit BruteForce(const Board& board)
      : board_(board), last_(static_cast<int>(board.squares())) {
    for (Roll roll = 1; roll <= board.rules().die.highest(); ++roll) {
      if (board.rules().die.probability(roll) > 0) rolls_.push_back(static_cast<int>(roll));
    }
  }

  // Each in order of rolls.
  std::vector<std::string> paths() const {
    std::vector<std::string> found;
    play(static_cast<int>(board_.rules().start), last_, /*snakes=*/false, "", found);
    return found;
  }
  std::vector<std::string> games_within(int moves) const {
    std::vector<std::string> found;
    play(static_cast<int>(board_.rules().start), moves, /*snakes=*/true, "", found);
    return found;
  }

  int min_moves() const {
    std::set<int> squares = {static_cast<int>(board_.rules().start)};
    for (int moves = 0; moves <= last_; ++moves) {
      if (squares.contains(last_)) return moves;
      for (const int square : std::set<int>(squares)) {
        for (const int roll : rolls_) {
          if (lands_on(square, roll) != 0) squares.insert(jump_from(lands_on(square, roll)));
        }
      }
    }
    return -1;
  }

 private:
  int lands_on(int square, int roll) const {
    const RollSet& enter = board_.rules().enter;
    if (square == 0 && !enter.empty() && !enter.contains(roll)) return 0;
    if (square + roll <= last_) return square + roll;
    if (board_.rules().overshoot == Overshoot::win) return last_;
    if (board_.rules().overshoot == Overshoot::bounce)
      return std::max(1, 2 * last_ - square - roll);
    return 0;
  }

  int jump_from(int square) const {
    for (const Jump& jump : board_.jumps()) {
      if (static_cast<int>(jump.from) == square) return static_cast<int>(jump.to);
    }
    return square;
  }

  void play(int square, int moves_left, bool snakes, const std::string& text,
            std::vector<std::string>& found) const {
    if (square == last_) found.push_back(text);
    if (square == last_ || moves_left == 0) return;
    for (const int roll : rolls_) {
      const int landing = lands_on(square, roll);
      const int end = jump_from(landing);
      const bool overshot = square + roll > last_ && board_.rules().overshoot != Overshoot::win;
      if (landing == 0 || (!snakes && (overshot || end < landing))) continue;
      std::string longer = text.empty() ? text : text + " ";
      longer += std::to_string(square) + "+" + std::to_string(roll);
      if (end != landing) longer += "^" + std::to_string(end - landing);
      play(end, moves_left - 1, snakes, longer + "->" + std::to_string(end), found);
    }
  }

  const Board& board_;
  int last_;
  std::vector<int> rolls_;
};

std::vector<std::string> listed(const Board& board, PathKind kind) {
  std::string text;
  list_paths(board, {kind}, [&](std::string_view piece) { text += piece; });
  return test::lines_of(text);
}

Value size_of(const std::vector<std::string>& paths) {
  return Value::integer(static_cast<std::int64_t>(paths.size()));
}

TEST(BruteForce, GivesTheSamePathsInTheSameOrder) {
  test::for_awkward_boards(500, 12, [](const Board& board) {
    if (board.rules().die.highest() > 20) return;
    const std::vector<std::string> paths = BruteForce(board).paths();
    EXPECT_EQ(listed(board, PathKind::snake_free), paths);
    EXPECT_EQ(std::set(paths.begin(), paths.end()).size(), paths.size());
    EXPECT_EQ(reference_paths(board), size_of(paths));
  });
}

TEST(BruteForce, GivesTheSameShortestGames) {
  test::for_awkward_boards(800, 30, [](const Board& board) {
    const BruteForce brute_force(board);
    const int moves = brute_force.min_moves();
    EXPECT_EQ(reference_min_moves(board), Value::integer(moves));
    if (std::pow(board.rules().die.highest(), moves) > 10'000) return;
    const std::vector<std::string> games = brute_force.games_within(std::max(moves, 0));
    EXPECT_EQ(listed(board, PathKind::shortest), games);
    EXPECT_EQ(reference_shortest_paths(board), size_of(games));
    const auto witness = shortest_game(board);
    ASSERT_EQ(witness.has_value(), !games.empty());
    EXPECT_EQ(witness ? path_text(*witness) : "", games.empty() ? "" : games.front());
  });
}

TEST(PathListing, KeepsLinesWholeAcrossPages) {
  const Board board(17, {{3, 9}, {12, 2}});
  const std::vector<std::string> paths = BruteForce(board).paths();
  ASSERT_GT(paths.size(), 5000U);
  EXPECT_EQ(listed(board, PathKind::snake_free), paths);
}

TEST(PathListing, WalksNoDeadEnd) {
  // The rolls that come first lead into 2^80 ways to reach a wall.
  std::vector<Jump> jumps = {{2, 8}, {3, 8}, {4, 8}, {5, 8}, {6, 8}, {7, 100}};
  for (Square square = 90; square < 96; ++square) jumps.push_back({square, 1});
  EXPECT_EQ(listed(Board(100, jumps), PathKind::snake_free),
            std::vector<std::string>{"1+6^93->100"});
}

}  // namespace
}  // namespace ladders
