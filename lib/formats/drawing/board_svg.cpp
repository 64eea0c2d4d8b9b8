// The picture has no style sheet and brings its own paper, so it looks the same in any page.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

#include "board/grid.hpp"
#include "board/path_text.hpp"
#include "board/rule_table.hpp"
#include "formats/drawing/picture_parts.hpp"
#include "formats/drawing/svg_figures.hpp"
#include "support/escaping.hpp"

namespace ladders {
namespace {

constexpr double square_side = 100;
constexpr std::string_view ink = "#33302b";
constexpr std::string_view paper = "#fffdf7";
constexpr std::string_view route_ink = "#14213d";

std::string heat_colour(double level) {
  constexpr std::array<std::array<double, 3>, 4> stops = {
      {{255, 252, 240}, {254, 220, 139}, {250, 163, 92}, {236, 98, 78}}};
  const double position = level * (stops.size() - 1);
  const std::size_t low = std::min(static_cast<std::size_t>(position), stops.size() - 2);
  std::string colour = "#";
  for (std::size_t channel = 0; channel < 3; ++channel) {
    colour +=
        fmt::format("{:02x}", std::lround(std::lerp(stops[low][channel], stops[low + 1][channel],
                                                    position - static_cast<double>(low))));
  }
  return colour;
}

// The length of the jumps, in squares, for each square of the board.
double cover_of(std::span<const Jump> jumps, const BoardView& board) {
  double length = 0;
  for (const Jump& jump : jumps) {
    const Place from = place_of(jump.from, board.width());
    const Place to = place_of(std::max(jump.to, Square{1}), board.width());
    length += std::hypot(1.0 * from.row - to.row, 1.0 * from.column - to.column);
  }
  return length / board.squares;
}

class SvgPicture {
 public:
  SvgPicture(const BoardView& board, const PictureOptions& options)
      : board_(board), options_(options), grid_(board), heat_(options.heat) {}

  std::string draw() {
    open();
    draw_squares();
    draw_jumps();
    draw_path();
    draw_numbers();
    if (!options_.compact) draw_captions();
    return std::move(svg_ += "</svg>\n");
  }

 private:
  double width() const { return square_side * grid_.columns; }
  double height() const { return square_side * grid_.rows; }
  // Captions grow and shrink with the board, to look the same at any size.
  double type_scale() const { return std::max(width(), 0.6 * height()) / 1000; }

  // Square 0 lies beside square 1.
  Position corner(Square square) const {
    if (square == 0) return {-square_side - 10, height() - square_side};
    const Place place = place_of(square, grid_.columns);
    return {square_side * place.column, height() - square_side * (place.row + 1)};
  }
  // A little off centre, to leave the number its corner.
  Position centre(Square square) const { return corner(square) + Position{53, 57}; }

  void open() {
    const double margin = options_.compact ? 8 : 8 + 26 * type_scale();
    const double left = margin + (board_.rules->start == 0 ? square_side + 10 : 0);
    const bool has_title = !options_.compact && !options_.title.empty();
    const double top = margin + (has_title ? 56 * type_scale() : 0);
    const double bottom = margin + (options_.compact ? 0 : (heat_ ? 72 : 30) * type_scale());
    const Position size{left + width() + margin, top + height() + bottom};
    const double pixels = std::clamp(0.75 * size.x, 320.0, std::max(800.0, 0.35 * size.x)) / size.x;
    svg_ += fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {}" width="{:.0f}" height="{:.0f}" )"
        R"(role="img" font-family="'Trebuchet MS','Segoe UI',Verdana,sans-serif"><title>{}</title>)"
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="12" fill="{}"/>)"
        "\n",
        point_text({-left, -top}), point_text(size), pixels * size.x, pixels * size.y,
        markup_text(options_.title.empty() ? board_summary(board_) : options_.title), -left, -top,
        size.x, size.y, paper);
  }

  std::string colour_of(Square square) const {
    constexpr std::string_view tints[] = {"#fbe3b0", "#cfe8d5", "#f9d5cb", "#d3e3f4"};
    constexpr double shades = 40;
    if (heat_ && square > 0) return heat_colour(std::round(heat_.level(square) * shades) / shades);
    if (square == board_.squares) return "#ffd45e";
    if (square == 0) return "#e9e4d8";
    const Place place = place_of(square, grid_.columns);
    if ((place.row + place.column) % 2 == 1) return "#fffaec";
    return std::string(tints[(place.column + 3 * place.row) / 2 % std::size(tints)]);
  }

  void draw_squares() {
    std::map<std::string, std::string> outlines;
    for (Square square = lowest_square(*board_.rules); square <= board_.squares; ++square) {
      outlines[colour_of(square)] += fmt::format("M{}h100v100h-100z", point_text(corner(square)));
    }
    svg_ += R"(<g stroke="#b9ae98" stroke-width="1.5">)";
    for (const auto& [colour, outline] : outlines) {
      svg_ += fmt::format(R"(<path fill="{}" d="{}"/>)", colour, outline);
    }
    // A wall between two rows leaves a gap where the way turns.
    std::string walls = fmt::format("M0 0H{0}V{1}H0Z", width(), height());
    for (Square row = 1; row < grid_.rows && grid_.columns > 1; ++row) {
      walls += fmt::format("M{} {}h{}", row % 2 == 1 ? 0 : square_side,
                           height() - square_side * row, width() - square_side);
    }
    svg_ += fmt::format(
        R"(</g><path d="{}" fill="none" stroke="#6f6553" stroke-width="3.5" stroke-linejoin="round" )"
        R"(stroke-linecap="round"/>)"
        "\n",
        walls);
  }

  // Each is a line from a dot.
  void draw_faintly(std::span<const Jump> jumps) {
    std::string lines[2];
    for (const Jump& jump : jumps) {
      lines[jump.is_ladder() ? 0 : 1] += fmt::format(
          "M{}L{}m0-4a4 4 0 1 0 .1 0", point_text(centre(jump.to)), point_text(centre(jump.from)));
    }
    const double opacity = std::clamp(0.4 / std::sqrt(cover_of(jumps, board_)), 0.15, 0.4);
    for (const int kind : {0, 1}) {
      if (lines[kind].empty()) continue;
      svg_ += fmt::format(
          R"(<path class="faint" d="{}" fill="none" stroke="{}" stroke-width="4" opacity="{:.2f}"/>)",
          lines[kind], kind == 0 ? "#8a5a24" : "#2c7a43", opacity);
    }
  }

  void draw_jumps() {
    std::vector<Jump> jumps(board_.jumps.begin(), board_.jumps.end());
    std::sort(jumps.begin(), jumps.end());
    if (const auto& stressed = options_.stressed) {
      const auto faint = std::stable_partition(jumps.begin(), jumps.end(), [&](const Jump& jump) {
        return std::count(stressed->begin(), stressed->end(), jump.from) > 0;
      });
      draw_faintly({faint, jumps.end()});
      jumps.erase(faint, jumps.end());
    }
    const auto length = [&](const Jump& jump) {
      return (centre(jump.to) - centre(jump.from)).length();
    };
    // Snakes lie under ladders, which can be seen through, and long ones under short ones.
    std::sort(jumps.begin(), jumps.end(), [&](const Jump& a, const Jump& b) {
      return std::tuple(a.is_ladder(), length(b), a) < std::tuple(b.is_ladder(), length(a), b);
    });
    const double cover = cover_of(jumps, board_);
    // Figures get thinner as they crowd the board, or when its shades must show.
    const FigureStyle style{std::clamp(0.95 / std::sqrt(cover + 0.01), 0.35, heat_ ? 0.7 : 1.0),
                            options_.compact || jumps.size() > 300,
                            markup_text(options_.id_prefix) + "-head"};
    if (board_.snakes() > 0) svg_ += snake_head(style);
    svg_ += fmt::format(R"(<g stroke-width="{:.1f}" stroke-linejoin="round">)"
                        "\n",
                        2.2 * style.scale);
    std::size_t snakes = 0;
    std::string heads;
    for (const Jump& jump : jumps) {
      const Position from = centre(jump.from);
      const Position to = centre(jump.to);
      std::string figure;
      if (jump.is_ladder()) {
        figure = ladder_svg(from, to, style);
      } else {
        const SnakeSvg snake = snake_svg(from, to, snakes++, style);
        figure = snake.body;
        heads += snake.head;
      }
      svg_ += fmt::format(R"(<g class="{0}"><title>{0} from {1} to {2}</title>{3}</g>)"
                          "\n",
                          jump.is_ladder() ? "ladder" : "snake", jump.from, jump.to, figure);
    }
    svg_ += R"(<g pointer-events="none">)" + heads + "</g></g>\n";
  }

  // The line follows the squares that the piece passes, and a token marks where each move ends.
  void draw_path() {
    if (options_.path.empty()) return;
    std::string line = "M" + point_text(centre(options_.path.front().from));
    std::map<Square, std::pair<std::size_t, const Move*>> rests;
    for (const Move& move : options_.path) {
      for (Square square = move.from + 1; square < move.landing; ++square) {
        if (square % grid_.columns <= 1) line += "L" + point_text(centre(square));
      }
      if (move.landing != 0) line += "L" + point_text(centre(move.landing));
      if (move.landing != move.to) line += "L" + point_text(centre(move.to));
      rests.try_emplace(move.to, &move - options_.path.data() + 1, &move);
    }
    svg_ += fmt::format(
        R"(<g class="path" fill="none" stroke-linecap="round" stroke-linejoin="round">)"
        R"(<path d="{0}" stroke="#fff" stroke-width="9" stroke-dasharray="1 11"/><path d="{0}" stroke="{1}" )"
        R"(stroke-width="6" stroke-dasharray="1 11"/></g><g text-anchor="middle" font-weight="bold">)",
        line, route_ink);
    for (const auto& [square, rest] : rests) {
      const Position at = centre(square);
      svg_ += fmt::format(
          R"(<g><title>move {0}: {1}</title><circle cx="{2}" cy="{3}" r="18" fill="{4}" )"
          R"(stroke="#fff" stroke-width="3"/><text x="{2}" y="{3}" dy=".35em" font-size="{5}" )"
          R"(fill="#fff">{0}</text></g>)",
          rest.first, markup_text(move_text(*rest.second)), at.x, at.y, route_ink,
          rest.first < 100 ? 20 : 13);
    }
    svg_ += "</g>\n";
  }

  // Last, and outlined, so that nothing hides them. The outline is a copy that lies beneath them,
  // since few renderers but browsers know paint-order.
  void draw_numbers() {
    svg_ += fmt::format(
        R"(<g fill="{0}" font-size="{1}" font-weight="bold"><use href="#{3}-numbers" stroke="{2}" )"
        R"(stroke-width="4.5" stroke-linejoin="round"/><g id="{3}-numbers">)",
        ink, options_.compact ? 27 : 23, paper, markup_text(options_.id_prefix));
    for (Square square = 1; square <= board_.squares; ++square) {
      const Position at = corner(square) + Position{8, 28};
      const std::string tip =
          heat_ ? fmt::format("<title>{:.4g}</title>", heat_.figure(square)) : "";
      svg_ += fmt::format(R"(<text x="{}" y="{}">{}{}</text>)", at.x, at.y, square, tip);
    }
    if (!options_.compact && cover_of(board_.jumps, board_) > 1) label_jumps();
    if (board_.rules->start < board_.squares) label(board_.rules->start, "START");
    label(board_.squares, "FINISH");
    svg_ += "</g></g>\n";
  }

  // In a tangle, the eye cannot follow a snake to its end.
  void label_jumps() {
    for (const Jump& jump : board_.jumps) {
      if (jump.from != board_.rules->start && jump.from != board_.squares)
        label(jump.from, fmt::format("to {}", jump.to));
    }
  }

  void label(Square square, std::string_view word) {
    const Position at = corner(square) + Position{50, 92};
    svg_ += fmt::format(
        R"(<text x="{}" y="{}" font-size="15" letter-spacing="1" text-anchor="middle">{}</text>)",
        at.x, at.y, word);
  }

  void caption(double y, double size, std::string_view attributes, const std::string& text) {
    // A long text is set smaller, to stay on the paper.
    const double fitting = 1.6 * width() / static_cast<double>(text.size());
    svg_ += fmt::format(R"(<text x="{}" y="{:.1f}" font-size="{:.1f}" {}>{}</text>)", width() / 2,
                        y, std::min(size * type_scale(), fitting), attributes, markup_text(text));
  }

  void draw_captions() {
    const double scale = type_scale();
    svg_ += fmt::format(R"(<g fill="{}" text-anchor="middle">)", ink);
    if (!options_.title.empty()) caption(-26 * scale, 40, R"(font-weight="bold")", options_.title);
    caption(height() + 38 * scale, 19, R"(opacity=".75")", board_summary(board_));
    if (heat_) {
      constexpr int steps = 20;
      for (int step = 0; step < steps; ++step) {
        svg_ +=
            fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)",
                        width() * (0.3 + 0.4 * step / steps), height() + 52 * scale,
                        width() * 0.41 / steps, 14 * scale, heat_colour(step / (steps - 1.0)));
      }
      caption(height() + 88 * scale, 17, R"(opacity=".75")",
              fmt::format("{}, from 0 to {:.3g}", options_.heat_label, heat_.greatest()));
    }
    svg_ += "</g>\n";
  }

  const BoardView& board_;
  const PictureOptions& options_;
  PictureGrid grid_;
  HeatScale heat_;
  std::string svg_;
};

}  // namespace

bool is_crowded(const BoardView& board) {
  return board.jumps.size() > 10 && cover_of(board.jumps, board) > 0.7;
}

std::string board_svg(const BoardView& board, const PictureOptions& options) {
  return SvgPicture(board, options).draw();
}

}  // namespace ladders
