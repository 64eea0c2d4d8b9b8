#include <fmt/core.h>

#include <algorithm>

#include "board/words.hpp"
#include "reports/markup.hpp"
#include "reports/run_sections.hpp"

namespace ladders::reports {
namespace {

Ends ends_of_means(const Study& study, const std::string& metric) {
  return ends_of(study.places, metric, &SummaryRow::mean, &SummaryRow::mean);
}

std::string range_text(const Number& least, const Number& greatest, int digits = 4) {
  const std::string low = rounded(least, digits);
  const std::string high = rounded(greatest, digits);
  return low == high ? low : low + " to " + high;
}

std::string means_text(const Ends& ends, const std::string& metric) {
  return range_text(ends.least->cell->row(metric).mean, ends.greatest->cell->row(metric).mean);
}

std::string finding_of(const Study& study) {
  for (const MetricWords& metric : study.metrics) {
    const Ends ends = ends_of_means(study, metric.name);
    if (!ends.least) continue;
    const std::string means = means_text(ends, metric.name);
    const std::string moves = means + (means == "1" ? " move" : " moves");
    if (metric.name == "min_moves") return "The shortest game takes " + moves + " on average";
    if (metric.name == "expected_moves") return "A game lasts " + moves + " on average";
    if (metric.name == "log10_paths")
      return "The logarithm of the number of paths averages " + means;
    return fmt::format("The mean of {} is {}", metric.name, means);
  }
  return "No board has a figure to show";
}

void add_excluded(Card& card, const Study& study, const std::string& metric) {
  double excluded = 0;
  double boards = 0;
  for (const CellPlace& place : study.places) {
    const SummaryRow& row = place.cell->row(metric);
    excluded += static_cast<double>(row.excluded);
    boards += static_cast<double>(row.excluded + row.count);
  }
  if (excluded == 0) return;
  card.facts.emplace_back(metric == "min_moves" ? "cannot be finished" : "excluded",
                          fmt::format("{} ({})", rounded(excluded, 9), percent(excluded, boards)));
}

Card card_of(const Study& study, const MetricWords& metric) {
  Card card{metric.name, metric.description, rounded(Number()), "no board has a finite value"};
  const Ends means = ends_of_means(study, metric.name);
  if (means.least && study.is_constant(metric)) {
    card.figure = means_text(means, metric.name);
    card.beside = "on every board that has a value";
    card.tip = in_full(means.least->cell->row(metric.name).min);
  } else if (means.least && study.places.size() == 1) {
    const SummaryRow& row = means.least->cell->row(metric.name);
    const std::string margin = margin_text(*means.least->cell, metric.name);
    card.figure = rounded(row.mean);
    card.beside = margin == "exact" ? "exact mean" : margin + " on average";
    card.tip = "mean " + in_full(row.mean);
    card.facts = {{"median", rounded(row.median)},
                  {"nine boards in ten", range_text(row.p05, row.p95)},
                  {"least to greatest", range_text(row.min, row.max)}};
  } else if (means.least) {
    card.figure = means_text(means, metric.name);
    card.beside = "on average";
    card.facts = {{"lowest mean", shortened(means.least->name, 80)},
                  {"highest mean", shortened(means.greatest->name, 80)}};
  }
  add_excluded(card, study, metric.name);
  return card;
}

Table side_by_side(const Study& study, std::size_t most_runs) {
  Table table{{"run"}};
  for (const MetricWords& metric : study.metrics) table.columns.push_back("mean " + metric.name);
  table.columns.emplace_back("boards");
  for (const Run& run : study.runs) {
    if (table.rows.size() == most_runs) break;
    std::vector<CellPlace> own;
    std::copy_if(study.places.begin(), study.places.end(), std::back_inserter(own),
                 [&](const CellPlace& place) { return place.run == &run; });
    auto& row = table.rows.emplace_back(1, run.name);
    for (const MetricWords& metric : study.metrics) {
      const Ends ends = ends_of(own, metric.name, &SummaryRow::mean, &SummaryRow::mean);
      row.push_back(ends.least ? means_text(ends, metric.name) : rounded(Number()));
      if (own.size() == 1) row.back() += ' ' + margin_text(*own[0].cell, metric.name);
    }
    row.push_back(subject_of(run));
  }
  return table;
}

void add_warnings(Page& page, const Run& run, const std::string& prefix) {
  if (!run.partial.empty()) {
    page.warning(
        fmt::format("{}{} So far: {}.", prefix, run.partial, counted(run.boards, "board")));
  }
  for (const std::string& warning : run.warnings) page.warning(prefix + warning);
  std::vector<const RunCell*> skipped;
  for (const auto& entry : run.cells) {
    if (!entry.second.impossible.empty()) skipped.push_back(&entry.second);
  }
  if (skipped.empty()) return;
  page.warning(fmt::format("{}Skipped as impossible: {}, the first at {} ({}).", prefix,
                           counted(skipped.size(), "cell"), settings_text(skipped[0]->swept),
                           skipped[0]->impossible));
}

}  // namespace

Page opening_of(const Study& study, double detail) {
  const std::vector<Run>& runs = study.runs;
  std::uint64_t boards = 0;
  for (const Run& run : runs) boards += run.boards;
  const std::string subject = runs.size() == 1 ? subject_of(runs[0])
                                               : fmt::format("{} runs side by side, with {} in all",
                                                             runs.size(), counted(boards, "board"));
  Page page(plot_title("Snakes and Ladders", runs), plot_title(finding_of(study), runs),
            subject + '.');
  const std::size_t most_runs = allowance(1000, detail);
  for (std::size_t i = 0; i < std::min(runs.size(), most_runs); ++i) {
    add_warnings(page, runs[i], runs.size() == 1 ? "" : shortened(runs[i].name, 100) + ": ");
  }
  std::vector<Card> cards;
  cards.reserve(study.metrics.size());
  for (const MetricWords& metric : study.metrics) cards.push_back(card_of(study, metric));
  page.cards(cards);
  if (runs.size() > 1) page.table(side_by_side(study, most_runs));
  page.small_print(
      "A margin (±) or a band is the 95% confidence interval of a mean. Values of -1, infinite "
      "values and empty ones are excluded from every figure.");
  return page;
}

}  // namespace ladders::reports
