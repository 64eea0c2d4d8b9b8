// The boards here are the best that simulated annealing found within each problem's constraints.
// None is proved to be the limit.
#include "compare/boards/extremes.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ladders::comparing {
namespace {

enum class Counted : std::uint8_t { moves, snakes, ladders };

struct Extreme {
  std::string_view tag;
  Counted counted;
  Square squares;
  std::vector<Jump> jumps;
};

// clang-format off
const Extreme extremes[] = {
    {"shortest-game", Counted::moves, 100, {{2, 99}, {50, 3}}},
    {"longest-game", Counted::moves, 100,  // 21 moves.
     {{6, 2}, {7, 4}, {8, 35}, {9, 5}, {10, 36}, {11, 3}, {15, 91}, {16, 39}, {17, 58}, {18, 60},
      {19, 88}, {28, 92}, {29, 66}, {30, 56}, {31, 37}, {32, 51}, {34, 99}, {72, 68}, {77, 38},
      {82, 78}, {86, 80}, {87, 71}, {93, 79}, {94, 81}, {95, 49}, {96, 45}, {97, 90}, {98, 13}}},
    {"most-snakes-needed", Counted::snakes, 100,  // 10, each lower than the last.
     {{2, 87}, {3, 88}, {4, 89}, {5, 90}, {6, 91}, {7, 92}, {17, 99}, {23, 16}, {29, 22}, {35, 28},
      {41, 34}, {47, 40}, {53, 46}, {59, 52}, {65, 58}, {71, 64}, {93, 81}, {94, 82}, {95, 83},
      {96, 84}, {97, 85}, {98, 70}}},
    {"most-ladders-needed", Counted::ladders, 100,  // 13.
     {{7, 8}, {13, 15}, {21, 22}, {28, 29}, {30, 32}, {35, 36}, {41, 43}, {42, 27}, {49, 50},
      {52, 46}, {56, 57}, {61, 24}, {63, 64}, {65, 67}, {70, 71}, {75, 11}, {76, 79}, {77, 44},
      {80, 37}, {82, 86}, {84, 62}, {92, 97}, {96, 90}}},
    {"shortest-game", Counted::moves, 30, {{2, 30}, {20, 3}}},
    {"longest-game", Counted::moves, 30,  // 7 moves.
     {{7, 6}, {17, 8}, {18, 14}, {24, 9}, {25, 23}, {26, 8}, {27, 21}, {28, 5}}},
    {"most-snakes-needed", Counted::snakes, 30,  // 1.
     {{2, 23}, {21, 30}, {24, 20}, {25, 20}, {26, 20}, {27, 20}, {28, 20}, {29, 20}}},
    {"most-ladders-needed", Counted::ladders, 30,  // 4.
     {{4, 8}, {13, 12}, {14, 15}, {20, 23}, {22, 23}, {25, 18}, {29, 30}}}};
// clang-format on

// The fewest that any shortest game has; -1 if there is no game.
int fewest_needed(const Board& board, Counted counted) {
  const Square goal = board.squares();
  std::vector<Square> end_of(goal + 1);
  for (const Jump& jump : board.jumps()) end_of[jump.from] = jump.to;
  std::vector<std::pair<int, int>> best(goal + 1, {-1, -1});  // Moves, and then the count.
  best[1] = {0, 0};
  std::vector<Square> queue = {1};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Square from = queue[next];
    for (Square at = from + 1; at <= std::min(from + 6, goal); ++at) {
      const Square end = end_of[at] != 0 ? end_of[at] : at;
      const bool counts =
          counted == Counted::moves || (counted == Counted::snakes ? end < at : end > at);
      const std::pair way(best[from].first + 1, best[from].second + static_cast<int>(counts));
      if (best[end].first < 0) queue.push_back(end);
      if (best[end].first < 0 || way < best[end]) best[end] = way;
    }
  }
  return best[goal].second;
}

// Moves the ends of jumps at random, wherever the board stays as extreme.
Board wander(Board board, Counted counted, const Problem& problem, RandomStream& random) {
  const int record = fewest_needed(board, counted);
  for (int step = 0; step < 150; ++step) {
    std::vector<Jump> jumps = board.jumps();
    Jump& jump = jumps[random.below(jumps.size())];
    const Square square = random.between(2, board.squares() - 1);
    const auto starts_there = [&](const Jump& other) { return other.from == square; };
    if (std::any_of(jumps.begin(), jumps.end(), starts_there) || jump.to == square) continue;
    (random.below(2) == 0 ? jump.from : jump.to) = square;
    Board moved(board.squares(), std::move(jumps));
    if (fewest_needed(moved, counted) == record && problem.defines(moved)) board = std::move(moved);
  }
  return board;
}

}  // namespace

void add_extremes(const Problem& problem, std::size_t count, RandomStream random, Corpus& corpus) {
  for (const Extreme& extreme : extremes) {
    for (std::size_t i = 0; i < count && extreme.squares == problem.squares; ++i) {
      corpus.batch.add(wander({extreme.squares, extreme.jumps}, extreme.counted, problem, random));
      corpus.batch.label_last({.tag = std::string(extreme.tag)});
    }
  }
}

}  // namespace ladders::comparing
