#include "engine/game_rolls.hpp"

#include <gtest/gtest.h>

#include "board/rule_settings.hpp"
#include "generators/generator.hpp"
#include "solvers/references/reference.hpp"

namespace ladders {
namespace {

TEST(ShortestRolls, AreThoseOfTheReference) {
  using Texts = std::map<std::string, std::string>;
  for (const Texts& texts : {Texts{}, Texts{{"die", "2"}, {"start", "0"}}, Texts{{"die", "63"}},
                             Texts{{"die", "2d3"}}, Texts{{"overshoot", "win"}, {"start", "5"}},
                             Texts{{"overshoot", "bounce"}}, Texts{{"enter", "6"}}}) {
    BoardBatch batch;
    for (const Square squares : {9, 100, 127, 128}) {
      make_generator(
          {"uniform", squares, {{"ladders", "12%"}, {"snakes", "25%"}}, 0, rules_from(texts)})
          ->add_boards(0, 25, batch);
    }
    for (const BoardView& board : batch.boards()) {
      std::vector<Roll> expected;
      for (const Move& move : reference_shortest_game(board).value_or(std::vector<Move>())) {
        expected.push_back(move.roll);
      }
      std::vector<Roll> rolls;
      find_shortest_rolls(board, rolls);
      ASSERT_EQ(rolls, expected);
    }
  }
}

}  // namespace
}  // namespace ladders
