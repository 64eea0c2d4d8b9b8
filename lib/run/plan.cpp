#include "run/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/metrics.hpp"
#include "run/blocks/block_lengths.hpp"
#include "run/blocks/schedule.hpp"
#include "support/numbers.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;

// The rules under which one cell reads the files.
RuleSettings rules_of_cell(const Sweep& sweep, std::size_t cell) {
  RuleSettings settings;
  for (const auto& [option, value] : sweep.values_of(cell)) {
    if (is_rule_name(option)) settings.set(option, value);
  }
  return settings;
}

// Why no file could make these rules go together; empty if one could.
std::string contradiction_in(const RuleSettings& settings) {
  try {
    check_rules(settings.applied_to({.die = Die::fair(max_roll)}), max_squares);
    return {};
  } catch (const InputError& error) {
    return error.what();
  }
}

bool has_column(std::string_view option) {
  return std::any_of(std::begin(cell_columns), std::end(cell_columns),
                     [&](const CellColumn& column) { return column.name == option; });
}

// Into its own column if it has one, and otherwise into `parameters`.
void record_option(StoredCell& cell, std::string_view option, const std::string& text) {
  if (has_column(option)) {
    cell.column(option) = text;
  } else {
    cell.parameters += fmt::format("{}{}={}", cell.parameters.empty() ? "" : " ", option, text);
  }
}

// Its boards may bring any rules, so only those that the sweep sets are known.
void keep_given_settings(StoredCell& stored, const Sweep& sweep, std::size_t cell) {
  if (!sweep.axes.contains("seed")) stored.seed.clear();
  for (const Rule& rule : all_rules()) {
    if (has_column(rule.name)) stored.column(rule.name).clear();
  }
  for (const auto& [name, text] : rules_of_cell(sweep, cell).given()) {
    if (has_column(name)) stored.column(name) = text;
  }
}

OwnMetrics own_metrics_of(const RunRequest& request, const RunCode& code) {
  std::vector<std::string> missing;
  if (request.generator_function && !code.generator)
    missing.push_back("the generator " + request.generator);
  for (const auto& entry : request.metric_functions) {
    if (!code.metrics.contains(entry.first)) missing.push_back("the metric " + entry.first);
  }
  if (!missing.empty()) {
    throw InputError(fmt::format(
        "this run needs the code of {}. Go on with it from Python or C++, with its functions",
        join(missing, " and ")));
  }
  OwnMetrics own;
  for (const auto& [name, fill] : code.metrics) own.add_function(name, fill);
  own.define(request.define);
  return own;
}

StoredCell recipe_cell(const Cell& cell, const Metrics& metrics) {
  const Recipe& recipe = cell.recipe;
  StoredCell stored;
  stored.options = recipe_options_text(recipe);
  stored.options.shrink_to_fit();
  stored.swept = cell.swept;
  stored.impossible = cell.impossible;
  stored.first = cell.first;
  stored.count = cell.count;
  stored.whole_family = cell.whole_family;
  if (!cell.impossible.empty()) return stored;
  stored.block_length = run_block_length(cell, metrics);
  stored.generator = recipe.generator;
  if (recipe.squares != 0) stored.squares = std::to_string(recipe.squares);
  for (const auto& [name, value] : recipe.parameters) record_option(stored, name, value);
  stored.seed = std::to_string(recipe.seed);
  for (const Rule& rule : all_rules()) {
    if (has_column(rule.name)) stored.column(rule.name) = rule.text(recipe.rules);
  }
  for (const auto& [name, text] : changed_rules(recipe.rules)) record_option(stored, name, text);
  return stored;
}

StoredCell file_cell(const ReadOptions& reading, const Sweep& sweep, std::size_t number) {
  const RuleSettings rules = rules_of_cell(sweep, number);
  StoredCell stored;
  stored.swept = sweep.swept_values_of(number);
  stored.impossible = contradiction_in(rules);
  stored.block_length = most_boards_in_file_block;
  std::vector<std::string> options;
  if (!reading.format.empty()) options.push_back("--from " + reading.format);
  if (reading.squares) options.push_back(fmt::format("--squares {}", *reading.squares));
  if (reading.keep_going) options.emplace_back("--keep-going");
  if (reading.join) options.emplace_back("--join");
  for (const auto& [name, value] : stored.swept) {
    options.push_back(fmt::format("--{} {}", name, value));
  }
  stored.options = join(options, " ");
  for (const auto& [name, text] : rules.given()) record_option(stored, name, text);
  return stored;
}

InputFile identify_input(const std::string& path, bool hashed) {
  if (path == "-") return {path, 0, ""};
  if (!fs::exists(path)) throw InputError(path + ": no such file");
  if (fs::is_directory(path)) {
    throw InputError(path + " is a directory, not a file of boards; --resume takes a run's");
  }
  if (!hashed || !fs::is_regular_file(path)) return {path, 0, ""};
  File file(path, File::Mode::read);
  Hasher hasher;
  hasher.add(file);
  return {fs::absolute(path), file.size(), hasher.long_hash()};
}

ReadOptions read_options_of(const RunRequest& request, const Sweep& sweep) {
  if (sweep.axes.contains("size") && sweep.axes.contains("squares")) {
    throw InputError("give --size or --squares, not both");
  }
  ReadOptions reading = {.format = request.format, .keep_going = request.keep_going};
  reading.join = request.join;
  for (const auto& [option, text] : sweep.options()) {
    if (option == "size") {
      const std::uint64_t side = parse_count(text, "--size", 1, 4096);
      reading.squares = side * side;
    } else if (option == "squares") {
      reading.squares = parse_count(text, "--squares", 1, max_squares);
    } else if (!is_rule_name(option)) {
      throw InputError(
          fmt::format("--{} belongs to a recipe, but '{}' names a file; give one or the other",
                      option, request.files.front()));
    }
  }
  const std::size_t cells = sweep.cell_count();
  for (std::size_t cell = 0; cell < cells; ++cell) {
    RuleSettings rules = rules_of_cell(sweep, cell);
    if (contradiction_in(rules).empty()) reading.rule_sweep.push_back(std::move(rules));
  }
  if (reading.rule_sweep.empty()) {
    throw InputError((cells > 1 ? "no cell of the sweep is possible. The first: " : "") +
                     contradiction_in(rules_of_cell(sweep, 0)));
  }
  if (reading.rule_sweep.size() == 1) reading.rules = std::exchange(reading.rule_sweep, {}).front();
  return reading;
}

}  // namespace

RunPlan plan_of(const RunRequest& request, const RunCode& code) {
  const OwnMetrics own = own_metrics_of(request, code);
  const Sweep sweep = sweep_of(request);
  std::optional<std::string> named;
  if (!request.metrics.empty()) named = join(request.metrics, ",");
  RunPlan plan = {parse_solve_plan(named, default_run_metrics, request.solver, own)};
  plan.recorded = std::exchange(plan.solving.metrics, with_inputs(plan.solving.metrics));
  if (!request.where.empty()) plan.filter = Filter::parse(request.where, own);
  if (request.extremes == 0 || request.extremes > max_extremes) {
    throw InputError("--extremes is from 1 to " + with_commas(max_extremes));
  }
  if (!request.files.empty()) {
    for (const std::string& path : request.files) {
      if (path != "-" && fs::is_regular_file(path))
        plan.input_stamps.emplace_back(path, stamp_of(path));
    }
    plan.reading = read_options_of(request, sweep);
    return plan;
  }
  for (const char* option : {"from", "keep-going", "join"}) {
    if (stored_options(request).contains(option)) {
      throw InputError(fmt::format("--{} is for files, not recipes", option));
    }
  }
  plan.cells = code.generator ? make_own_cells(sweep, code.generator) : make_cells(sweep);
  return plan;
}

Job job_of(RunRequest request, const RunPlan& plan, bool hash_files) {
  Job job;
  job.shard = std::exchange(request.shard, {});
  job.request = std::move(request);
  job.metrics = plan.recorded;
  job.own = plan.solving.own;
  for (std::string& path : job.request.files) {
    path = job.inputs.emplace_back(identify_input(path, hash_files)).path;
  }
  const Sweep sweep = sweep_of(job.request);
  if (job.reads_files()) {
    for (std::size_t number = 0; number < sweep.cell_count(); ++number) {
      job.cells.push_back(file_cell(plan.reading, sweep, number));
    }
  }
  job.cells.reserve(plan.cells.size());
  std::uint64_t boards = 0;
  for (const Cell& cell : plan.cells) {
    if (cell.count > max_run_boards - boards) {
      throw InputError("a run is limited to 10^18 boards, in all its cells together");
    }
    boards += cell.count;
    job.cells.push_back(recipe_cell(cell, plan.solving.metrics));
    if (sweep.generator_is_own) keep_given_settings(job.cells.back(), sweep, cell.number);
  }
  return job;
}

void RunPlan::require_same_inputs() const {
  for (const auto& [path, stamp] : input_stamps) {
    const std::optional<FileStamp> now = stamp_of(path);
    if (now == stamp) continue;
    throw InputError(
        fmt::format("{} {} while the run was reading it. Once it has its old bytes, repeating the "
                    "command goes on from the last checkpoint",
                    path, now ? "changed" : "was removed"));
  }
}

}  // namespace ladders
