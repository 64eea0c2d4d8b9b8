// The square after each move. On the board's own grid, a long game would fill every row.
#include <fmt/core.h>

#include <algorithm>

#include "board/path_text.hpp"
#include "reports/plots/canvas.hpp"
#include "reports/plots/plots.hpp"

namespace ladders::reports {
namespace {

constexpr std::size_t most_route_marks = 60;
enum Look : std::uint8_t { walk, climb, fall };

Look look_of(const Move& move) {
  if (move.landing == 0 || move.to == move.landing) return walk;
  return move.to > move.landing ? climb : fall;
}

}  // namespace

std::string route_plot(const std::string& title, const BoardView& board,
                       std::span<const Move> game) {
  Canvas canvas(title, linear_axis("move", 0, 1.02 * static_cast<double>(game.size()), 1),
                linear_axis("square", 0, 1.02 * board.squares, 1),
                {.legend = {"rolls", "ladders", "snakes"}, .height = 290});
  const auto step_to = [&](char command, std::size_t moves, Square square) {
    return step(command, canvas.x(static_cast<double>(moves)), canvas.y(square));
  };
  const std::size_t stride = 1 + game.size() / 200;
  std::string outlines[3] = {step_to('M', 0, game.front().from), "", ""};
  std::size_t jumps = 0;
  for (std::size_t moves = 1; moves <= game.size(); ++moves) {
    const Move& move = game[moves - 1];
    if (look_of(move) != walk) {
      outlines[walk] += step_to('L', moves, move.landing) + step_to('M', moves, move.to);
      outlines[look_of(move)] += step_to('M', moves, move.landing) + step_to('L', moves, move.to);
      ++jumps;
    } else if (moves % stride == 0 || moves == game.size()) {
      outlines[walk] += step_to('L', moves, move.to);
    }
  }
  for (const int look : {walk, climb, fall}) {
    canvas.path(fmt::format("line s{}", look), outlines[look]);
  }
  for (std::size_t moves = 1; moves <= game.size(); ++moves) {
    const Move& move = game[moves - 1];
    if ((look_of(move) == walk ? game.size() : jumps) > most_route_marks) continue;
    canvas.marker(canvas.x(static_cast<double>(moves)), canvas.y(move.to), look_of(move),
                  fmt::format("move {}: {}", moves, move_text(move)));
  }
  return canvas.finish();
}

}  // namespace ladders::reports
