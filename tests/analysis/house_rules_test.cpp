// The house rules against games played out roll by roll, with no code shared with the library.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "generators/awkward_boards.hpp"
#include "ladders/analysis.hpp"
#include "ladders/solver.hpp"
#include "tests/analysis/exact_game.hpp"
#include "tests/helpers/properties.hpp"

namespace ladders::test {
namespace {

template <class Check>
void for_house_rules(std::uint64_t boards, Square most_squares, const Check& check) {
  for (std::uint64_t index = 0; index < boards; ++index) {
    const Board board = awkward_board_with_house_rules(index, most_squares);
    SCOPED_TRACE(testing::PrintToString(board));
    if (board != awkward_board(index, most_squares)) check(board);
  }
}

int square_after(const Board& board, int square, Roll roll) {
  const Rules& rules = board.rules();
  const auto last = static_cast<int>(board.squares());
  if (square == 0 && !rules.enter.empty() && !rules.enter.contains(roll)) return 0;
  int landing = square + static_cast<int>(roll);
  if (landing > last) {
    if (rules.overshoot == Overshoot::stay) return square;
    landing = rules.overshoot == Overshoot::win ? last : std::max(1, 2 * last - landing);
  }
  for (const Jump& jump : board.jumps()) {
    if (static_cast<int>(jump.from) == landing) return static_cast<int>(jump.to);
  }
  return landing;
}

struct Played {
  double moves = 0;
  std::vector<double> ends_in_turn;  // From turn 1.
};

// Nothing if games are still going after some hundreds of rolls.
std::optional<Played> play_out(const Board& board) {
  constexpr std::size_t most_moves = 400;
  const Die& die = board.rules().die;
  std::vector<std::vector<int>> ends(board.squares());
  for (std::size_t square = 0; square < ends.size(); ++square) {
    for (const Roll roll : die.rolls()) {
      ends[square].push_back(square_after(board, static_cast<int>(square), roll));
    }
  }
  Played played = {0, std::vector<double>(most_moves)};
  std::map<std::pair<int, std::size_t>, double> now = {{{board.rules().start, 0}, 1}};
  for (std::size_t moves = 1; moves <= most_moves; ++moves) {
    decltype(now) next;
    for (const auto& [state, chance] : now) {
      if (chance < 1e-15) continue;
      played.moves += chance;
      for (std::size_t i = 0; i < die.rolls().size(); ++i) {
        const Roll roll = die.rolls()[i];
        const int to = ends[state.first][i];
        const std::size_t turn = state.second + (board.rules().again.contains(roll) ? 0 : 1);
        (to == static_cast<int>(board.squares()) ? played.ends_in_turn[state.second]
                                                 : next[{to, turn}]) +=
            chance * die.probability(roll);
      }
    }
    if (next.empty()) return played;
    now = std::move(next);
  }
  return std::nullopt;
}

TEST(HouseRules, MovesTurnsAndTheRaceMatchGamesPlayedOut) {
  int entering = 0;
  int rolling_again = 0;
  int starting_further_on = 0;
  for_house_rules(400, 9, [&](const Board& board) {
    const Rules& rules = board.rules();
    const double moves = solve(board, "expected_moves").approximate();
    if (moves == 0 || moves > 7 || (!rules.again.empty() && rules.die.highest() > 20)) return;
    const std::optional<Played> played = play_out(board);
    if (!played) return;
    entering += rules.enter.empty() ? 0 : 1;
    rolling_again += rules.again.empty() ? 0 : 1;
    starting_further_on += rules.start > 1 ? 1 : 0;
    double turns = 0;
    double rounds = 0;
    double second_wins = 0;
    double unfinished = 1;
    for (const double ending : played->ends_in_turn) {
      turns += unfinished;
      rounds += std::pow(unfinished, 3);
      second_wins += (unfinished - ending) * ending * unfinished;
      unfinished -= ending;
    }
    EXPECT_NEAR(moves, played->moves, 1e-9);
    EXPECT_NEAR(solve(board, "expected_turns").approximate(), turns, 1e-9);
    const Race race = analyze(board, {.players = 3}).race.value_or(Race{{0, 0, 0}, 0, {}});
    EXPECT_NEAR(race.win_chances[1], second_wins, 1e-9);
    EXPECT_NEAR(race.expected_rounds.approximate(), rounds, 1e-9);
  });
  EXPECT_GT(std::min({entering, rolling_again, starting_further_on}), 4);
}

TEST(HouseRules, ARaceWithTrapsHasOneOutcome) {
  int raced = 0;
  for_house_rules(300, 30, [&](const Board& board) {
    if (board.rules().again.empty() || board.rules().die.highest() > 12) return;
    const std::optional<Race> race = analyze(board, {.players = 2}).race;
    if (!race) return;
    raced += race->no_winner_chance > 0 ? 1 : 0;
    EXPECT_NEAR(race->win_chances[0] + race->win_chances[1] + race->no_winner_chance, 1, 1e-9);
  });
  EXPECT_GT(raced, 0);
}

TEST(HouseRules, AVeryLongGameIsRacedInTurns) {
  // Twenty-one sixes in a row win, and any other roll ends the turn back on the start.
  const Board board(127, gauntlet(2, 126, 1), {.die = {}, .again = {6}});
  const mpq_class turns = std::pow(6.0, 21);
  EXPECT_TRUE(is_near(solve(board, "expected_turns"), turns));
  const Race race = analyze(board, {.players = 2}).race.value_or(Race());
  EXPECT_TRUE(is_near(race.expected_rounds, turns / 2, 1e-9));
}

}  // namespace
}  // namespace ladders::test
