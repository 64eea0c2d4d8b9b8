#include "api/run.hpp"

#include <fmt/core.h>

#include <tuple>
#include <utility>

#include "api/user_code.hpp"
#include "engine/threads.hpp"
#include "formats/input/text_input.hpp"
#include "formats/syntax/csv.hpp"
#include "reports/runs/run_report.hpp"
#include "run/preparation.hpp"
#include "run/shards/merging.hpp"
#include "run/shares.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

void note_earlier_work(const RunState& state, std::uint64_t earlier_count,
                       const Controls& controls) {
  if (earlier_count != 0 && earlier_count < state.job.boards_a_cell()) {
    controls.note(fmt::format("extending --count from {} to {}", with_commas(earlier_count),
                              with_commas(state.job.boards_a_cell())));
  } else if (const std::uint64_t boards = state.total(&Tally::boards); boards > 0) {
    controls.note("going on after " + counted(boards, "board"));
  }
}

void work_on(RunResult::Data& data, RunDirectory* directory, const Controls& controls) {
  try {
    data.runner.emplace(data.state, data.plan, directory, controls).run();
  } catch (const RowsChanged&) {
    throw;
  } catch (const SystemError& error) {
    if (directory == nullptr || !holds_run(directory->path())) throw;
    throw SystemError(error.what() + way_to_resume(directory->path(), data.state.job));
  }
}

std::optional<Path> report_of(const RunState& state, const Path& directory) {
  if (state.job.shard) return std::nullopt;
  if (!std::filesystem::exists(directory / report_name)) write_run_report(state, directory);
  return directory / report_name;
}

RunResult run_request(const RunRequest& request, const Controls& controls) {
  const Controls filled = with_defaults(controls);
  const auto data = std::make_shared<RunResult::Data>();
  RunState& state = data->state;
  Job job;
  std::tie(job, data->plan) = prepare_run(request, filled, /*is_dry_run=*/false,
                                          /*for_all_shards=*/false, code_of(request));
  const std::optional<Path> path = data->plan.directory;
  std::optional<RunDirectory> directory;
  if (path) directory.emplace(*path);
  state = directory ? directory->state_for(std::move(job)) : RunState(std::move(job));
  const double earlier_seconds = state.seconds;
  if (path && is_complete(*path, state)) {
    filled.note(path->string() + " is already finished");
  } else {
    if (path) check_rows(*path, state);
    note_earlier_work(state, data->plan.earlier_count, filled);
    work_on(*data, directory ? &*directory : nullptr, filled);
  }
  if (state.finished) {  // To make room for the report.
    data->runner.reset();
    data->plan = {.solving = {}, .directory = path};
    state.settled.reset();
  }
  if (path) data->report = report_of(state, *path);
  data->seconds = state.seconds - earlier_seconds;
  return RunResult(data);
}

}  // namespace

RunResult run(const RunRequest& request, const Controls& controls) {
  try {
    return run_request(request, controls);
  } catch (const UserCodeFailure& failure) {
    failure.rethrow_nested();
  }
}

RunResult merge_shards(const std::vector<std::string>& directories, const std::string& output) {
  if (directories.empty() || output.empty()) {
    throw InputError("give the directories of the shards, and one for the merged run");
  }
  const std::vector<RunStatus> shards =
      whole_set_of_shards(find_shards({directories.begin(), directories.end()}));
  require_own_shards(output, *shards.front().job);
  RunDirectory directory(output, /*beside_shards=*/true);
  const auto data = std::make_shared<RunResult::Data>();
  data->state = write_merged(shards, directory);
  data->plan.directory = output;
  data->report = report_of(data->state, output);
  return RunResult(data);
}

const RunResult::Data& data_of(const RunResult& result) { return *result.data_; }

bool RunResult::finished() const { return data_->state.finished; }
std::string RunResult::directory() const { return data_->plan.directory.value_or(Path()); }
std::uint64_t RunResult::unreadable() const { return data_->state.total(&Tally::unreadable); }
std::size_t RunResult::cell_count() const { return data_->state.job.cells.size(); }

CellSummary RunResult::cell(std::size_t number) const {
  const Job& job = data_->state.job;
  if (number >= cell_count()) {
    throw InputError(fmt::format("there is no cell {}: the run has {}, counted from 0", number,
                                 counted(cell_count(), "cell")));
  }
  const StoredCell& stored = job.cells[number];
  const std::shared_ptr<const Tally> tally = data_->state.done.cells[number];
  CellSummary summary = {.swept = {stored.swept.begin(), stored.swept.end()},
                         .impossible = stored.impossible,
                         .boards = tally->boards,
                         .kept = tally->kept(),
                         .shares = shares_of(job, *tally, stored.whole_family)};
  for (std::size_t i = 0; i < job.metrics.size(); ++i) {
    summary.metrics.emplace(job.metrics[i]->name,
                            tally->metrics[i].statistics.summary(stored.whole_family));
  }
  return summary;
}

struct TableReader::State {
  explicit State(const std::string& path) : input(path), records(input) {}

  TextInput input;
  CsvRecords records;
};

TableReader::TableReader(const std::string& path) : state_(std::make_unique<State>(path)) {}
TableReader::TableReader(TableReader&& other) noexcept = default;
TableReader& TableReader::operator=(TableReader&& other) noexcept = default;
TableReader::~TableReader() = default;

const std::vector<std::string>* TableReader::next() {
  return state_->records.next() ? &state_->records.fields() : nullptr;
}

}  // namespace ladders
