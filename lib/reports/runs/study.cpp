#include "reports/runs/study.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "board/exact.hpp"
#include "run/storage/manifest.hpp"
#include "support/text.hpp"
#include "support/version.hpp"
#include "support/words.hpp"

namespace ladders::reports {
namespace {

std::map<std::string, std::string> settings_shared_by(const std::vector<StoredCell>& cells) {
  std::optional<std::map<std::string, std::string>> shared;
  for (const StoredCell& cell : cells) {
    if (!cell.impossible.empty()) continue;
    const Settings recipe = recipe_of(cell);
    if (!shared) shared.emplace(recipe.begin(), recipe.end());
    std::erase_if(*shared, [&](const auto& one) {
      return std::count(recipe.begin(), recipe.end(), Settings::value_type(one)) == 0;
    });
  }
  return shared.value_or(std::map<std::string, std::string>());
}

bool is_far_above(const Number& mean, const Value& median, Metric::Type type) {
  // The median of a count moves in whole steps.
  const Number middle = to_number(median);
  return middle.is_positive() && mean.is_positive() &&
         mean.log10 - middle.log10 > std::log10(1.5) &&
         (type == Metric::Type::real || mean.value > 3);
}

void pool_shares(std::vector<Share>& totals, const std::vector<Share>& shares, bool is_exact) {
  totals.resize(shares.size());
  for (std::size_t i = 0; i < shares.size(); ++i) {
    totals[i] = make_share(shares[i].event, totals[i].count + shares[i].count,
                           totals[i].of + shares[i].of, is_exact);
  }
}

void add_to_pool(Pool& pool, std::size_t cell, const std::shared_ptr<const Tally>& owner,
                 const MetricTally& tally) {
  const Statistics::Totals& totals = tally.statistics.totals();
  pool.excluded += totals.excluded;
  pool.has_gaps = pool.has_gaps || !tally.notes.empty();
  if (totals.count == 0) return;
  if (pool.count == 0 || totals.least < pool.least.value) {
    pool.least = {totals.least, cell, {owner, tally.least_board()}};
  }
  if (pool.count == 0 || totals.greatest > pool.greatest.value) {
    pool.greatest = {totals.greatest, cell, {owner, tally.greatest_board()}};
  }
  pool.count += totals.count;
  pool.histogram.merge(totals.histogram);
}

Value mean_of(const Statistics::Totals& totals) {
  return totals.count == 0 ? Value() : to_real(totals.sum.fraction() / totals.count);
}

}  // namespace

std::string settings_text(const Settings& settings) {
  std::vector<std::string> pieces;
  for (const auto& [name, value] : settings) {
    pieces.push_back(name.empty() ? value : fmt::format("{} {}", name, value));
  }
  return join(pieces, ", ");
}

Run::Run(std::string run_name, std::shared_ptr<const RunState> run_state,
         std::vector<Summary> stored)
    : name(std::move(run_name)),
      state(std::move(run_state)),
      stored_summaries(std::move(stored)),
      command(job().command()),
      version(ladders::version()),
      shared_settings(settings_shared_by(job().cells)),
      partial(partial_sentence(job(), state->finished ? "finished" : "partial")),
      pools(job().metrics.size()) {
  means.reserve(job().cells.size() * pools.size());
  medians.reserve(means.capacity());
  for (std::size_t cell = 0; cell < job().cells.size(); ++cell) {
    const std::shared_ptr<const Tally> tally = state->done.cells[cell];
    counts.add_counts(*tally);
    pool_shares(shares, shares_of(job(), *tally),
                job().cells[cell].whole_family && partial.empty());
    for (std::size_t i = 0; i < pools.size(); ++i) {
      const Statistics& statistics = tally->metrics[i].statistics;
      const Metric::Type type = job().metrics[i]->type;
      add_to_pool(pools[i], cell, tally, tally->metrics[i]);
      means.push_back(to_number(stored_summaries.empty() ? mean_of(statistics.totals())
                                                         : stored_summaries[means.size()].mean));
      const Summary binned = statistics.summary_of_bins(job().cells[cell].whole_family);
      medians.push_back(to_number(binned.median));
      if (binned.mean_is_rough && binned.min != binned.max) pools[i].has_rough_mean = true;
      if (is_far_above(means.back(), binned.median, type)) pools[i].is_heavy_tailed = true;
    }
  }
  for (const InputFile& input : job().inputs) inputs.push_back(input.path);
  if (counts.unreadable > 0) {
    warnings.push_back(
        fmt::format("Left out as unreadable: {}.", counted(counts.unreadable, "board")));
  }
  for (const Note& note : notes_of(*state)) {
    warnings.push_back(fmt::format("{} is empty for {}: {}", note.metric,
                                   counted(note.count, "board"), note.text));
  }
}

std::optional<std::size_t> Run::column_of(const Metric& metric) const {
  const Metrics& metrics = job().metrics;
  const auto found = std::find(metrics.begin(), metrics.end(), &metric);
  if (found == metrics.end()) return std::nullopt;
  return found - metrics.begin();
}

const Pool& Run::pool(const Metric& metric) const {
  static const Pool none;
  const std::optional<std::size_t> column = column_of(metric);
  return column ? pools[*column] : none;
}

std::string partial_sentence(const Job& job, std::string_view stage) {
  if (stage != "finished") {
    return fmt::format("This run is partial: it {}, and the numbers cover only some of its {}.",
                       stage == "running"  ? "is still running or was killed"
                       : stage == "failed" ? "was stopped by an error"
                                           : "was stopped early",
                       job.boards() == 0 ? "boards" : counted(job.boards(), "board"));
  }
  if (!job.shard || job.shard->count < 2) return {};
  return fmt::format("This run is partial: it is shard {} of {}. 'ladders merge' joins them.",
                     job.shard->index, job.shard->count);
}

Settings recipe_of(const StoredCell& cell) {
  Settings recipe;
  for (const auto& [name, text] : cell_columns) {
    if ((cell.*text).empty()) continue;
    if (text != &StoredCell::parameters) {
      recipe.emplace_back(name, cell.*text);
      continue;
    }
    for (const std::string& parameter : split(cell.parameters, ' ')) {
      const std::size_t equals = parameter.find('=');
      recipe.emplace_back(parameter.substr(0, equals), parameter.substr(equals + 1));
    }
  }
  return recipe;
}

std::string CellPlace::name() const {
  Settings settings = cell().swept;
  if (names_run) settings.emplace(settings.begin(), "", shortened(run->name, 60));
  return settings_text(settings);
}

const Number& CellPlace::average(const Metric& metric, Average which) const {
  static const Number none;
  const std::optional<std::size_t> column = run->column_of(metric);
  const std::vector<Number>& all = which == Average::mean ? run->means : run->medians;
  return column ? all[number * run->pools.size() + *column] : none;
}

SummaryRow CellPlace::row(const Metric& metric) const {
  const std::optional<std::size_t> column = run->column_of(metric);
  if (!column) return {};
  const Summary all =
      run->stored_summaries.empty()
          ? run->state->done.cells[number]->metrics[*column].statistics.summary(cell().whole_family)
          : run->stored_summaries[number * run->pools.size() + *column];
  return {all.count,
          all.excluded,
          to_number(all.min),
          to_number(all.max),
          to_number(all.mean),
          to_number(all.stddev),
          to_number(all.ci95_low),
          to_number(all.ci95_high),
          to_number(all.median),
          to_number(all.p05),
          to_number(all.p95),
          to_number(all.p99),
          to_number(all.median_low),
          to_number(all.median_high),
          all.mean_is_rough};
}

std::optional<Share> CellPlace::share(std::string_view event) const {
  if (run->shares.empty()) return std::nullopt;
  for (const Share& one :
       shares_of(run->job(), *run->state->done.cells[number], cell().whole_family)) {
    if (one.event == event && one.of > 0) return one;
  }
  return std::nullopt;
}

Ends ends_of(std::span<const CellPlace> places, const Metric& metric, Average which) {
  Ends ends;
  for (const CellPlace& place : places) {
    const Number& own = place.average(metric, which);
    if (!own.exists()) continue;
    if (ends.least == nullptr) ends = {&place, &place};
    if (own < ends.least->average(metric, which)) ends.least = &place;
    if (ends.greatest->average(metric, which) < own) ends.greatest = &place;
  }
  return ends;
}

Study::Study(std::span<const Run> its_runs) : runs(its_runs) {
  for (const Run& run : runs) {
    for (const Metric* metric : run.job().metrics) {
      if (std::count(metrics.begin(), metrics.end(), metric) == 0) metrics.push_back(metric);
    }
    for (const Share& share : run.shares) {
      if (share.count > 0 && std::count(events.begin(), events.end(), share.event) == 0) {
        events.push_back(share.event);
      }
    }
    for (std::size_t number = 0; number < run.job().cells.size(); ++number) {
      // A cell that a file of rows lacks has no known place in the sweep.
      const StoredCell& cell = run.job().cells[number];
      if (cell.impossible.empty() || !cell.swept.empty()) {
        places.push_back({&run, number, runs.size() > 1});
      }
    }
  }
}

std::span<const CellPlace> Study::places_of(const Run& run) const {
  const auto before = [&](const Run* end) {
    return std::partition_point(places.begin(), places.end(),
                                [&](const CellPlace& place) { return place.run < end; });
  };
  return {before(&run), before(&run + 1)};
}

std::pair<const Run*, const Run*> Study::record_holders(const Metric& metric) const {
  const Run* least = nullptr;
  const Run* greatest = nullptr;
  for (const Run& run : runs) {
    const Pool& pool = run.pool(metric);
    if (pool.count == 0) continue;
    if (least == nullptr || greatest == nullptr) least = greatest = &run;
    if (pool.least.value < least->pool(metric).least.value) least = &run;
    if (pool.greatest.value > greatest->pool(metric).greatest.value) greatest = &run;
  }
  return {least, greatest};
}

std::pair<std::uint64_t, std::uint64_t> Study::counted_and_left_out(const Metric& metric) const {
  std::pair<std::uint64_t, std::uint64_t> boards;
  for (const Run& run : runs) {
    boards.first += run.pool(metric).count;
    boards.second += run.pool(metric).excluded;
  }
  return boards;
}

bool Study::is_heavy_tailed(const Metric& metric) const {
  return std::any_of(runs.begin(), runs.end(),
                     [&](const Run& run) { return run.pool(metric).is_heavy_tailed; });
}

Average Study::leading_average(const Metric& metric) const {
  const auto is_rough = [&](const Run& run) { return run.pool(metric).has_rough_mean; };
  return std::any_of(runs.begin(), runs.end(), is_rough) ? Average::median : Average::mean;
}

bool Study::is_constant(const Metric& metric) const {
  const auto [least, greatest] = record_holders(metric);
  return least == nullptr ||
         least->pool(metric).least.value.text() == greatest->pool(metric).greatest.value.text();
}

}  // namespace ladders::reports
