#include "compare/boards/standard_set.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "generators/awkward_boards.hpp"
#include "generators/generator.hpp"
#include "generators/random_stream.hpp"
#include "ladders/solver.hpp"

namespace ladders::comparing {
namespace {

constexpr std::size_t scripted_boards = 50;  // The first of `judge`.
constexpr Square largest_side = 20;

void add_boards(const Recipe& recipe, std::size_t count, Corpus& corpus) {
  corpus.start_part(recipe_part(recipe, 0));
  make_generator(recipe)->add_boards(0, count, corpus.batch);
}

void add_leetcode_boards(Square side, std::size_t count, std::uint64_t seed, Corpus& corpus) {
  for (const char* density : {"0.05", "0.2", "0.5", "0.8"}) {
    add_boards(
        {"leetcode", side * side, {{"density", density}}, (seed << 16) + corpus.batch.size()},
        count, corpus);
  }
}

// A board with the same point, but seldom the same answer: its side grows by a multiple of 6, which
// keeps the rows' directions and the last roll, and it gets a snake that changes nothing.
Board board_like(const Board& original, const std::string& tag, RandomStream& random) {
  Square side = original.view().width();
  if (side > 2) side += 6 * random.below((largest_side - side) / 6 + 1);
  std::vector<Jump> jumps = original.jumps();
  for (Jump& jump : jumps) {
    if (jump.to == original.squares()) jump.to = side * side;
  }
  Board grown(side * side, jumps);
  const Value answer = solve(grown, "min_moves");
  for (int tries = 0; tries < 20 && !tag.starts_with("no-jumps"); ++tries) {
    const Square from = random.between(2, grown.squares() - 1);
    const Jump snake = {from, random.between(1, from - 1)};
    jumps = grown.jumps();
    const bool is_moved =
        std::erase_if(jumps, [&](const Jump& jump) { return jump.from == from; }) != 0;
    const auto joins = [&](const Jump& jump) { return jump.to == from || jump.from == snake.to; };
    if (std::any_of(jumps.begin(), jumps.end(), joins) && !(is_moved && side == largest_side))
      continue;
    jumps.push_back(snake);
    Board edited(grown.squares(), jumps);
    if (solve(edited, "min_moves") == answer) return edited;
  }
  return grown;
}

// `generate` hands out the script's boards, so a group of one of them could be passed by rote.
void add_boards_like_script(std::uint64_t seed, Corpus& corpus) {
  constexpr std::uint32_t likeness_purpose = 1002;
  constexpr int boards_a_tag = 7;
  corpus.start_part({});
  for (std::size_t row = 0; row < scripted_boards; ++row) {
    const std::string tag = corpus.tag_of(row);
    const Board original(corpus.batch.boards()[row]);
    RandomStream random(seed, likeness_purpose, row);
    for (int i = 0; i < boards_a_tag && !tag.starts_with("random-"); ++i) {
      corpus.batch.add(board_like(original, tag, random));
      corpus.batch.label_last({.tag = tag});
    }
  }
}

}  // namespace

Corpus standard_corpus(bool is_timed, std::uint64_t seed) {
  Corpus corpus = {.name = name_with_seed("the standard set", seed) +
                           (is_timed ? " (timed on uniform 10×10)" : "")};
  add_boards({.generator = "judge", .seed = seed}, scripted_boards + 640, corpus);  // Four rounds.
  for (Square side = 2; side <= 20; ++side)
    add_leetcode_boards(side, side <= 10 ? 50 : 15, seed, corpus);
  add_boards_like_script(seed, corpus);
  corpus.timed_from = corpus.batch.size();
  add_boards({.squares = 100, .seed = seed}, default_board_count, corpus);
  corpus.library_only_from = corpus.batch.size();
  corpus.start_part({});
  for (std::uint64_t index = 0; index < 1500; ++index) {
    corpus.batch.add(awkward_board(1500 * seed + index, index % 8 == 0 ? 1100 : 260));
  }
  return corpus;
}

Corpus listing_corpus(std::uint64_t seed) {
  Corpus corpus = {.name = name_with_seed("the standard set for listing", seed)};
  add_boards({.generator = "judge"}, 20, corpus);  // Its script, up to 4×4.
  for (Square side = 2; side <= 4; ++side)
    add_leetcode_boards(side, side == 3 ? 12 : 4, seed, corpus);
  return corpus;
}

}  // namespace ladders::comparing
