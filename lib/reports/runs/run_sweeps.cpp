// Curves for a one-way sweep, a heat map for a two-way one, and several maps beyond that.
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "reports/plots/canvas.hpp"
#include "reports/plots/plots.hpp"
#include "reports/runs/run_sections.hpp"
#include "reports/runs/sweep.hpp"

namespace ladders::reports {
namespace {

constexpr std::size_t most_marks = 7000;  // On the whole page.
constexpr std::size_t most_points_a_curve = 250;
constexpr std::size_t most_maps = 12;  // For each metric.
constexpr std::size_t most_curves_beside_map = 6;

// A figure that each cell has: a mean, a median or a share.
struct Quantity {
  std::string name;  // "min_moves", "median min_moves", "unsolvable"
  std::string label;
  const Metric* metric;  // Null for a share.
  std::function<Point(const CellPlace&)> point;
  std::string heading = name;
  const Quantity* median = nullptr;  // To draw beside it on a lone curve.

  // It is logarithmic if the figures span over `decades`. A logarithm is never logged again.
  Axis axis(const std::vector<Number>& figures, double margin, double decades) const {
    if (metric != nullptr) {
      return axis_for(label, figures, margin, metric->name.starts_with("log") ? INFINITY : decades);
    }
    // A share of 0 must have a place.
    double high = 0;
    for (const Number& figure : figures) high = std::fmax(high, figure.value);
    return with_suffix(linear_axis(label, 0, high > 0 ? high * (1 + margin) : 1), "%");
  }
};

Quantity quantity_of(const Metric& metric, const std::string& prefix, std::string_view kind,
                     Point (*point)(const CellPlace&, const SummaryRow&)) {
  return {prefix + std::string(metric.name), fmt::format("{} {}", kind, metric.unit), &metric,
          [&metric, point](const CellPlace& place) { return point(place, place.row(metric)); }};
}

Quantity quantity_of(std::string_view event) {
  return {std::string(event), "share of boards", nullptr, [event](const CellPlace& place) {
            const std::optional<Share> share = place.share(event);
            return share ? share_point(place.name(), *share) : mean_point(place, {});
          }};
}

struct Drawing {
  const Study& study;
  const SweepGrid& sweep;
  const Quantity& quantity;
  std::size_t marks;  // How many cells it may show.

  std::string title(std::string_view rest) const {
    return plot_title(quantity.heading + std::string(rest), study.runs, quantity.metric);
  }
};

std::string names_of(const SweepGrid& sweep) {
  std::string names;
  for (const Dimension& dimension : sweep.dimensions) {
    if (!names.empty()) names += &dimension == &sweep.dimensions.back() ? " and " : ", ";
    names += dimension.name;
  }
  return names;
}

std::string thinning_note(const Dimension& dimension, std::size_t stride) {
  if (stride == 1) return {};
  return fmt::format("One value of {} in {} is shown; the CSV files have all. ", dimension.name,
                     stride);
}

void add_curves(std::vector<Figure>& figures, const Drawing& drawing, std::size_t along) {
  const Dimension& dimension = drawing.sweep.dimensions[along];
  const std::vector<Slice> slices = slices_of(drawing.sweep, {along});
  const std::size_t stride =
      stride_for(dimension.values.size(),
                 std::clamp<std::size_t>(drawing.marks / slices.size(), 2, most_points_a_curve));
  const Axis x = dimension.axis();
  for (std::size_t first = 0; first < std::min(slices.size(), drawing.marks);
       first += most_series) {
    const auto series_of = [&](const Slice& slice, const Quantity& quantity) {
      Series one = {slice.name, {}};
      for (const SweptCell* cell : slice.cells) {
        if (cell->indices[along] % stride != 0) continue;
        one.points.push_back(quantity.point(*cell->place));
        one.points.back().x = dimension.coordinate(x, cell->indices[along]);
      }
      std::sort(one.points.begin(), one.points.end(),
                [](const Point& a, const Point& b) { return a.x < b.x; });
      return one;
    };
    std::vector<Series> series;
    for (std::size_t i = first; i < std::min(first + most_series, slices.size()); ++i) {
      series.push_back(series_of(slices[i], drawing.quantity));
    }
    const double decades = series.size() > 1 || drawing.quantity.median != nullptr ? 1.5 : 3;
    if (drawing.quantity.median != nullptr) {
      series.push_back(series_of(slices[0], *drawing.quantity.median));
      for (Point& point : series[1].points) {
        point = {point.x, point.y, point.low, point.high};  // The mean's tip tells all.
      }
      series[0].name = "mean";
      series[1].name = "median";
    }
    const Axis y = drawing.quantity.axis(figures_of(series), 0.05, decades);
    figures.push_back(
        {fmt::format("{}-by-{}", drawing.quantity.name, dimension.name),
         curve_plot(drawing.title(" by " + dimension.name), x, y, series, dimension.is_ordered()),
         "", thinning_note(dimension, stride)});
  }
}

void add_heat_maps(std::vector<Figure>& figures, const Drawing& drawing, std::size_t across,
                   std::size_t up) {
  const Dimension& x = drawing.sweep.dimensions[across];
  const Dimension& y = drawing.sweep.dimensions[up];
  const std::vector<Slice> slices = slices_of(drawing.sweep, {across, up});
  const std::size_t map_stride =
      stride_for(slices.size(), std::clamp<std::size_t>(drawing.marks / 25, 1, most_maps));
  const std::size_t tiles_a_map = drawing.marks / stride_for(slices.size(), map_stride);
  std::size_t x_stride = 1;
  std::size_t y_stride = 1;
  while (true) {
    const std::size_t columns = stride_for(x.values.size(), x_stride);
    const std::size_t rows = stride_for(y.values.size(), y_stride);
    if (columns * rows <= std::max<std::size_t>(tiles_a_map, 4) && columns <= 150) break;
    ++(columns >= rows ? x_stride : y_stride);
  }
  std::string note = thinning_note(x, x_stride) + thinning_note(y, y_stride);
  if (map_stride > 1) note += fmt::format("One map in {} is shown.", map_stride);

  std::vector<std::vector<Tile>> maps;
  std::vector<Number> values;
  for (std::size_t i = 0; i < slices.size(); i += map_stride) {
    std::vector<Tile>& tiles = maps.emplace_back();
    for (const SweptCell* cell : slices[i].cells) {
      if (cell->indices[across] % x_stride != 0 || cell->indices[up] % y_stride != 0) continue;
      tiles.push_back({cell->indices[across] / x_stride, cell->indices[up] / y_stride,
                       drawing.quantity.point(*cell->place)});
      values.push_back(tiles.back().point.y);
    }
  }
  const Axis shade = drawing.quantity.axis(values, 0, 1.5);
  const auto is_all_zero = [&](const std::vector<Tile>& tiles) {
    const auto has_some = [](const Tile& tile) { return tile.point.y.is_positive(); };
    return drawing.quantity.metric == nullptr && std::none_of(tiles.begin(), tiles.end(), has_some);
  };
  if (std::any_of(maps.begin(), maps.end(), is_all_zero))
    note += " Maps that are 0% throughout are left out.";
  for (std::size_t i = 0; i < maps.size(); ++i) {
    if (is_all_zero(maps[i])) continue;
    const std::string& name = slices[i * map_stride].name;
    const std::string title =
        drawing.title(name.empty() ? " by " + x.name + " and " + y.name : ": " + name);
    figures.push_back(
        {fmt::format("{}-by-{}-and-{} {}", drawing.quantity.name, x.name, y.name, name),
         heat_map(title, x.categories(x_stride), y.categories(y_stride), shade, maps[i]), "",
         note});
  }
}

// The two dimensions with the most values make the axes.
std::vector<Figure> plots_of(const Drawing& drawing) {
  std::vector<Figure> figures;
  const std::vector<Dimension>& dimensions = drawing.sweep.dimensions;
  std::vector<std::size_t> order(dimensions.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return dimensions[a].values.size() > dimensions[b].values.size();
  });
  if (order.size() > 1) add_heat_maps(figures, drawing, order[0], order[1]);
  if (order.size() == 1 || slices_of(drawing.sweep, {order[0]}).size() <= most_curves_beside_map) {
    add_curves(figures, drawing, order[0]);
  }
  return figures;
}

// Small multiples stay together. Otherwise each kind of plot is a row, with the metrics side by
// side.
void arrange(Page& page, const std::vector<std::vector<Figure>>& by_metric) {
  const std::size_t kinds = by_metric[0].size();
  const auto is_alike = [&](const std::vector<Figure>& own) { return own.size() == kinds; };
  if (kinds > 2 || by_metric.size() == 1 ||
      !std::all_of(by_metric.begin(), by_metric.end(), is_alike)) {
    for (const auto& own : by_metric) page.figures(own);
    return;
  }
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    std::vector<Figure> row;
    row.reserve(by_metric.size());
    for (const auto& own : by_metric) row.push_back(own[kind]);
    page.figures(row);
  }
}

SweepGrid part_of(SweepGrid sweep, const std::function<bool(const Run&)>& is_wanted) {
  std::erase_if(sweep.cells, [&](const SweptCell& cell) { return !is_wanted(*cell.place->run); });
  return sweep;
}

void add_share_plots(Page& page, const Study& study, const SweepGrid& sweep, std::size_t marks) {
  std::vector<std::vector<Figure>> by_event;
  std::string meanings;
  for (const std::string_view event : study.events) {
    const auto boards_with_it = [&](const Run& run) {
      const auto found = std::find_if(run.shares.begin(), run.shares.end(),
                                      [&](const Share& one) { return one.event == event; });
      return found == run.shares.end() ? std::nullopt : std::optional(found->count);
    };
    if (part_of(sweep, [&](const Run& run) { return boards_with_it(run) > 0U; }).cells.empty())
      continue;
    const SweepGrid own =
        part_of(sweep, [&](const Run& run) { return boards_with_it(run).has_value(); });
    Quantity share = quantity_of(event);
    if (event == "where") share.heading = event_text(study, event) + ',';
    by_event.push_back(plots_of({study, own, share, marks}));
    meanings += fmt::format(" '{}' counts the {}.", event, event_text(study, event));
  }
  if (by_event.empty()) return;
  page.section("Shares by " + names_of(sweep), "Of all the boards drawn." + meanings);
  arrange(page, by_event);
}

void add_mean_plots(Page& page, const Study& study, const SweepGrid& sweep, std::size_t marks) {
  std::vector<std::vector<Figure>> by_quantity;
  bool has_medians = false;
  for (const Metric* metric : study.metrics) {
    const SweepGrid own = part_of(sweep, [&](const Run& run) { return run.has(*metric); });
    if (own.cells.empty() || !study.is_worth_plotting(*metric)) continue;
    Quantity mean = quantity_of(*metric, "", "mean", mean_point);
    const Quantity median = quantity_of(*metric, "median ", "median", median_point);
    const bool median_leads = study.leading_average(*metric) == Average::median;
    const bool needs_median = median_leads || study.is_heavy_tailed(*metric);
    has_medians = has_medians || needs_median;
    if (needs_median && own.dimensions.size() == 1 && slices_of(own, {0}).size() == 1) {
      mean.median = &median;
      mean.label = metric->unit;
    }
    by_quantity.push_back(plots_of({study, own, mean, marks}));
    if (needs_median && mean.median == nullptr) {
      by_quantity.insert(by_quantity.end() - (median_leads ? 1 : 0),
                         plots_of({study, own, median, marks}));
    }
  }
  if (by_quantity.empty()) return;
  page.section(
      "Means by " + names_of(sweep),
      has_medians
          ? "Where a mean is rough, or a few boards pull it far up, the median is beside it."
          : "");
  arrange(page, by_quantity);
}

}  // namespace

void add_sweeps(Page& page, const Study& study, double detail) {
  std::vector<SweepGrid> sweeps = sweeps_of(study.places, study.runs.size() > 1);
  sweeps.resize(std::min(sweeps.size(), allowance(16, detail)));
  std::size_t quantities = study.events.size();
  for (const Metric* metric : study.metrics) {
    quantities +=
        study.is_heavy_tailed(*metric) || study.leading_average(*metric) == Average::median ? 2 : 1;
  }
  for (const SweepGrid& sweep : sweeps) {
    const std::size_t marks = allowance(most_marks / quantities / sweeps.size(), detail);
    add_share_plots(page, study, sweep, marks);
    add_mean_plots(page, study, sweep, marks);
  }
}

}  // namespace ladders::reports
