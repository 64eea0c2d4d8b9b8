#include "formats/drawing/svg_figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <vector>

namespace ladders {
namespace {

using std::numbers::pi;

struct Skin {
  std::string_view body;
  std::string_view edge;
  std::string_view marks;
};

constexpr Skin skins[] = {{"#3f9d58", "#1d4f2b", "#e4f2a6"}, {"#d9534a", "#74211c", "#ffe0a3"},
                          {"#3f83c9", "#1b3f66", "#d3ecff"}, {"#8e62bd", "#432a60", "#f6d9f2"},
                          {"#1fa39b", "#0c4f4b", "#fff3b8"}, {"#d4568f", "#6d2246", "#ffe3ef"},
                          {"#7f9f2b", "#3b4b10", "#fbf7c4"}};

// Whole waves that die away at both ends, so that the head and the tail stay on their squares.
std::vector<Position> spine_of(Position head, Position tail, double side, bool coarse) {
  const Position along = tail - head;
  const double bends = std::clamp(std::round(along.length() / 105), 2.0, 8.0);
  const double swing = side * std::clamp(along.length() / bends * 0.23, 13.0, 30.0);
  const int steps = static_cast<int>(bends) * (coarse ? 3 : 6);
  std::vector<Position> spine;
  for (int step = 0; step <= steps; ++step) {
    const double t = static_cast<double>(step) / steps;
    const double ease = std::min(1.0, 0.35 + t * bends);
    spine.push_back(head + along * t +
                    along.unit().across() * (swing * ease * std::sin(pi * bends * t)));
  }
  return spine;
}

// From the first point to the last, rounded at those between.
std::string curve_through(const std::vector<Position>& points) {
  std::string path = point_text(points.front());
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const Position end = i + 2 == points.size() ? points.back() : (points[i] + points[i + 1]) * 0.5;
    path += fmt::format("Q{} {}", point_text(points[i]), point_text(end));
  }
  return path;
}

// One flank of the body, which swells behind the neck and tapers to a point.
std::vector<Position> flank_of(const std::vector<Position>& spine, double half_width) {
  std::vector<Position> flank;
  const std::size_t last = spine.size() - 1;
  for (std::size_t i = 0; i <= last; ++i) {
    const double t = static_cast<double>(i) / static_cast<double>(last);
    const double girth = std::min(1.0, 0.7 + 1.6 * t) * (1 - 0.94 * std::pow(t, 3.2));
    const Position heading = spine[std::min(i + 1, last)] - spine[i == 0 ? 0 : i - 1];
    flank.push_back(spine[i] + heading.unit().across() * (half_width * girth));
  }
  return flank;
}

}  // namespace

std::string point_text(Position point) {
  return fmt::format("{} {}", std::round(point.x * 10) / 10, std::round(point.y * 10) / 10);
}

std::string snake_head(const FigureStyle& style) {
  return fmt::format(
      R"(<defs><g id="{}"><path d="M20 0h11l7-5m-7 5l7 5" fill="none" stroke="#c81e3a" )"
      R"(stroke-width="2.4" stroke-linecap="round"/><path d="M-15-7C-9-19 8-16 19-7Q25 0 19 7C8 16-9 )"
      R"(19-15 7"/><g fill="#fff" stroke-width="1.2"><circle cx="4" cy="-7.5" r="5"/><circle cx="4" )"
      R"(cy="7.5" r="5"/></g><path d="M5.5-7.5h.1M5.5 7.5h.1" stroke="#111" stroke-width="5" )"
      R"(stroke-linecap="round"/></g></defs>)",
      style.head_id);
}

std::string ladder_svg(Position foot, Position top, const FigureStyle& style) {
  const Position along = (top - foot).unit();
  const Position half = along.across() * (14 * style.scale);
  const double length = (top - foot).length();
  const double spacing = length / std::max(3.0, std::round(length / (25 * style.scale)));
  const std::string rails =
      fmt::format("M{}L{}M{}L{}", point_text(foot + half), point_text(top + half),
                  point_text(foot - half), point_text(top - half));
  // The rungs are the dashes of one wide line, so a long ladder takes no more bytes.
  const auto rungs = [&](std::string_view colour, double thickness) {
    return fmt::format(
        R"(<path d="M{}L{}" stroke="{}" stroke-width="{:.1f}" stroke-dasharray="{:.2f} {:.2f}"/>)",
        point_text(foot + along * ((spacing - thickness) / 2)), point_text(top), colour,
        28 * style.scale, thickness, spacing - thickness);
  };
  const auto poles = [&](std::string_view colour, double thickness) {
    return fmt::format(R"(<path d="{}" stroke="{}" stroke-width="{:.1f}" stroke-linecap="round"/>)",
                       rails, colour, thickness);
  };
  if (style.coarse) return rungs("#8a5a24", 5 * style.scale) + poles("#8a5a24", 6 * style.scale);
  return rungs("#5b3a17", 7 * style.scale) + rungs("#e3b269", 3.6 * style.scale) +
         poles("#5b3a17", 9 * style.scale) + poles("#d39a48", 5.2 * style.scale);
}

SnakeSvg snake_svg(Position head, Position tail, std::size_t breed, const FigureStyle& style) {
  const Skin& skin = skins[breed % std::size(skins)];
  std::vector<Position> spine = spine_of(head, tail, breed % 2 == 0 ? 1 : -1, style.coarse);
  const double half_width = ((tail - head).length() < 160 ? 9.5 : 12) * style.scale;
  std::vector<Position> back = flank_of(spine, -half_width);
  std::reverse(back.begin(), back.end());
  const Position gaze = spine[0] - spine[1];
  std::string svg =
      fmt::format(R"(<g fill="{}" stroke="{}"><path d="M{}L{}Z"/>)", skin.body, skin.edge,
                  curve_through(flank_of(spine, half_width)), curve_through(back));
  spine.resize(spine.size() * 5 / 6);
  svg += fmt::format(
      R"(<path d="M{}" fill="none" stroke="{}" stroke-width="{:.1f}" stroke-linecap="round" )"
      R"(stroke-dasharray="{:.1f} {:.1f}"/>)",
      curve_through(spine), skin.marks, 0.62 * half_width, 0.3 * half_width, 1.3 * half_width);
  return {svg + "</g>",
          fmt::format(R"svg(<use href="#{}" fill="{}" stroke="{}" )svg"
                      R"svg(transform="translate({}) rotate({:.0f}) scale({:.2f})"/>)svg",
                      style.head_id, skin.body, skin.edge, point_text(head),
                      std::atan2(gaze.y, gaze.x) * 180 / pi, style.scale)};
}

}  // namespace ladders
