#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "analysis/details/visits.hpp"
#include "board/path_text.hpp"
#include "formats/drawing/picture.hpp"
#include "formats/meaning/vocabulary.hpp"
#include "ladders/solver.hpp"
#include "support/output.hpp"
#include "support/words.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/input_options.hpp"

namespace ladders::cli {
namespace {

bool wants_svg(const Arguments& arguments, std::string_view path) {
  for (const std::string_view compressed : {".gz", ".zst"}) {
    if (path.ends_with(compressed)) path.remove_suffix(compressed.size());
  }
  const std::size_t dot = path.rfind('.');
  const std::string extension = dot == std::string_view::npos ? "" : squashed(path.substr(dot));
  if (extension == "png" || extension == "jpg" || extension == "jpeg" || extension == "pdf") {
    throw InputError("show writes SVG or text; use -o board.svg, which a browser prints or saves");
  }
  return arguments.has("svg") || extension == "svg";
}

bool wants_colour(const Output& output) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return output.is_terminal() && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

// Sets the label too: figures that a double cannot hold are given as shares.
std::vector<double> heat_of(const Board& board, std::string& label) {
  std::vector<double> heat;
  for (const Value& visits : expected_visits(board)) heat.push_back(visits.approximate());
  if (std::all_of(heat.begin(), heat.end(), [](double visits) { return std::isfinite(visits); })) {
    return heat;
  }
  label = "visits, as a share of the most visited square's";
  return relative_visits(board);
}

std::string game_text(const std::optional<std::vector<Move>>& game) {
  if (!game) return "This board cannot be finished.\n";
  if (game->empty()) return "The game starts on the last square.\n";
  return fmt::format("A shortest path, of {}: {}\n", counted(game->size(), "move"),
                     path_text(*game));
}

ExitStatus do_show(const Arguments& arguments) {
  const std::string path = output_path_from(arguments);
  const bool as_svg = wants_svg(arguments, path);
  const Board board = single_board_from(arguments);
  check_drawable(board);
  Output output(path);
  PictureOptions options{.title = arguments.text("title").value_or("")};
  const std::optional<std::vector<Move>> game = shortest_game(board);
  if (game && (!as_svg || arguments.has("path"))) options.path = *game;
  if (!game && as_svg) tell("this board cannot be finished");
  const std::vector<double> heat =
      arguments.has("heat") ? heat_of(board, options.heat_label) : std::vector<double>();
  options.heat = heat;
  options.colour = wants_colour(output);
  output.write(as_svg ? board_svg(board, options) : board_text(board, options) + game_text(game));
  output.finish();
  return done;
}

}  // namespace

Command show_command() {
  return {
      "show",
      "draw a board, in the terminal or as an SVG picture",
      "FILE [-o FILE.svg] [options]",
      fmt::format("Draws the board with a shortest path, in colour on a terminal unless NO_COLOR "
                  "is set. With -o FILE.svg it makes a picture to print and play on. Boards of "
                  "up to {} squares are drawn.",
                  with_commas(max_picture_squares)),
      {{"Options",
        {{"output", "FILE", "write there; a name that ends in .svg gets the picture"},
         {"svg", "", "write the picture, whatever the name, or to standard output"},
         {"path", "", "draw a shortest path on the picture too"},
         {"heat", "", "shade each square by how often a game is expected to visit it"},
         {"title", "TEXT", "a title above the board"}}},
       single_board_options(),
       rule_options()},
      {"echo '{4: 14, 17: 7}' | ladders show - --size 5",
       "ladders show corpus.jsonl --board 7 --title 'Snakes and Ladders' -o board.svg",
       "ladders show board.json --heat --path -o visits.svg"},
      do_show};
}

}  // namespace ladders::cli
