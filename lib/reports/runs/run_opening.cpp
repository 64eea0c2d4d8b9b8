#include <fmt/core.h>

#include <algorithm>

#include "reports/runs/run_sections.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

std::string range_text(const Number& least, const Number& greatest, int digits = 4) {
  const std::string low = rounded(least, digits);
  const std::string high = rounded(greatest, digits);
  return low == high ? low : low + " to " + high;
}

std::string averages_text(const Ends& ends, const Metric& metric, Average which) {
  // A median is the edge of a bin, and good to three digits.
  const int digits = which == Average::median && metric.type == Metric::Type::real ? 3 : 4;
  return range_text(ends.least->average(metric, which), ends.greatest->average(metric, which),
                    digits);
}

std::string_view word_for(Average which) { return which == Average::mean ? "mean" : "median"; }

// How the page speaks of the metrics that have plain words. The first row serves the others.
struct Phrases {
  std::string_view metric;
  std::string_view before_mean;
  std::string_view left_out;  // In a list of facts.
  std::string_view which;     // After "boards".
};

constexpr Phrases phrases[] = {
    {"", "", "no finite value", "with no finite value"},
    {"min_moves", "The shortest game takes", "cannot be finished", "that cannot be finished"},
    {"expected_moves", "A game lasts", "may never end", "where it may never end"},
    {"log10_paths", "", "no path", "with no path"}};

Phrases phrases_for(const Study& study, const Metric& metric) {
  Phrases own = phrases[0];
  for (const Phrases& row : phrases) own = row.metric == metric.name ? row : own;
  const auto has_gaps = [&](const Run& run) { return run.pool(metric).has_gaps; };
  if (std::none_of(study.runs.begin(), study.runs.end(), has_gaps)) return own;
  return {own.metric, own.before_mean, phrases[0].left_out, phrases[0].which};
}

// The first that tells the cells or the runs apart, or else the first with a figure; null if none.
const Metric* headline_metric(const Study& study) {
  const Metric* first = nullptr;
  for (const Metric* metric : study.metrics) {
    const Average which = study.leading_average(*metric);
    const Ends ends = ends_of(study.places, *metric, which);
    if (!ends.least) continue;
    if (averages_text(ends, *metric, which) !=
        averages_text({ends.least, ends.least}, *metric, which))
      return metric;
    if (first == nullptr) first = metric;
  }
  return first;
}

std::string finding_of(const Study& study) {
  const Metric* metric = headline_metric(study);
  if (metric == nullptr) return "No board has a value to show";
  const Average which = study.leading_average(*metric);
  const Phrases words = phrases_for(study, *metric);
  const std::string figures = averages_text(ends_of(study.places, *metric, which), *metric, which);
  std::string finding =
      words.before_mean.empty()
          ? fmt::format("The {} of {} is {}", word_for(which), metric->name, figures)
          : fmt::format("{} {} move{} {}", words.before_mean, figures, figures == "1" ? "" : "s",
                        which == Average::mean ? "on average" : "on the median board");
  const auto [count, left_out] = study.counted_and_left_out(*metric);
  if (left_out == 0) return finding;
  return fmt::format("{}, leaving out {} {}", finding, part_text(left_out, count + left_out),
                     words.which);
}

std::string leaving_out(std::uint64_t boards) {
  return boards == 0 ? "" : fmt::format(" ({} left out)", with_commas(boards));
}

void add_spread(Card& card, const SummaryRow& row, bool is_whole) {
  const auto text = [&](const Number& low, const Number& high) {
    const bool is_exact = is_whole && high.value < 1024;
    return (is_exact ? "" : "about ") + range_text(low, high, is_exact ? 4 : 3);
  };
  card.facts = {{"median", text(row.median, row.median)},
                {"nine boards in ten", text(row.p05, row.p95)},
                {"least to greatest", range_text(row.min, row.max, is_whole ? 4 : 3)}};
  if (!row.mean_is_rough) return;
  card.facts[0] = {"mean", mean_text(row) + " (rough)"};
  card.figure = text(row.median, row.median);
  card.beside = row.median_low.exists() ? fmt::format("(median; 95% interval {})",
                                                      range_text(row.median_low, row.median_high))
                                        : "(median)";
}

Card card_of(const Study& study, const Metric& metric) {
  Card card{std::string(metric.name), std::string(metric.description), rounded(Number()),
            "no board has a finite value"};
  const Average which = study.leading_average(metric);
  const Ends means = ends_of(study.places, metric, which);
  const auto has_mean = [&](const CellPlace& place) {
    return place.average(metric, which).exists();
  };
  if (means.least && study.is_constant(metric)) {
    card.figure = averages_text(means, metric, which);
    card.beside = "on every board that has a value";
    card.tip = in_full(means.least->row(metric).min);
  } else if (std::count_if(study.places.begin(), study.places.end(), has_mean) == 1) {
    const SummaryRow row = means.least->row(metric);
    const std::string margin = margin_text(*means.least, row);
    card.figure = mean_text(row);
    card.beside = margin == "exact" ? "exact mean" : margin + " (mean)";
    card.tip = "mean " + in_full(row.mean);
    add_spread(card, row, metric.type != Metric::Type::real);
    if (study.places.size() > 1)
      card.facts.emplace_back("only in", shortened(means.least->name(), 80));
  } else if (means.least) {
    card.figure = averages_text(means, metric, which);
    card.beside = fmt::format("({}s)", word_for(which));
    for (const auto& [end, place] :
         {std::pair("lowest", means.least), {"highest", means.greatest}}) {
      card.facts.emplace_back(
          end, shortened(place->name(), 80) + leaving_out(place->row(metric).excluded));
    }
  }
  if (const auto [count, left_out] = study.counted_and_left_out(metric); left_out > 0) {
    card.facts.emplace_back(fmt::format("left out: {}", phrases_for(study, metric).left_out),
                            part_text(left_out, count + left_out));
  }
  return card;
}

// For each run, the settings that it does not share with all the others, and what it sweeps.
std::vector<std::string> distinctions_of(const Study& study) {
  const std::span<const Run> runs = study.runs;
  std::map<Settings::value_type, std::size_t> holders;
  for (const Run& run : runs) {
    for (const auto& setting : run.shared_settings) ++holders[setting];
  }
  std::vector<std::string> distinctions;
  for (const Run& run : runs) {
    Settings own;
    for (const auto& setting : run.shared_settings) {
      if (holders[setting] < runs.size()) own.emplace_back(setting);
    }
    for (const auto& swept : study.places_of(run).front().cell().swept) {
      own.emplace_back(swept.first, "swept");
    }
    if (run.job().filters()) own.emplace_back("where", run.job().request.where);
    distinctions.push_back(settings_text(own));
  }
  return distinctions;
}

Table side_by_side(const Study& study, std::size_t most_runs) {
  Table table{{"run", "differs in"}, {}, 2};
  const std::vector<std::string> distinctions = distinctions_of(study);
  for (const Metric* metric : study.metrics)
    table.columns.push_back(
        fmt::format("{} {}", word_for(study.leading_average(*metric)), metric->name));
  table.columns.emplace_back("boards");
  for (const Run& run : study.runs) {
    if (table.rows.size() == most_runs) break;
    const std::span<const CellPlace> own = study.places_of(run);
    auto& row = table.rows.emplace_back(std::vector{run.name, distinctions[table.rows.size()]});
    for (const Metric* metric : study.metrics) {
      const Average which = study.leading_average(*metric);
      const Ends ends = ends_of(own, *metric, which);
      row.push_back(ends.least ? averages_text(ends, *metric, which) : rounded(Number()));
      if (own.size() == 1 && which == Average::mean) {
        const SummaryRow figures = own[0].row(*metric);
        row.back() = mean_text(figures) + ' ' + margin_text(own[0], figures);
      }
      row.back() += leaving_out(run.pool(*metric).excluded);
    }
    row.push_back(subject_of(study, run));
  }
  return table;
}

void add_warnings(Page& page, const Study& study, const Run& run, const std::string& prefix) {
  if (!run.partial.empty()) {
    page.warning(
        fmt::format("{}{} So far: {}.", prefix, run.partial, counted(run.counts.boards, "board")));
  }
  for (const std::string& warning : run.warnings) page.warning(prefix + warning);
  std::vector<const StoredCell*> skipped;
  for (const CellPlace& place : study.places_of(run)) {
    if (!place.cell().impossible.empty()) skipped.push_back(&place.cell());
  }
  if (skipped.empty()) return;
  page.warning(fmt::format("{}Skipped as impossible: {}, the first at {} ({}).", prefix,
                           counted(skipped.size(), "cell"), settings_text(skipped[0]->swept),
                           skipped[0]->impossible));
}

}  // namespace

Page opening_of(const Study& study, double detail) {
  const std::span<const Run> runs = study.runs;
  std::uint64_t boards = 0;
  for (const Run& run : runs) boards += run.counts.boards;
  const std::string subject = runs.size() == 1 ? subject_of(study, runs[0])
                                               : fmt::format("{} runs side by side, with {} in all",
                                                             runs.size(), counted(boards, "board"));
  Page page(plot_title("Snakes and Ladders", runs), plot_title(finding_of(study), runs),
            subject + '.');
  const std::size_t most_runs = allowance(1000, detail);
  for (std::size_t i = 0; i < std::min(runs.size(), most_runs); ++i) {
    add_warnings(page, study, runs[i], runs.size() == 1 ? "" : shortened(runs[i].name, 100) + ": ");
  }
  std::vector<Card> cards;
  cards.reserve(study.metrics.size());
  for (const Metric* metric : study.metrics) cards.push_back(card_of(study, *metric));
  page.cards(cards);
  if (runs.size() > 1) page.table(side_by_side(study, most_runs));
  page.small_print(
      "A margin (±) or a band is a 95% confidence interval. A mean is rough, and has none, if its "
      "boards are too few for how skewed they are. Values of -1, infinite "
      "values and empty ones are left out of a metric's statistics.");
  return page;
}

}  // namespace ladders::reports
