#include "reports/plots/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "support/escaping.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {

// Okabe and Ito's colours, made for colour-blind readers. No CSS variables: editors of SVG lack
// them.
const std::string_view plot_style = R"(
.plot{color:#1c2430;font:12px system-ui,-apple-system,"Segoe UI",Roboto,Arial,sans-serif}
.plot text{fill:#556070}.plot .heading{fill:currentColor;font-size:13.5px;font-weight:600}
.plot .paper{fill:#fff}.plot .middle{text-anchor:middle}.plot .end{text-anchor:end}
.plot .grid{fill:none;stroke:#8792a2;stroke-opacity:.22}.plot .rule{fill:none;stroke:#8792a2}
.plot .bar,.plot .dot{fill:currentColor}.plot .band{fill:currentColor;opacity:.3}
.plot .spread{fill:currentColor;opacity:.11}.plot .void{fill:#8792a2;fill-opacity:.12}
.plot .line,.plot .whisker{fill:none;stroke:currentColor;stroke-width:1.8;stroke-linejoin:round}
.plot .target{fill:#8792a2;fill-opacity:0}.plot .target:hover{fill-opacity:.2}
.plot .dot{stroke:#000;stroke-opacity:0;stroke-width:7}.plot rect[fill]{shape-rendering:crispEdges}
.plot .on-dark,.plot .on-light{font-size:10px;text-anchor:middle;pointer-events:none}
.plot .fit{fill:none;stroke:currentColor;stroke-width:.8}.plot .note{font-size:11px}
.plot .on-dark{fill:#fff}.plot .on-light{fill:#000}
.plot .s0{color:#0072b2}.plot .s1{color:#d55e00}.plot .s2{color:#009e73}.plot .s3{color:#b85c9a}
.plot .s4{color:#b07a00}.plot .s5{color:#3a9bd5}.plot .s6{color:#1c2430}.plot .s7{color:#7b8494}
.plot .line.s1{stroke-dasharray:7 3}.plot .line.s2{stroke-dasharray:2 2}
.plot .line.s3{stroke-dasharray:8 2 2 2}.plot .line.s4{stroke-dasharray:4 4}
.plot .line.s5{stroke-dasharray:12 3}.plot .line.s6{stroke-dasharray:1 3}
.plot .line.s7{stroke-dasharray:6 2 1 2 1 2}
@media (prefers-color-scheme:dark){.plot{color:#e8ecf2}.plot text{fill:#a5afbe}
.plot .paper{fill:#1a202a}.plot .s0{color:#56b4e9}.plot .s1{color:#f08a3c}.plot .s2{color:#2fc79b}
.plot .s3{color:#e08fc0}.plot .s4{color:#f0e442}.plot .s5{color:#8f9dff}.plot .s6{color:#e8ecf2}}
)";

namespace {

constexpr std::size_t longest_label = 22;
constexpr double line_height = 16;

// Each is drawn from its centre.
constexpr std::string_view marker_shapes[most_series] = {"m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
                                                         "m-3-3h6v6h-6z",
                                                         "m0-4l4 7h-8z",
                                                         "m0-4l4 4-4 4-4-4z",
                                                         "m0 4l4-7h-8z",
                                                         "m-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z",
                                                         "m-4 0l7-4v8z",
                                                         "m4 0l-7-4v8z"};

std::string element(std::string_view name, std::string_view attributes, std::string_view tip) {
  if (tip.empty()) return fmt::format("<{} {}/>", name, attributes);
  return fmt::format("<{0} {1}><title>{2}</title></{0}>", name, attributes, markup_text(tip));
}

double widest_label(const Axis& axis) {
  double widest = 0;
  for (const Tick& tick : axis.ticks) {
    widest = std::max(widest, text_width(shortened(tick.label, longest_label)));
  }
  return widest;
}

// Every how many ticks a label fits, if each needs `room` of the axis' `length`.
std::size_t label_stride(const Axis& axis, double length, double room) {
  const auto fits = [&](std::size_t stride) {
    for (std::size_t i = stride; i < axis.ticks.size(); i += stride) {
      const double gap = axis.share(axis.ticks[i].at) - axis.share(axis.ticks[i - stride].at);
      if (gap * length < room) return false;
    }
    return true;
  };
  std::size_t stride = 1;
  while (!fits(stride)) ++stride;
  return stride;
}

}  // namespace

std::string standalone_svg(std::string_view plot) {
  const std::size_t inside = plot.find('>') + 1;
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg"{}<style>{}</style>)"
                     R"(<rect class="paper" width="100%" height="100%"/>{})"
                     "\n",
                     plot.substr(4, inside - 4), plot_style, plot.substr(inside));
}

std::string step(char command, double x, double y) {
  return fmt::format("{}{:.1f} {:.1f}", command, x, y);
}

double text_width(std::string_view text) {
  const auto is_in = [](char c, std::string_view some) { return some.find(c) != some.npos; };
  double width = 0;
  for (const char c : text) {
    // A character of several bytes, such as × or a raised digit, is counted by its first.
    if ((c & 0xC0) == 0x80) continue;
    width += is_in(c, " ,.:;'-()fijlrt") ? 4.6 : is_in(c, "%mwMW\xC3") ? 11.5 : 7.7;
  }
  return width;
}

Canvas::Canvas(std::string_view title, Axis x, Axis y, const Frame& frame)
    : title_(title), x_(std::move(x)), y_(std::move(y)), footer_(frame.footer) {
  std::size_t length = 56;
  while (1.26 * text_width(shortened(title, length)) > width - 12) --length;
  text(8, 20, "heading", shortened(title, length));
  left_ = widest_label(y_) + (y_.label.empty() ? 14 : 32);
  top_ = draw_legend(frame.legend, 24) + 12;
  bottom_ = top_ + frame.height;
  draw_y_axis(frame.has_grid);
  path("rule", step('M', left_, bottom_) + step('L', right_, bottom_));
  label_ticks(x_, bottom_);
  text((left_ + right_) / 2, bottom_ + 35, "middle", shortened(x_.label, 52));
}

double Canvas::x(double at) const {
  return left_ + std::clamp(x_.share(at), 0.0, 1.0) * (right_ - left_);
}

double Canvas::y(double at) const {
  return bottom_ - std::clamp(y_.share(at), 0.0, 1.0) * (bottom_ - top_);
}

void Canvas::rectangle(double x0, double y0, double x1, double y1, std::string_view attributes,
                       std::string_view tip) {
  // Rounding the edges, not the sizes, leaves no seam between neighbours.
  const auto edge = [](double pixel) { return std::round(pixel * 10) / 10; };
  marks_ +=
      element("rect",
              fmt::format(R"(x="{:g}" y="{:g}" width="{:g}" height="{:g}" {})",
                          edge(std::min(x0, x1)), edge(std::min(y0, y1)),
                          std::abs(edge(x1) - edge(x0)), std::abs(edge(y1) - edge(y0)), attributes),
              tip);
}

void Canvas::path(std::string_view classes, std::string_view outline) {
  if (!outline.empty()) marks_ += fmt::format(R"(<path class="{}" d="{}"/>)", classes, outline);
}

void Canvas::text(double x, double y, std::string_view classes, std::string_view text) {
  marks_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" class="{}">{}</text>)", x, y, classes,
                        markup_text(text));
}

void Canvas::marker(double x, double y, std::size_t series, std::string_view tip) {
  const std::size_t look = series % most_series;
  marks_ += element(
      "path",
      fmt::format(R"(class="dot s{}" d="{}{}")", look, step('M', x, y), marker_shapes[look]), tip);
}

void Canvas::label_ticks(const Axis& axis, double y) {
  const std::size_t stride = label_stride(axis, right_ - left_, widest_label(axis) + 8);
  double filled_to = 0;
  for (std::size_t i = 0; i < axis.ticks.size(); i += stride) {
    const std::string label = shortened(axis.ticks[i].label, longest_label);
    const double at = left_ + axis.share(axis.ticks[i].at) * (right_ - left_);
    path("rule", step('M', at, y) + "v4");
    // One that is pushed in from the edge may reach its neighbour.
    const double half = text_width(label) / 2;
    const double middle = std::clamp(at, half, width - half);
    if (middle - half < filled_to) continue;
    text(middle, y + 17, "middle", label);
    filled_to = middle + half + 3;
  }
}

double Canvas::footnote(std::string_view note, double indent) {
  footer_ += line_height;
  text(8 + indent, bottom_ + 38 + footer_, "note", note);
  return bottom_ + 38 + footer_;
}

void Canvas::count_left_out(std::uint64_t boards) {
  if (boards > 0) footnote("Left out, with no finite value: " + counted(boards, "board"));
}

std::string Canvas::finish() {
  // Only browsers work out a height from the width.
  const double height = std::round(bottom_ + 44 + footer_);
  return fmt::format(R"(<svg width="{}" height="{}" class="plot" viewBox="0 0 {} {}" role="img" )"
                     R"(aria-label="{}">{}</svg>)",
                     1.5 * width, 1.5 * height, width, height, markup_text(title_), marks_);
}

double Canvas::draw_legend(const std::vector<std::string>& names, double y) {
  double x = width;
  for (std::size_t series = 0; series < names.size(); ++series) {
    const std::string name = shortened(names[series], 46);
    const double needed = 32 + text_width(name);
    if (x + needed > width) {
      x = 8;
      y += line_height;
    }
    path(fmt::format("line s{}", series % most_series), step('M', x, y - 4) + "h26");
    marker(x + 13, y - 4, series);
    text(x + 31, y, "", name);
    x += needed + 8;
  }
  return y;
}

void Canvas::draw_y_axis(bool has_grid) {
  const std::size_t stride = label_stride(y_, bottom_ - top_, 15);
  for (std::size_t i = 0; i < y_.ticks.size(); i += stride) {
    const double at = y(y_.ticks[i].at);
    if (has_grid) path("grid", step('M', left_, at) + step('L', right_, at));
    text(left_ - 6, at + 4, "end", shortened(y_.ticks[i].label, longest_label));
  }
  marks_ += fmt::format(
      R"svg(<text class="middle" transform="translate(17 {:.1f}) rotate(-90)">{}</text>)svg",
      (top_ + bottom_) / 2, markup_text(shortened(y_.label, 38)));
}

}  // namespace ladders::reports
