#include "compare/boards/problems.hpp"

#include <algorithm>
#include <cstdint>
#include <set>

#include "ladders/solver.hpp"

namespace ladders::comparing {
namespace {

// Baekjoon 16928, HackerRank's "Snakes and Ladders: The Quickest Way Up", and GeeksforGeeks' "Snake
// and Ladder Problem".
constexpr Problem problems[] = {
    {"baekjoon", 100, 1, 15, 30, false, false, false,
     "100 squares, 1 to 15 each of ladders and snakes, no shared ends, none on 1 or 100, and a way "
     "to finish"},
    {"hackerrank", 100, 10, 15, 30, true, true, true,
     "100 squares, 1 to 15 each of ladders and snakes, no shared ends, and no jump from 1 or 100"},
    {"gfg", 30, 100, 0, 10, true, true, false, "30 squares, 1 to 10 jumps, and none from 1 or 30"},
};

// The form of GeeksforGeeks' problem that has no input, only a function that is given the side.
constexpr Problem square_gfg = {
    "gfg", 0,        1,
    0,     SIZE_MAX, true,
    true,  false,    "n×n squares, some jumps, and none from the first or last square"};

bool is_solvable(const BoardView& board) { return solve(board, "min_moves").is_measured(); }

}  // namespace

bool Problem::admits(const BoardView& board) const {
  const bool fits = squares != 0 ? board.squares == squares : is_leetcode_board(board);
  if (!fits || !has_default_rules(board) || jumps_from_an_end(board) || board.jumps.empty() ||
      board.jumps.size() > most_jumps) {
    return false;
  }
  std::set<Square> ends;
  for (const Jump& jump : board.jumps) ends.insert({jump.from, jump.to});
  const std::size_t ladders = board.ladders();
  const std::size_t snakes = board.snakes();
  if (most_of_a_kind != 0 &&
      (std::min(ladders, snakes) == 0 || std::max(ladders, snakes) > most_of_a_kind ||
       ends.size() != 2 * board.jumps.size())) {
    return false;
  }
  return (may_end_on_first_or_last || (!ends.contains(1) && !ends.contains(squares))) &&
         (may_be_unsolvable || is_solvable(board));
}

bool Problem::defines(const BoardView& board) const {
  const auto is_chained = [&](const Jump& jump) {
    return std::any_of(board.jumps.begin(), board.jumps.end(),
                       [&](const Jump& next) { return next.from == jump.to; });
  };
  return admits(board) && std::none_of(board.jumps.begin(), board.jumps.end(), is_chained) &&
         (defines_unsolvable || is_solvable(board));
}

const Problem* find_problem(std::string_view format) {
  for (const Problem& problem : problems) {
    if (problem.name == format) return &problem;
  }
  return nullptr;
}

const Problem* problem_of(const Signature& signature) {
  const bool takes_side = signature.parameters[0].holds == Holds::squares;
  return takes_side && signature.judge == square_gfg.name ? &square_gfg
                                                          : find_problem(signature.judge);
}

// Under Chains::follow the jumps are already joined.
bool has_default_rules(const BoardView& board) {
  Rules defaults;
  defaults.chains = board.rules->chains;
  return *board.rules == defaults;
}

bool jumps_from_an_end(const BoardView& board) {
  return std::any_of(board.jumps.begin(), board.jumps.end(), [&](const Jump& jump) {
    return jump.from == 1 || jump.from == board.squares;
  });
}

bool is_leetcode_board(const BoardView& board) {
  const Square side = board.width();
  return side >= 2 && std::uint64_t{side} * side == board.squares && has_default_rules(board) &&
         !jumps_from_an_end(board);
}

}  // namespace ladders::comparing
