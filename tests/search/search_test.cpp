#include "ladders/search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "board/rule_settings.hpp"
#include "engine/metrics.hpp"
#include "engine/solving.hpp"
#include "generators/generator.hpp"
#include "search/layout.hpp"
#include "search/revision.hpp"
#include "search/shortlist.hpp"
#include "tests/helpers/properties.hpp"

namespace ladders::test {
namespace {

using Aim = SearchAim::Kind;

Recipe recipe_of(Square squares, int ladders, int snakes, const Rules& rules = {}) {
  return {"uniform",
          squares,
          {{"ladders", std::to_string(ladders)}, {"snakes", std::to_string(snakes)}},
          0,
          rules};
}

SearchRequest request_for(const Recipe& recipe, std::string_view metric, Aim aim,
                          std::uint64_t steps) {
  return {.recipe = recipe, .aim = {std::string(metric), aim}, .steps = steps};
}

// The least and greatest measured figures of all the recipe's boards that pass the filter.
std::pair<Value, Value> true_range(Recipe recipe, std::string_view metric,
                                   const Filter& where = {}) {
  recipe.generator = "exhaustive";
  const auto generator = make_generator(recipe);
  const std::uint64_t size = generator->facts().family_size.value_or(0);
  EXPECT_GE(size, 100'000);
  Metrics metrics = where.metrics();
  metrics.insert(metrics.begin(), &find_metric(metric));
  Answers answers = make_answers(metrics);
  BoardBatch batch;
  Value least = Value::real(INFINITY);
  Value greatest = Value::real(-INFINITY);
  for (std::uint64_t first = 0; first < size; first += 4096) {
    batch.reset();
    generator->add_boards(first, std::min<std::uint64_t>(4096, size - first), batch);
    solve_boards(batch.boards(), answers);
    for (std::size_t row = 0; row < batch.size(); ++row) {
      const Value figure = answers.front()[row];
      if (!figure.is_measured() || !where.passes(answers, row)) continue;
      if (figure < least) least = figure;
      if (figure > greatest) greatest = figure;
    }
  }
  return {least, greatest};
}

void expect_true_optima(const Recipe& recipe, std::string_view metric,
                        const std::string& where = {}) {
  const auto [least, greatest] =
      true_range(recipe, metric, where.empty() ? Filter() : Filter::parse(where));
  for (const Aim aim : {Aim::minimize, Aim::maximize}) {
    SearchRequest request = request_for(recipe, metric, aim, 50'000);
    request.where = where;
    const Design best = search(request).designs.at(0);
    EXPECT_EQ(best.answers[0].text(), (aim == Aim::minimize ? least : greatest).text());
    EXPECT_EQ(best.answers[0], solve(best.board, metric));
  }
}

TEST(Search, FindsTheTrueOptimaOfExpectedMoves) {
  expect_true_optima(recipe_of(18, 1, 2), "expected_moves");
}

TEST(Search, FindsTheTrueOptimaOfMinMovesAmongUnsolvableBoards) {
  expect_true_optima(recipe_of(22, 1, 2, {.die = Die::fair(2)}), "min_moves");
}

TEST(Search, FindsTheTrueOptimaOfPaths) { expect_true_optima(recipe_of(15, 2, 2), "paths"); }

TEST(Search, FindsTheTrueOptimaUnderAFilterAmongEndlessGames) {
  expect_true_optima(recipe_of(16, 1, 2, {.die = Die::fair(2)}), "stddev_moves", "min_moves>=6");
}

TEST(Search, ReachesNineteenMovesOnTenByTen) {
  const SearchRequest request =
      request_for(recipe_of(100, 9, 10), "min_moves", Aim::maximize, 1'000'000);
  EXPECT_GE(solve(search(request).designs.at(0).board, "min_moves").as_integer(), 19);
}

TEST(Search, MeetsATarget) {
  SearchRequest request = request_for(recipe_of(100, 9, 10), "expected_moves", Aim::target, 30'000);
  request.aim.target = Value::integer(30);
  EXPECT_NEAR(solve(search(request).designs.at(0).board, "expected_moves").approximate(), 30, 0.01);
}

TEST(Search, EndsEarlyOnceEnoughBoardsAreOnTarget) {
  SearchRequest request = request_for(recipe_of(100, 9, 10), "min_moves", Aim::target, UINT64_MAX);
  request.aim.target = Value::integer(12);
  request.count = 5;
  const SearchResult result = search(request);
  ASSERT_EQ(result.designs.size(), 5);
  for (const Design& design : result.designs) EXPECT_EQ(design.answers[0], Value::integer(12));
}

TEST(Search, ClimbsToAFilterThatNoRandomBoardMeets) {
  SearchRequest request = request_for(recipe_of(100, 9, 10), "log10_paths", Aim::minimize, 300'000);
  request.where = "min_moves>=16";
  EXPECT_GE(solve(search(request).designs.at(0).board, "min_moves").as_integer(), 16);
}

TEST(Search, ListsASmallFamilyWholeAndInOrder) {
  SearchRequest request = request_for(recipe_of(7, 1, 1), "expected_moves", Aim::minimize, 20'000);
  request.count = most_unlike_designs + 1;
  const SearchResult result = search(request);
  EXPECT_EQ(result.steps, 20'000);
  std::set<std::vector<Jump>> distinct;
  for (std::size_t i = 0; i < result.designs.size(); ++i) {
    distinct.insert(result.designs[i].board.jumps());
    EXPECT_LE(result.designs[i - (i > 0 ? 1 : 0)].answers[0], result.designs[i].answers[0]);
  }
  EXPECT_EQ(result.designs.size(), 30);  // Two pairs from the squares 2..6.
  EXPECT_EQ(distinct.size(), 30);
}

// How many of one board's jumps have none within three squares at both ends on the other.
std::ptrdiff_t own_jumps(const Board& board, const Board& other) {
  const auto is_near = [](Square a, Square b) { return std::max(a, b) - std::min(a, b) <= 3; };
  return std::count_if(board.jumps().begin(), board.jumps().end(), [&](Jump a) {
    return std::none_of(other.jumps().begin(), other.jumps().end(), [&](Jump b) {
      return a.is_ladder() == b.is_ladder() && is_near(a.from, b.from) && is_near(a.to, b.to);
    });
  });
}

TEST(Search, GivesBoardsThatDifferInHalfOfTheirJumps) {
  SearchRequest request = request_for(recipe_of(100, 9, 10), "log10_paths", Aim::minimize, 40'000);
  request.count = 12;
  const std::vector<Design> designs = search(request).designs;
  ASSERT_EQ(designs.size(), 12);
  for (const Design& a : designs) {
    for (const Design& b : designs) EXPECT_TRUE(&a == &b || own_jumps(a.board, b.board) >= 10);
  }
}

TEST(Search, FillsALongListOfUnlikeBoards) {
  SearchRequest request = request_for(recipe_of(100, 9, 10), "min_moves", Aim::maximize, 30'000);
  request.count = 200;
  EXPECT_EQ(search(request).designs.size(), 200);
}

TEST(Search, KeepsHouseRules) {
  for (const Rules& rules : {rules_from(RuleTexts{{"enter", "1,6"}, {"again", "6"}}),
                             rules_from(RuleTexts{{"start", "20"}})}) {
    const Design best =
        search(request_for(recipe_of(36, 2, 2, rules), "expected_turns", Aim::minimize, 500))
            .designs[0];
    EXPECT_EQ(best.board.rules(), rules);
    EXPECT_EQ(best.answers[0], solve(best.board, "expected_turns"));
  }
}

TEST(Search, FindsTheBestSingleChangeOfABoard) {
  const Board board(30, {{1, 12}, {9, 30}, {17, 4}, {21, 4}, {28, 17}}, {.die = {}, .start = 0});
  Value greatest = solve(board, "expected_moves");
  for (const std::size_t which : {0, 1, 2, 3}) {
    std::vector<Jump> jumps = board.jumps();
    const Jump was = jumps[which];
    const auto is_free = [&](Square square) {
      const auto is_on = [&](Jump jump) { return jump.from == square || jump.to == square; };
      return square > 1 && square < 30 && std::count_if(jumps.begin(), jumps.end(), is_on) == 1;
    };
    for (Square from = 1; from <= 30; ++from) {
      for (Square to = 1; to <= 30; ++to) {
        jumps[which] = {from, to};
        if (from == to || (to > from) != was.is_ladder()) continue;
        if ((from != was.from && !is_free(from)) || (to != was.to && !is_free(to))) continue;
        greatest = std::max(greatest, solve(Board(30, jumps, board.rules()), "expected_moves"));
      }
    }
  }
  SearchRequest request = request_for({}, "expected_moves", Aim::maximize, 20'000);
  request.origin = {board, 1, {28}};
  const Design best = search(request).designs.at(0);
  EXPECT_EQ(best.answers[0].text(), greatest.text());
  EXPECT_EQ(best.changes.size(), 1);
}

TEST(Search, ChangesNothingOnABoardThatIsOnTarget) {
  SearchRequest request = request_for({}, "min_moves", Aim::target, 5000);
  request.origin = {generate(recipe_of(100, 9, 10), 0)};
  request.aim.target = solve(request.origin->board, "min_moves");
  EXPECT_EQ(search(request).designs.at(0).board, request.origin->board);
}

TEST(Revision, StaysAValidBoardWithinItsLimitsAndCanUndo) {
  SearchRandom random(1);
  for_awkward_boards(100, 60, [&](const Board& board) {
    SearchOrigin origin = {board, 2};
    if (!board.jumps().empty()) origin.keep = {board.jumps()[0].from};
    Revision revision(origin);
    const auto jumps = [&] {
      return std::vector(revision.jumps().begin(), revision.jumps().end());
    };
    for (int step = 0; step < 100; ++step) {
      const std::vector<Jump> before = jumps();
      revision.change(random);
      const Board revised(board.squares(), jumps(), board.rules());
      ASSERT_TRUE(std::is_permutation(revised.jumps().begin(), revised.jumps().end(),
                                      revision.jumps().begin(), revision.jumps().end()));
      ASSERT_EQ(revised.view().ladders(), board.view().ladders());
      const std::vector<JumpChange> changes = changes_between(board.jumps(), revised.jumps());
      ASSERT_LE(changes.size(), 2);
      std::vector<Jump> replayed = board.jumps();
      for (const JumpChange& change : changes) {
        ASSERT_NE(change.was, board.jumps()[0]);
        std::replace(replayed.begin(), replayed.end(), change.was, change.now);
      }
      ASSERT_EQ(Board(board.squares(), replayed, board.rules()), revised);
      if (step % 2 == 0) continue;
      revision.undo();
      ASSERT_EQ(jumps(), before);
    }
  });
}

TEST(JumpLayout, KeepsItsEndsDistinctAndItsKindsAndCanUndo) {
  SearchRandom random(1);
  for (const Square squares : {10, 11, 60}) {
    JumpLayout layout;
    layout.assign(generate(recipe_of(squares, 1, 3), 0).jumps(), squares - 1);
    const auto jumps = [&] { return std::vector(layout.jumps().begin(), layout.jumps().end()); };
    for (int step = 0; step < 3000; ++step) {
      const std::vector<Jump> before = jumps();
      layout.change(random);
      std::set<Square> ends;
      for (std::size_t k = 0; k < before.size(); ++k) {
        ends.insert({layout.jumps()[k].from, layout.jumps()[k].to});
        ASSERT_EQ(layout.jumps()[k].is_ladder(), before[k].is_ladder());
      }
      ASSERT_TRUE(ends.size() == 8 && *ends.begin() >= 2 && *ends.rbegin() < squares);
      if (step % 2 == 0) continue;
      layout.undo();
      ASSERT_EQ(jumps(), before);
    }
  }
}

}  // namespace
}  // namespace ladders::test
