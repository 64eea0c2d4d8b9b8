#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <numeric>

#include "generators/generator.hpp"
#include "generators/random_stream.hpp"
#include "tests/helpers/properties.hpp"

#if __has_include(<Random123/philox.h>)
#include <Random123/philox.h>
#define LADDERS_HAS_RANDOM123
#endif

namespace ladders {
namespace {

Recipe uniform(Square squares, int ladders, int snakes, std::uint64_t seed = 0) {
  return {"uniform",
          squares,
          {{"ladders", std::to_string(ladders)}, {"snakes", std::to_string(snakes)}},
          seed};
}

std::vector<Board> in_bulk(const Recipe& recipe, std::uint64_t first, std::size_t count) {
  BoardBatch batch;
  make_generator(recipe)->add_boards(first, count, batch);
  return {batch.boards().begin(), batch.boards().end()};
}

// spec/generators.md, step by step.
Board as_documented(Square squares, int ladders, int snakes, std::uint64_t seed,
                    std::uint64_t index) {
  RandomStream stream(seed, 0, index);
  const std::uint64_t pool = squares - 2;
  const std::uint64_t steps = 2 * static_cast<std::uint64_t>(ladders + snakes);
  std::uint64_t group = 4;
  while (group > 1 && std::pow(pool, group) > 4194304) --group;
  std::vector<Square> ends(pool);
  std::iota(ends.begin(), ends.end(), 2);
  for (std::uint64_t step = 0; step < steps;) {
    std::uint64_t word = stream.word();
    std::uint64_t outcomes = 1;
    std::vector<std::uint64_t> draws;
    for (std::uint64_t i = step; i < std::min(step + group, steps); ++i) {
      draws.push_back(word * (pool - i) >> 32);
      word = word * (pool - i) % (1ULL << 32);
      outcomes *= pool - i;
    }
    if (word < (1ULL << 32) % outcomes) continue;
    for (const std::uint64_t draw : draws) {
      std::swap(ends[step], ends[step + draw]);
      ++step;
    }
  }
  std::vector<Jump> jumps;
  for (int k = 0; k < ladders + snakes; ++k) {
    const auto [low, high] = std::minmax(ends[2 * k], ends[2 * k + 1]);
    jumps.push_back(k < ladders ? Jump{low, high} : Jump{high, low});
  }
  return {squares, jumps};
}

TEST(Philox, GivesThePublishedFirstBlock) {
  EXPECT_EQ(Philox::block({0, 0, 0, 0}, 0),
            (PhiloxBlock{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}));
}

TEST(Philox, MatchesRandom123) {
#ifdef LADDERS_HAS_RANDOM123
  for (std::uint32_t n = 0; n < 300; ++n) {
    const std::uint32_t scattered = n * 0x9E3779B1;
    RandomStream stream(std::uint64_t{~scattered} << 32 | n, n % 7,
                        std::uint64_t{n} << 32 | scattered);
    for (std::uint32_t block = 0; block < 3; ++block) {
      const philox4x32_ctr_t counter = {{block, n % 7, scattered, n}};
      const philox4x32_key_t key = {{n, ~scattered}};
      const philox4x32_ctr_t expected = philox4x32_R(10, counter, key);
      for (const std::uint32_t word : expected.v) ASSERT_EQ(stream.word(), word);
    }
  }
#else
  GTEST_SKIP() << "Random123 is not installed";
#endif
}

TEST(Uniform, FollowsItsSpecificationInScalarAndVectorCode) {
  struct Case {
    Square squares;
    int ladders;
    int snakes;
    std::size_t count;
  };
  // Enough boards that words are rejected, and counts that leave a vector unfilled.
  for (const Case each :
       {Case{2, 0, 0, 9}, Case{4, 1, 0, 70}, Case{9, 1, 2, 99}, Case{47, 4, 4, 999},
        Case{48, 0, 23, 99}, Case{100, 9, 10, 3001}, Case{100, 9, 10, 7}, Case{163, 40, 40, 333},
        Case{164, 1, 1, 65}, Case{258, 64, 64, 99}, Case{259, 23, 25, 33}, Case{2050, 184, 205, 33},
        Case{2051, 3, 3, 33}, Case{70'000, 6300, 7000, 2}, Case{1'000'000, 9, 10, 2}}) {
    constexpr std::uint64_t seed = 0xFEDC'BA98'7654'3210;
    constexpr std::uint64_t first = (1ULL << 32) - 5;  // The index carries into its high word.
    const Recipe recipe = uniform(each.squares, each.ladders, each.snakes, seed);
    std::vector<Board> expected;
    for (std::uint64_t index = first; index < first + each.count; ++index) {
      expected.push_back(as_documented(each.squares, each.ladders, each.snakes, seed, index));
      ASSERT_EQ(generate(recipe, index), expected.back());
    }
    test::on_every_vector_target([&] { ASSERT_EQ(in_bulk(recipe, first, each.count), expected); });
  }
}

TEST(Uniform, DrawsEveryBoardOfASmallFamilyEquallyOften) {
  // Six of the seven inner squares, paired in 15 ways, with one pair of the three as the snake.
  constexpr int family = 7 * 15 * 3;
  constexpr int each = 300;
  std::map<std::vector<Jump>, int> seen;
  for (const Board& board : in_bulk(uniform(9, 2, 1), 0, family * each)) ++seen[board.jumps()];
  ASSERT_EQ(seen.size(), family);
  double chi_square = 0;
  for (const auto& entry : seen) chi_square += std::pow(entry.second - each, 2) / each;
  EXPECT_NEAR(chi_square, family - 1, 4 * std::sqrt(2.0 * (family - 1)));
}

TEST(Uniform, DefaultsToSharesAndToOneOfEachWhereTheyFit) {
  const auto counts = [](Square squares) {
    const Board board = generate({.squares = squares}, 0);
    return std::vector{board.view().ladders(), board.view().snakes()};
  };
  using Counts = std::vector<std::size_t>;
  EXPECT_EQ(counts(1), (Counts{0, 0}));
  EXPECT_EQ(counts(3), (Counts{0, 0}));
  EXPECT_EQ(counts(4), (Counts{1, 0}));
  EXPECT_EQ(counts(6), (Counts{1, 1}));
  EXPECT_EQ(counts(100), (Counts{9, 10}));
  EXPECT_EQ(counts(399), (Counts{35, 39}));
}

TEST(Uniform, RefusesMoreJumpsThanFit) {
  EXPECT_EQ(generate(uniform(100, 24, 25), 0).jumps().size(), 49U);
  EXPECT_THROW(generate(uniform(100, 25, 25), 0), ImpossibleRecipe);
}

}  // namespace
}  // namespace ladders
