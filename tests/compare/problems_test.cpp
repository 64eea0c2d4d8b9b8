#include "compare/boards/problems.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "compare/boards/standard_set.hpp"
#include "ladders/solver.hpp"

namespace ladders::comparing {
namespace {

TEST(Problems, AdmitWhatTheirStatementsDo) {
  const auto admitted_by = [](Square squares, const std::vector<Jump>& jumps) {
    std::string names;
    for (const char* name : {"baekjoon", "hackerrank", "gfg"}) {
      if (find_problem(name)->admits(Board(squares, jumps))) names += name;
    }
    return names;
  };
  EXPECT_EQ(admitted_by(100, {{2, 50}, {60, 3}}), "baekjoonhackerrank");
  EXPECT_EQ(admitted_by(100, {{2, 100}, {60, 3}}), "hackerrank");
  EXPECT_EQ(admitted_by(100, {{2, 50}, {60, 1}}), "hackerrank");
  EXPECT_EQ(admitted_by(100, {{2, 50}, {94, 4}, {95, 5}, {96, 6}, {97, 7}, {98, 8}, {99, 9}}),
            "hackerrank");
  EXPECT_EQ(admitted_by(100, {{2, 50}}), "");
  EXPECT_EQ(admitted_by(100, {{2, 50}, {60, 50}}), "");
  EXPECT_EQ(admitted_by(100, {{1, 50}, {60, 3}}), "");
  EXPECT_EQ(admitted_by(30, {{2, 30}}), "gfg");
  EXPECT_EQ(admitted_by(30, {}), "");
}

TEST(Problems, EveryTagOfAStandardSetIsFullAndWithinTheConstraints) {
  for (const auto& [name, tags] :
       std::map<std::string, std::size_t>{{"baekjoon", 18}, {"hackerrank", 21}, {"gfg", 20}}) {
    const Problem& problem = *find_problem(name);
    const Corpus corpus = problem_corpus({&problem}, 7);
    std::map<std::string, std::size_t> counts;
    for (std::size_t row = 0; row < corpus.batch.size(); ++row) {
      ++counts[corpus.group_of(row)];
      EXPECT_TRUE(problem.defines(corpus.batch.boards()[row]));
    }
    EXPECT_EQ(counts.size(), tags) << name;
    for (const auto& [tag, count] : counts)
      EXPECT_GE(count, counts["fewest-jumps"]) << name << " " << tag << " " << count;
  }
}

TEST(Problems, TheirSetsHoldLongGamesAndGamesThatNeedManySnakes) {
  const Corpus corpus = problem_corpus({find_problem("baekjoon")}, 0);
  std::size_t most_moves = 0;
  std::ptrdiff_t most_snakes = 0;
  for (const BoardView& board : corpus.batch.boards()) {
    const std::vector<Move> game = shortest_game(board).value_or(std::vector<Move>());
    const auto falls = [](const Move& move) { return move.to < move.landing; };
    most_moves = std::max(most_moves, game.size());
    most_snakes = std::max(most_snakes, std::count_if(game.begin(), game.end(), falls));
  }
  EXPECT_EQ(most_moves, 21);
  EXPECT_EQ(most_snakes, 10);
}

TEST(StandardSet, HasSeveralBoardsInEachGroupAndTheSeedChangesThem) {
  const auto groups_with = [](std::uint64_t seed) {
    const Corpus corpus = standard_corpus(false, seed);
    std::map<std::string, std::vector<Board>> groups;
    for (std::size_t row = 0; row < corpus.library_only_from; ++row) {
      groups[corpus.group_of(row)].emplace_back(corpus.batch.boards()[row]);
    }
    return groups;
  };
  auto other = groups_with(1);
  for (const auto& [name, boards] : groups_with(0)) {
    EXPECT_GE(boards.size(), 8) << name;
    // There are too few 2×2 boards to choose from.
    EXPECT_TRUE(boards != other[name] || boards[0].squares() == 4) << name;
  }
}

}  // namespace
}  // namespace ladders::comparing
