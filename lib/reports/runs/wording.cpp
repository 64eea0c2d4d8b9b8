#include "reports/runs/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "board/rule_table.hpp"
#include "engine/statistics/intervals.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

double log10_of_margin(const SummaryRow& row) {
  return row.stddev.log10 + std::log10(standard_errors_in_margin(row.count) /
                                       std::sqrt(static_cast<double>(row.count)));
}

std::string size_text(const std::string& squares) {
  const Number number = parse_number(squares);
  const double side = std::round(std::sqrt(number.value));
  return side * side == number.value ? fmt::format("{0}×{0}", side) : rounded(number) + " squares";
}

std::string sweep_text(std::span<const CellPlace> places) {
  const Settings& first = places.front().cell().swept;
  const Settings& last = places.back().cell().swept;
  std::vector<std::string> ranges;
  for (std::size_t i = 0; i < std::min(first.size(), last.size()); ++i) {
    std::vector<std::string> values;
    for (const CellPlace& place : places) {
      const Settings& swept = place.cell().swept;
      if (values.size() > 4 || i >= swept.size()) break;
      if (std::count(values.begin(), values.end(), swept[i].second) == 0) {
        values.push_back(swept[i].second);
      }
    }
    ranges.push_back(
        first[i].first + ' ' +
        (values.size() > 4 ? first[i].second + " to " + last[i].second : join(values, ", ")));
  }
  return fmt::format(", in {}: {}", counted(places.size(), "cell"), join(ranges, "; "));
}

Point point_of(const CellPlace& place, const SummaryRow& row, const std::string& figures) {
  const std::string& impossible = place.cell().impossible;
  std::string tip = place.name() + '\n';
  if (!impossible.empty()) {
    tip += "no such boards: " + shortened(impossible, 100);
  } else if (row.count == 0) {
    tip += row.excluded == 0 ? "no board was kept"
                             : "no finite value on its " + counted(row.excluded, "board");
  } else {
    tip += figures + '\n' + counted(row.count, "board");
    if (row.excluded > 0) tip += ", and " + with_commas(row.excluded) + " left out";
  }
  return {0, {}, {}, {}, tip, row.excluded, row.is_of_some_only(), !impossible.empty()};
}

bool is_default(const std::pair<const std::string, std::string>& setting) {
  const auto& [name, value] = setting;
  if (name == "seed") return value == "0";
  return is_rule_name(name) && value == rule_text({}, name);
}

}  // namespace

std::string margin_text(const CellPlace& place, const SummaryRow& row) {
  if (place.is_whole_family() && row.mean.exists()) return "exact";
  if (row.count < 2 || !row.ci95_high.exists() || !row.stddev.exists()) return {};
  if (row.mean_is_rough) return "(rough)";
  return "± " + rounded_power(log10_of_margin(row), 2);
}

std::string mean_text(const SummaryRow& row) {
  if (row.count < 2 || !row.ci95_high.exists() || !row.stddev.is_positive() ||
      !row.mean.is_positive())
    return rounded(row.mean);
  const double digits = std::floor(row.mean.log10) - std::floor(log10_of_margin(row)) + 2;
  return rounded(row.mean, static_cast<int>(std::clamp(digits, 2.0, 6.0)));
}

Point mean_point(const CellPlace& place, const SummaryRow& row) {
  Point point = point_of(place, row,
                         fmt::format("mean {} {}\nmedian {}", in_full(row.mean),
                                     margin_text(place, row), rounded(row.median)));
  point.y = row.mean;
  if (row.mean_is_rough) return point;
  point.low = row.ci95_low;
  point.high = row.ci95_high;
  return point;
}

Point median_point(const CellPlace& place, const SummaryRow& row) {
  Point point = point_of(place, row, "median " + rounded(row.median));
  point.y = row.median;
  point.low = row.median_low;
  point.high = row.median_high;
  return point;
}

Point share_point(const std::string& name, const Share& share) {
  Point point = {0, to_number(100 * share.share), to_number(100 * share.ci95_low),
                 to_number(100 * share.ci95_high)};
  point.tip = fmt::format("{}\n{}: {} of {}", name, share.event, part_text(share.count, share.of),
                          with_commas(share.of));
  if (point.low.exists()) {
    point.tip += fmt::format("\n95% interval: {}% to {}%", rounded(point.low), rounded(point.high));
  }
  return point;
}

std::string part_text(std::uint64_t part, std::uint64_t whole) {
  return fmt::format("{} ({})", counted(part, "board"),
                     percent(static_cast<double>(part), static_cast<double>(whole)));
}

std::string event_text(const Study& study, std::string_view event) {
  if (event == "unsolvable") return "boards that cannot be finished";
  if (event == "endless") return "boards on which a game may never end";
  std::set<std::string> conditions;
  for (const Run& run : study.runs) {
    if (run.job().filters()) conditions.insert(run.job().request.where);
  }
  return conditions.size() == 1 ? "boards where " + *conditions.begin()
                                : "boards that meet their run's condition";
}

std::string subject_of(const Study& study, const Run& run) {
  const std::span<const CellPlace> places = study.places_of(run);
  std::map<std::string, std::string> settings = run.shared_settings;
  std::erase_if(settings, is_default);
  const auto take = [&](const std::string& name) {
    const auto node = settings.extract(name);
    return node ? node.mapped() : "";
  };
  const std::string generator = take("generator");
  const bool is_family = places.size() == 1 && places[0].is_whole_family();
  std::string text =
      is_family ? "All " + counted(run.counts.boards, "board")
                : counted(run.counts.boards, generator.empty() ? "board" : generator + " board");
  if (const std::string squares = take("squares"); !squares.empty()) {
    text += " of " + size_text(squares);
  }
  std::vector<std::string> jumps;
  for (const std::string noun : {"ladder", "snake"}) {
    const std::string count = take(noun + 's');
    if (!count.empty())
      jumps.push_back(fmt::format("{} {}{}", count, noun, count == "1" ? "" : "s"));
  }
  if (!jumps.empty()) text += " with " + join(jumps, " and ");
  if (!run.inputs.empty()) {
    std::vector<std::string> files = run.inputs;
    for (std::string& file : files) file = std::filesystem::path(file).filename();
    text += " from " + (run.inputs.size() > 3 ? counted(run.inputs.size(), "file")
                                              : shortened(join(files, ", "), 200));
  }
  if (!settings.empty()) {
    text += " (" + shortened(settings_text({settings.begin(), settings.end()}), 200) + ')';
  }
  if (places.size() > 1) text += sweep_text(places);
  if (!run.job().filters()) return text;
  return fmt::format("{}. The numbers are for the {} where {}", text,
                     counted(run.counts.kept(), "board"), shortened(run.job().request.where, 300));
}

std::string plot_title(const std::string& title, std::span<const Run> runs, const Metric* metric) {
  const bool is_partial = std::any_of(runs.begin(), runs.end(), [&](const Run& run) {
    return !run.partial.empty() && (metric == nullptr || run.has(*metric));
  });
  return is_partial ? title + " (partial)" : title;
}

}  // namespace ladders::reports
