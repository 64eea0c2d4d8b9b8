#include "reports/board_figure.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/path_text.hpp"
#include "board/rule_settings.hpp"
#include "board/words.hpp"
#include "formats/picture.hpp"
#include "ladders/solver.hpp"
#include "reports/markup.hpp"

namespace ladders::reports {
namespace {

constexpr std::size_t most_legible_jumps = 200;

Board board_of(const Json& json) {
  std::vector<Jump> jumps;
  for (const Json& pair : json["jumps"].items) {
    if (pair.items.size() != 2) throw InputError("a jump must be a pair of squares");
    jumps.push_back(
        {static_cast<Square>(pair.items[0].whole()), static_cast<Square>(pair.items[1].whole())});
  }
  RuleSettings settings;
  for (const std::string_view rule : rule_names) {
    if (!json[rule].text.empty()) settings.set(rule, json[rule].text);
  }
  return {static_cast<Square>(json["squares"].whole()), std::move(jumps), settings.applied_to({}),
          static_cast<Square>(json["columns"].whole())};
}

std::vector<Jump> jumps_taken(const std::vector<Move>& game) {
  std::vector<Jump> jumps;
  for (const Move& move : game) {
    if (move.landing != 0 && move.landing != move.to) jumps.push_back({move.landing, move.to});
  }
  return jumps;
}

void draw(Figure& figure, const Board& board, std::size_t most_bytes) {
  const std::optional<std::vector<Move>> found = shortest_game(board);
  const std::vector<Move> game = found.value_or(std::vector<Move>());
  figure.caption += found ? fmt::format(" A shortest game has {}.", counted(game.size(), "move"))
                          : " No game can finish.";
  figure.code = shortened(path_text(game), 300);

  BoardView view = board;
  const std::vector<Jump> taken = jumps_taken(game);
  const bool is_crowded = view.jumps.size() > most_legible_jumps;
  if (is_crowded) view.jumps = taken;
  figure.svg = board_svg(
      view, {.title = figure.heading, .path = game, .id_prefix = figure.name, .compact = true});
  if (figure.svg.size() > most_bytes) {
    figure.svg.clear();
    figure.caption += " Its picture is too large for this page.";
  } else if (is_crowded) {
    figure.caption += fmt::format(" Of its {}, only those taken are drawn.",
                                  counted(board.jumps().size(), "jump"));
  }
}

}  // namespace

Json keys_of_board(std::string_view line, std::string_view source) {
  const std::string_view key = R"("jumps":)";
  const std::size_t start = line.find(key);
  if (start == std::string_view::npos) return parse_json(line, source);
  const std::size_t next_key = line.find('"', start + key.size());
  return parse_json(
      fmt::format("{}{}", line.substr(0, start), line.substr(std::min(next_key, line.size()))),
      source);
}

void draw_board(Figure& figure, std::string_view line, std::string_view source,
                std::size_t most_bytes) {
  const std::uint64_t squares = keys_of_board(line, source)["squares"].whole();
  if (squares == 0) return;
  if (squares > max_picture_squares) {
    figure.caption += fmt::format(" Its {} are too many to draw.", counted(squares, "square"));
    return;
  }
  const Json json = parse_json(line, source);
  try {
    draw(figure, board_of(json), most_bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", source, error.what()));
  }
}

}  // namespace ladders::reports
