// A test set for LeetCode 909. The first boards follow a script, from small to large. Its fixed
// boards alone expose every wrong solver that the tests know, so no seed can weaken the set.
#include "generators/generator.hpp"
#include "generators/patterns.hpp"

namespace ladders {
namespace {

constexpr std::uint32_t judge_purpose = 4;
constexpr Square largest_side = 20;

void draw_sparse(Sketch& sketch) { scatter(sketch, (std::uint64_t{1} << 32) / 16); }
void draw_ordinary(Sketch& sketch) { scatter(sketch, (std::uint64_t{1} << 32) / 5); }
void draw_dense(Sketch& sketch) { scatter(sketch, (std::uint64_t{1} << 32) / 4 * 3); }

// With no long ladder the game is long, and every part of the board bears on the answer.
void draw_short_jumps(Sketch& sketch) {
  constexpr Square reach = 8;
  for (Square from = 2; from < sketch.squares; ++from) {
    if (sketch.random.below(2) != 0) continue;
    sketch.add(from, sketch.random.between(from > reach ? from - reach : 1,
                                           std::min(from + reach, sketch.squares)));
  }
}

// All six rolls lead to one square, so a search that does not skip repeats grows sixfold a move.
void draw_funnels(Sketch& sketch) {
  for (Square room = 1; room + room_length <= sketch.squares; room += room_length) {
    for (Square from = room + 1; from < room + room_length; ++from) {
      sketch.add(from, room + room_length);
    }
  }
}

// The way on is a 1, then a 2, and so on to 6. Any other roll falls to the start.
void draw_every_roll(Sketch& sketch) {
  for (Roll needed = 1; needed < room_length; ++needed) {
    const Square room = 1 + (needed - 1) * room_length;
    for (Roll roll = 1; roll < room_length; ++roll) {
      sketch.add(room + roll, roll == needed ? room + room_length : 1);
    }
  }
}

// Up to the top room and down through all the others. A sweep of the squares gains one room.
void draw_downhill(Sketch& sketch) {
  for (Square room = 1; room + room_length <= sketch.squares; room += room_length) {
    Square onward = room == 1 ? sketch.squares - room_length : room - room_length;
    if (onward == 1) onward = sketch.squares;
    for (Square from = room + 1; from < room + room_length; ++from) {
      sketch.add(from, from == room + 1 ? onward : 1);
    }
  }
}

// One square a move.
void draw_longest_game(Sketch& sketch) {
  for (Square from = 2; from < sketch.squares; ++from) sketch.add(from, from > 5 ? from - 5 : 1);
}

struct Theme {
  std::string_view tag;
  void (*draw)(Sketch&) = nullptr;
  std::vector<Jump> jumps = {};
};

Theme fixed(std::string_view tag, std::vector<Jump> jumps) {
  return {tag, nullptr, std::move(jumps)};
}

struct Scene {
  Square side;
  Theme theme;
};

enum RandomTheme {
  maze,
  short_jumps,
  walls,
  dense,
  unsolvable,
  traps,
  sparse,
  deep,
  wide,
  ordinary
};

// In that order. They fit every side from 5.
const std::vector<Theme>& random_themes() {
  static const std::vector<Theme> themes = {{"random-maze", draw_maze},
                                            {"random-short-jumps", draw_short_jumps},
                                            {"random-walls", draw_walls},
                                            {"random-dense", draw_dense},
                                            {"random-unsolvable", draw_unsolvable},
                                            {"random-traps", draw_traps},
                                            {"random-sparse", draw_sparse},
                                            {"random-deep", draw_deep},
                                            {"random-wide", draw_wide},
                                            {"random-ordinary", draw_ordinary}};
  return themes;
}

Theme seeded(RandomTheme theme) { return random_themes()[theme]; }

const std::vector<Scene>& script() {
  static const std::vector<Scene> scenes = {
      {2, fixed("smallest-board", {})},
      {2, fixed("snakes-to-start", {{2, 1}, {3, 1}})},
      {2, fixed("loop-of-two-jumps", {{2, 3}, {3, 2}})},
      {3, fixed("no-jumps-odd-side", {})},
      {3, fixed("ladder-onto-goal", {{2, 9}})},
      {3, fixed("roll-of-six", {{7, 9}})},
      {3, fixed("no-roll-of-seven", {{8, 9}})},
      {3, fixed("chain-not-followed", {{2, 8}, {8, 9}})},
      {3, fixed("stuck-at-start", {{2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}, {7, 1}})},
      {3, fixed("wall-before-goal", {{3, 2}, {4, 1}, {5, 2}, {6, 1}, {7, 2}, {8, 2}})},
      {3, fixed("snake-needed", {{2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}, {7, 3}})},
      {4, fixed("no-jumps-even-side", {})},
      {4, fixed("landing-on-a-visited-square", {{3, 5}, {5, 12}})},
      {4, fixed("row-direction-even-side", {{8, 16}})},
      {4, fixed("roll-of-one-needed", {{3, 1}, {4, 1}, {5, 1}, {6, 1}, {7, 1}})},
      {4, fixed("short-roll-beats-long", {{2, 10}})},
      {4, fixed("ladder-ends-on-a-snake", {{2, 12}, {12, 3}})},
      {4, fixed("visited-square-high-rolls-first", {{7, 9}, {9, 16}})},
      {4, fixed("snakes-wait-their-turn", {{12, 9}, {14, 12}})},
      {4, fixed("ladders-wait-their-turn", {{4, 7}, {5, 11}, {7, 9}, {12, 15}})},
      {5, fixed("sixes-end-exactly", {})},
      {5, fixed("row-direction-odd-side", {{6, 25}})},
      {5, fixed("no-roll-of-zero", {{2, 15}, {15, 25}})},
      {5, fixed("longest-ladder-is-not-best", {{2, 18}, {3, 9}, {5, 16}, {14, 25}})},
      {5, fixed("two-ladders-onto-goal", {{3, 25}, {5, 25}, {8, 1}})},
      {5, fixed("ladder-into-a-dead-end",
                {{2, 15}, {14, 24}, {16, 15}, {17, 15}, {18, 15}, {19, 15}, {20, 15}, {21, 15}})},
      {5, fixed("ladder-must-be-climbed", {{7, 15}, {13, 25}})},
      {5, fixed("cycles-spoil-a-memo", {{3, 6}, {5, 12}, {12, 8}, {18, 19}, {20, 12}, {23, 21}})},
      {6, fixed("snake-ends-on-a-ladder", {{2, 21}, {20, 36}, {22, 20}})},
      {6, seeded(short_jumps)},
      {7, fixed("snake-is-the-short-way", {{2, 26}, {21, 49}, {27, 3}, {29, 20}, {31, 4}})},
      {7, {"every-roll-needed", draw_every_roll}},
      {8, seeded(walls)},
      {9, seeded(traps)},
      {10, seeded(maze)},
      {11, seeded(short_jumps)},
      {12, seeded(wide)},
      {13, seeded(deep)},
      {14, seeded(sparse)},
      {15, seeded(walls)},
      {16, seeded(short_jumps)},
      {17, seeded(traps)},
      {18, seeded(dense)},
      {19, seeded(maze)},
      {20, fixed("largest-board", {})},
      {20, seeded(ordinary)},
      {20, seeded(unsolvable)},
      {20, {"longest-game", draw_longest_game}},
      {20, {"downhill-all-the-way", draw_downhill}},
      {20, {"repeats-blow-up", draw_funnels}},
  };
  return scenes;
}

class Judge : public Generator {
 public:
  explicit Judge(Recipe recipe) : recipe_(std::move(recipe)) {}

  Facts facts() const override { return {{}, largest_side * largest_side, 100}; }

  void add_board(std::uint64_t index, BoardBatch& batch) const override {
    if (index < script().size()) {
      add(script()[index].side, script()[index].theme, index, batch);
      return;
    }
    // Then rounds of 160 boards: each theme at each side, the small sides first.
    constexpr Square least_side = 5;
    const std::vector<Theme>& themes = random_themes();
    const std::uint64_t turn = index - script().size();
    const auto side = least_side + turn / themes.size() % (largest_side - least_side + 1);
    add(static_cast<Square>(side), themes[turn % themes.size()], index, batch);
  }

 private:
  void add(Square side, const Theme& theme, std::uint64_t index, BoardBatch& batch) const {
    RandomStream random(recipe_.seed, judge_purpose, index);
    Sketch sketch(side * side, random);
    sketch.jumps = theme.jumps;
    if (theme.draw != nullptr) theme.draw(sketch);
    batch.add({sketch.squares, 0, sketch.jumps, &recipe_.rules});
    batch.label_last({.tag = std::string(theme.tag)});
  }

  Recipe recipe_;
};

}  // namespace

GeneratorKind judge_kind() {
  return {
      .name = "judge",
      .description =
          "a test set for LeetCode 909: n from 2 to 20, small boards first, each tagged with what "
          "it tests. The first 50 expose the usual wrong solvers. It takes no --size, and generate "
          "writes those 50 by default",
      .parameters = {},
      .needs_size = false,
      .least_squares = 4,
      .can_make_loops = true,
      .purpose = judge_purpose,
      .default_count = script().size(),
      .fingerprint = 0xF8C53BCF41DAF37B,
      .make = construct<Judge>};
}

}  // namespace ladders
