// Visits, jumps, the distribution of lengths, and races.
#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "analysis/details/jump_effects.hpp"
#include "analysis/details/visits.hpp"
#include "analysis/lengths/race.hpp"
#include "analysis/progress.hpp"
#include "board/rule_table.hpp"
#include "ladders/recipe.hpp"
#include "ladders/solver.hpp"
#include "tests/analysis/exact_game.hpp"
#include "tests/helpers/properties.hpp"

namespace ladders::test {
namespace {

// The expected number of moves that pass the test; nothing if it is infinite.
template <class Test>
std::optional<mpq_class> expected_count(const Board& board, const Test& test) {
  const ExactGame exact(board);
  const BoardGraph graph(board);
  const Fractions chances = exact.chances_of_ever(test);
  const auto can_count_again = [&](const Move& move) { return chances[move.to] != 0; };
  const Fractions stops = exact.chances_of_ever(std::not_fn(can_count_again));
  if (chances[graph.start()] == 0) return 0;
  if (stops[graph.start()] != 1) return std::nullopt;
  return exact.sums(exact.over_moves([&](const Move& move) { return test(move) ? 1 : 0; }),
                    can_count_again)[graph.start()];
}

testing::AssertionResult matches(const Value& value, const std::optional<mpq_class>& exact) {
  if (exact) return is_near(value, *exact);
  return testing::AssertionResult(value == infinite()) << value.text() << " is not inf";
}

TEST(Squares, VisitsAndMovesLeftMatchExactFractions) {
  for_awkward_boards(150, 13, [](const Board& board) {
    const std::vector<Value> visits = expected_visits(board);
    const std::vector<Value> left = expected_moves_left(board);
    const Fractions finish_chances = ExactGame(board).finish_chances();
    const Fractions exact_left = ExactGame(board).moves_left();
    for (Square square = lowest_square(board.rules()); square <= board.squares(); ++square) {
      auto count = expected_count(board, [&](const Move& move) { return move.to == square; });
      if (count && square == board.rules().start) ++*count;
      EXPECT_TRUE(matches(visits[square], count)) << square;
      EXPECT_TRUE(matches(left[square], finish_chances[square] == 1
                                            ? std::optional(exact_left[square])
                                            : std::nullopt))
          << square;
    }
  });
}

TEST(Squares, RelativeVisitsSurviveAnyRange) {
  const std::vector<double> shares = relative_visits(Board(3001, gauntlet(2, 3000, 1)));
  EXPECT_EQ(shares[1], 1);
  EXPECT_NEAR(shares[7], 1.0 / 6, 1e-12);
  EXPECT_EQ(shares[2], 0);
  EXPECT_EQ(relative_visits(Board(5, {{3, 2}}, {.die = Die::fair(1)})),
            (std::vector<double>{0, 1, 1, 0, 0, 0}));
}

void expect_exact_effects(const Board& board) {
  const auto before = ExactGame(board).mean();
  for (const JumpEffect& effect : find_jump_effects(board)) {
    const auto takes_it = [&](const Move& move) { return move.landing == effect.jump.from; };
    EXPECT_TRUE(is_near(effect.use_probability,
                        ExactGame(board).chances_of_ever(takes_it)[board.rules().start]));
    EXPECT_TRUE(matches(effect.expected_uses, expected_count(board, takes_it)));
    std::vector<Jump> others = board.jumps();
    std::erase(others, effect.jump);
    const auto after = ExactGame(Board(board.squares(), others, board.rules())).mean();
    EXPECT_TRUE(matches(effect.expected_moves_without, after));
    if (before && after) {
      EXPECT_TRUE(is_near(effect.change_if_removed, *after - *before));
    } else {
      EXPECT_EQ(effect.change_if_removed.text(), before ? "inf" : after ? "-inf" : "");
    }
  }
}

TEST(Jumps, EffectsMatchExactFractions) { for_awkward_boards(150, 14, expect_exact_effects); }

TEST(Jumps, EffectsKeepTheirDigitsInAVeryLongGame) {
  expect_exact_effects(
      Board(12, {{2, 1}, {4, 1}, {6, 1}, {8, 3}, {10, 1}}, {.die = Die::weighted("1,1e-9")}));
}

TEST(Jumps, EffectsMatchExactFractionsWithLopsidedDice) {
  for (const char* weights : {"0.5,1,1e-30", "1,1e-9,1e-9,1e-9,2"}) {
    for_awkward_boards(
        100, 10, [&](const Board& board) { expect_exact_effects(with_weights(board, weights)); });
  }
}

// A ladder after the last snake does the same however long the way to it takes.
TEST(Jumps, AnEffectFarBelowTheMeansLastDigitIsStillRight) {
  const auto change = [](Square squares) {
    std::vector<Jump> jumps = gauntlet(8, squares - 12, 1);
    jumps.push_back({squares - 8, squares - 1});
    return find_jump_effects(Board(squares, jumps)).back().change_if_removed;
  };
  EXPECT_EQ(change(150).text(), "0.264660493827");
  EXPECT_EQ(change(1200).text(), "0.264660493827");
}

TEST(Jumps, OnALargeBoardASmallChangeKeepsItsDigits) {
  // A jump far from the others and from the ends does the same on any board.
  const Board large(70'000, {{1000, 1007}, {30'000, 30'001}, {60'000, 59'999}});
  const Board small(400, {{200, 201}});
  const mpq_class change =
      ExactGame(Board(400, {})).moves_left()[1] - ExactGame(small).moves_left()[1];
  EXPECT_TRUE(is_near(find_jump_effects(large).at(1).change_if_removed, change));
}

TEST(Jumps, ARandomBoardNeedsNoFractions) {
  const Board board = generate({.squares = 900}, 0);
  int eliminations = 0;
  const Controls controls = {.progress = [&](const Progress& news) {
    eliminations += news.work == "eliminating snakes" && news.share == 0.0 ? 1 : 0;
  }};
  const ThreadControls steering(controls);
  for (const JumpEffect& effect : find_jump_effects(board)) {
    EXPECT_TRUE(effect.change_if_removed.is_measured());
  }
  EXPECT_GT(eliminations, 0);
  EXPECT_LT(eliminations, 6);
}

TEST(Lengths, MatchExactFractions) {
  for_awkward_boards(100, 16, [](const Board& board) {
    Game game(board);
    const std::optional<Lengths> lengths = find_lengths(game);
    ASSERT_EQ(lengths.has_value(), game.can_finish());
    if (!lengths) return;
    Fractions chances = ExactGame(board).ended_within(50);
    for (std::size_t moves = 0; moves < chances.size(); ++moves) {
      EXPECT_NEAR(lengths->ended_within(moves), chances[moves].get_d(), 1e-11);
    }
    std::adjacent_difference(chances.begin(), chances.end(), chances.begin());
    if (const auto mode = lengths->mode(); mode && *mode < chances.size()) {
      EXPECT_EQ(*mode, std::max_element(chances.begin(), chances.end()) - chances.begin());
    }
  });
}

// Plays the rounds one by one, seat by seat, until nothing is left to win.
void expect_race_by_rounds(const Board& board, std::size_t players) {
  Game game(board);
  const std::optional<Lengths> lengths = find_lengths(game);
  if (!lengths || lengths->tail.mean_moves > 100 || !board.rules().again.empty()) return;
  Walk walk;
  walk.reset(board);
  std::vector<double> wins(players);
  wins[0] = walk.ended();
  double undecided = 1 - walk.ended();
  double rounds = 0;
  while (walk.moves() < 4000 && undecided > 1e-14) {
    const double unfinished = 1 - walk.ended();
    const double finishes_now = walk.step() / unfinished;
    rounds += undecided;
    for (double& chance : wins) {
      chance += undecided * finishes_now;
      undecided *= 1 - finishes_now;
    }
  }
  const Race race = find_race(board, starts_of(board, {players}), lengths).value_or(Race());
  for (std::size_t seat = 0; seat < players; ++seat) {
    EXPECT_NEAR(race.win_chances[seat], wins[seat], 1e-9);
  }
  EXPECT_EQ(race.expected_rounds == infinite(), game.can_be_trapped());
  if (!game.can_be_trapped()) {
    EXPECT_NEAR(race.expected_rounds.approximate(), rounds, 1e-9 * rounds);
  }
}

TEST(Race, MatchesPlayingRoundByRound) {
  for (const std::size_t players : {1, 2, 5}) {
    for_awkward_boards(100, 30, [&](const Board& board) { expect_race_by_rounds(board, players); });
  }
}

TEST(Race, TossingForAHeadFavoursTheFirstTwoToOne) {
  const Board board(2, {}, {.die = Die::fair(2)});
  const Race race = analyze(board, {.players = 2}).race.value_or(Race());
  EXPECT_NEAR(race.win_chances[0], 2.0 / 3, 1e-14);
  EXPECT_NEAR(race.expected_rounds.approximate(), 4.0 / 3, 1e-14);
}

TEST(Race, AVeryLongGameIsEvenAndEndsSoonerWithMorePlayers) {
  const Board board(128, gauntlet(2, 126, 1));
  Game game(board);
  const Race race = analyze(board, {.players = 4}).race.value_or(Race());
  EXPECT_NEAR(race.win_chances[3], 0.25, 1e-10);
  EXPECT_TRUE(is_near(race.expected_rounds, to_fraction(game.expected_moves()) / 4, 1e-9));
}

}  // namespace
}  // namespace ladders::test
