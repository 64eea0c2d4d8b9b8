// A run's results are often passed on without its checkpoint. Its tables hold all that a page
// shows.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board/exact.hpp"
#include "reports/board_figure.hpp"
#include "reports/sources/sources.hpp"
#include "run/storage/checkpoint.hpp"

namespace ladders::reports {
namespace {

namespace fs = std::filesystem;

// Where the row's metric is among the job's.
std::size_t column_in(const CsvReader& csv, const Job& job) {
  const std::vector<std::string> names = job.metric_names();
  const auto found = std::find(names.begin(), names.end(), csv.text("metric"));
  if (found == names.end() || csv.whole("cell") >= job.cells.size()) {
    csv.fail("run.json does not list this cell and metric");
  }
  return found - names.begin();
}

Job job_in(const JsonTree& manifest, const fs::path& path) {
  Job job;
  job.request.where = manifest["where"].text;
  for (const JsonTree& one : manifest["define"].items) job.request.define.push_back(one.text);
  for (const JsonTree& name : manifest["functions"].items) job.request.metric_functions[name.text];
  for (const JsonTree& name : manifest["metrics"].items) {
    job.metrics.push_back(&metric_of_run(job.request, name.text));
  }
  for (const JsonTree& input : manifest["inputs"].items) {
    job.inputs.emplace_back().path = input["path"].text;
  }
  const JsonTree& shard = manifest["shard"];
  if (!shard.items.empty()) job.shard = {shard["index"].whole(), shard["count"].whole()};
  job.cells.resize(manifest["cells"].items.size() + manifest["skipped_cells"].items.size());
  if (job.cells.empty() || job.metrics.empty()) throw InputError(path.string() + ": damaged");
  for (const char* list : {"cells", "skipped_cells"}) {
    for (const JsonTree& described : manifest[list].items) {
      const std::uint64_t number = described["cell"].whole();
      if (number >= job.cells.size()) throw InputError(path.string() + ": damaged");
      StoredCell& cell = job.cells[number];
      for (const auto& [name, text] : cell_columns) cell.*text = described[name].text;
      for (const JsonTree& one : described["swept"].items)
        cell.swept.emplace_back(one.key, one.text);
      cell.impossible = described["reason"].text;
      cell.count = described["count"].whole();
      cell.whole_family = described["whole_family"].text == "true";
    }
  }
  return job;
}

// By cell, then by metric.
std::vector<Histogram> read_histograms(const fs::path& path, const Job& job) {
  std::vector<Histogram> histograms(job.cells.size() * job.metrics.size());
  TextInput input(path);
  for (CsvReader csv(input); csv.next();) {
    const std::size_t column = column_in(csv, job);
    const Metric::Type type = job.metrics[column]->type;
    const Value low = value_in(csv, "low", *job.metrics[column]);
    if (!low.is_measured() || csv.whole("count") == 0) csv.fail("this is no bin");
    histograms[csv.whole("cell") * job.metrics.size() + column].add(bin_of(low, type),
                                                                    csv.whole("count"));
  }
  return histograms;
}

Value real_in(const CsvReader& csv, std::string_view column) {
  // The interval of a mean may reach below 0, where no metric's value lies.
  const std::optional<mpq_class> exact = parse_decimal(csv.number(column).text);
  return exact ? to_real(*exact) : Value();
}

// Gives the state all of its statistics but their sums.
std::vector<Summary> read_statistics(const fs::path& folder, RunState& state) {
  const Metrics& metrics = state.job.metrics;
  std::vector<Histogram> histograms = read_histograms(folder / "histogram.csv", state.job);
  std::vector<Summary> summaries(histograms.size());
  TextInput input(folder / "summary.csv");
  for (CsvReader csv(input); csv.next();) {
    const std::size_t column = column_in(csv, state.job);
    const std::size_t index = csv.whole("cell") * metrics.size() + column;
    const Metric::Type type = metrics[column]->type;
    const auto own = [&](std::string_view name) { return value_in(csv, name, *metrics[column]); };
    const auto real = [&](std::string_view name) { return real_in(csv, name); };
    const Statistics::Totals totals = {
        csv.whole("count"),          csv.whole("excluded"), own("min"), own("max"), {}, {},
        std::move(histograms[index])};
    if (totals.count > 0 && !(totals.least.is_measured() && totals.greatest.is_measured() &&
                              totals.least <= totals.greatest)) {
      csv.fail("min and max must be numbers");
    }
    std::uint64_t binned = 0;
    for (const Histogram::Entry& bin : totals.histogram.entries()) binned += bin.count;
    if (binned != totals.count)
      csv.fail("histogram.csv has another count for this cell and metric");
    const Statistics statistics(type, totals);
    Summary& row = summaries[index] =
        statistics.summary_of_bins(state.job.cells[csv.whole("cell")].whole_family);
    row.mean = real("mean");
    row.stddev = real("stddev");
    row.ci95_low = real("ci95_low");
    row.ci95_high = real("ci95_high");
    // Before that column, the interval came from the normal curve.
    if (!csv.has("mean_is_rough") && row.count > 1 && row.ci95_low.is_measured() &&
        row.mean.is_measured() && row.stddev.is_measured()) {
      set_interval_of_mean(row, to_fraction(row.mean), to_fraction(row.stddev));
    }
    Tally tally(metrics);
    tally.boards = column == 0 ? row.count + row.excluded : 0;
    if (row.count > 0) tally.metrics[column].add(row.min, 0);  // For a record, which is not shown.
    tally.metrics[column].statistics = statistics;
    state.add(csv.whole("cell"), tally);
  }
  return summaries;
}

void add_counts(const JsonTree& manifest, RunState& state) {
  Tally tally(state.job.metrics);
  tally.audited = manifest["audited"].whole();
  tally.unreadable = manifest["unreadable"].whole();
  for (const JsonTree& note : manifest["notes"].items) {
    for (std::size_t i = 0; i < tally.metrics.size(); ++i) {
      if (state.job.metrics[i]->name != note["metric"].text) continue;
      tally.metrics[i].notes[note["note"].text] = note["count"].whole();
    }
  }
  state.add(0, tally);
}

void read_records(const fs::path& path, Run& run) {
  for (Pool& pool : run.pools) pool.least.board = pool.greatest.board = nullptr;
  if (!fs::exists(path)) return;
  TextInput input(path);
  while (true) {
    const std::string source = fmt::format("{}: line {}", input.name(), input.line_number());
    const std::optional<std::string_view> line = input.read_line();
    if (!line) return;
    const JsonTree keys = keys_of_board(*line, source);
    const std::optional<std::size_t> column =
        run.column_of(metric_of_run(run.job().request, keys["metric"].text));
    if (!column) continue;
    Pool& pool = run.pools[*column];
    Extreme& extreme = keys["extreme"].text == "least" ? pool.least : pool.greatest;
    if (extreme.board || extreme.cell != keys["cell"].whole()) continue;
    const Board board = board_of_line(*line, source);
    extreme.board = std::make_shared<Record>(Record{keys["number"].whole(),
                                                    board.squares(),
                                                    board.view().columns,
                                                    board.jumps(),
                                                    board.rules(),
                                                    {}});
  }
}

}  // namespace

Run run_of_tables(const fs::path& folder) {
  const fs::path path = folder / "run.json";
  const JsonTree manifest = parse_json(read_text(path), path.string());
  check_format(manifest["format"], path.string(), run_format);
  const auto state = std::make_shared<RunState>(job_in(manifest, path));
  add_counts(manifest, *state);
  Run run(folder, state, read_statistics(folder, *state));
  // The statistics do not tell of rejected boards, nor in which cells the empty figures lie.
  if (state->job.filters() || !manifest["notes"].items.empty()) {
    const std::uint64_t drawn = std::max(manifest["boards_done"].whole(), run.counts.boards);
    run.counts.rejected = drawn - std::exchange(run.counts.boards, drawn);
    run.shares.clear();
    run.warnings.emplace_back("Without the run's checkpoint, its shares are not shown.");
  }
  read_records(folder / "extremes.jsonl", run);
  return run;
}

}  // namespace ladders::reports
