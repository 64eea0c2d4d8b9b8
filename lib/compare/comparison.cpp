#include "compare/comparison.hpp"

#include <fmt/core.h>

#include <atomic>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "compare/interruption.hpp"
#include "compare/judging/answer_key.hpp"
#include "compare/judging/solver_judge.hpp"
#include "compare/timing/board_times.hpp"
#include "compare/timing/machine_load.hpp"
#include "compare/timing/sampling.hpp"
#include "compare/timing/statistics.hpp"
#include "compare/timing/timing.hpp"
#include "engine/metrics.hpp"
#include "engine/pipeline.hpp"
#include "engine/threads.hpp"
#include "support/text.hpp"
#include "support/version.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

constexpr double noisy_spread = 0.1;

void make_names_unique(Runners& runners) {
  std::set<std::string> used_names;
  for (const auto& runner : runners) {
    const std::string name = runner->name();
    for (int copy = 2; !used_names.insert(runner->name()).second; ++copy) {
      runner->rename(fmt::format("{}#{}", name, copy));
    }
  }
}

Runner& find_baseline(const Runners& runners, const std::string& name) {
  std::vector<std::string> names;
  for (const auto& runner : runners) {
    if (name.empty() || runner->name() == name) return *runner;
    names.push_back(runner->name());
  }
  reject_unknown("baseline", name, names);
}

TestCases solve_by_reference(Boards boards, const Options& options, const Controls& controls) {
  constexpr std::size_t stride = 64;
  TestCases cases = {{boards.begin(), boards.end()}, std::vector<std::string>(boards.size())};
  for_each_index((boards.size() + stride - 1) / stride, controls.threads, [&](std::size_t part) {
    const StopScope scope(controls.should_stop);
    for (std::size_t i = part * stride; i < std::min((part + 1) * stride, boards.size()); ++i) {
      stop_if_interrupted();
      cases.expected[i] = expected_answer(boards[i], options);
    }
  });
  return cases;
}

// Its functions may be called by several threads at once, and a stop that one hears, all hear.
Controls shared_by_threads(const Controls& given) {
  struct State {
    std::mutex mutex;
    bool is_stopped = false;
  };
  const auto state = std::make_shared<State>();
  Controls controls = with_defaults(given);
  controls.should_stop = [state, ask = controls.should_stop] {
    const std::lock_guard lock(state->mutex);
    state->is_stopped = state->is_stopped || ask();
    return state->is_stopped;
  };
  controls.progress = [state, tell = controls.progress](const Progress& progress) {
    const std::lock_guard lock(state->mutex);
    tell(progress);
  };
  return controls;
}

// Boards that are kept until every cell has been judged.
struct TimedBoards {
  BoardBatch batch;
  std::vector<std::string> expected;
  std::vector<std::size_t> order;  // Of sampling.
  // These are kept only if the boards are to be timed one by one.
  Corpus corpus;
  std::vector<std::size_t> rows;
};

class ComparisonRun {
 public:
  ComparisonRun(Runners& runners, const Options& options, const Controls& controls)
      : runners_(runners),
        options_(options),
        controls_(shared_by_threads(controls)),
        baseline_(options.timing ? &find_baseline(runners, options.baseline) : nullptr) {
    for (const auto& runner : runners) {
      runner->set_budget(options.budget);
      runner->set_spelling_seed(options.seed);
      judges_.emplace_back(*runner, options);
    }
  }

  Results run(const Corpora& corpora) && {
    const StopScope scope(controls_.should_stop);
    results_.setting = present_setting(options_);
    results_.setting.options.baseline = baseline_ != nullptr ? baseline_->name() : "";
    results_.setting.slowest = options_.slowest;
    for (const auto& make_corpus : corpora) judge_cell(make_corpus());
    for (const auto& runner : runners_) {
      if (!runner->warning().empty()) results_.warnings.push_back(runner->warning());
    }
    if (baseline_ == nullptr) return std::move(results_);
    for (std::size_t cell = 0; cell < timed_.size(); ++cell) time_cell(cell);
    for (CellResults& cell : results_.cells) rank(cell);
    add_warnings();
    return std::move(results_);
  }

 private:
  void report(std::size_t cell, const std::string& work) const {
    const std::string text = fmt::format("cell {}: {}", cell, work);
    controls_.progress({text, boards_judged_});
  }

  void judge_cell(Corpus corpus) {
    const TestCases cases = solve_by_reference(corpus.batch.boards(), options_, controls_);
    const std::size_t timed_end = std::min(cases.size(), corpus.library_only_from);
    const Boards timed = Boards(cases.boards).first(timed_end).subspan(corpus.timed_from);
    results_.cells.push_back(
        {corpus.cell, corpus.name, common_size(timed), judge_all(corpus, cases)});
    boards_judged_ += cases.size();
    if (baseline_ == nullptr) return;
    std::vector<std::size_t> rows;
    for (std::size_t row = corpus.timed_from; row < timed_end; ++row) {
      if (!cases.expected[row].empty()) rows.push_back(row);
    }
    rows = sampling_order(corpus, rows, options_.seed);
    std::map<std::size_t, std::size_t> turns;  // By row.
    TimedBoards& kept = timed_.emplace_back();
    kept.order.resize(sample_size(corpus, rows));
    for (std::size_t turn = 0; turn < kept.order.size(); ++turn) turns[rows[turn]] = turn;
    for (const auto& [row, turn] : turns) {
      kept.order[turn] = kept.batch.size();
      kept.batch.add(cases.boards[row]);
      kept.expected.push_back(cases.expected[row]);
    }
    if (options_.slowest == 0) return;
    kept.corpus = std::move(corpus);
    kept.rows = std::move(rows);
  }

  std::vector<SolverResult> judge_all(const Corpus& corpus, const TestCases& cases) {
    std::vector<SolverResult> rows(runners_.size());
    std::atomic<std::size_t> started = 0;
    const auto judge_one = [&](std::size_t solver) {
      const StopScope scope(controls_.should_stop);
      report(corpus.cell, fmt::format("judging solver {} of {}", ++started, runners_.size()));
      rows[solver] = judges_[solver].judge_cell(corpus, cases);
    };
    // A library solver runs in a fork, which is safe only while no other thread is at work.
    std::vector<std::size_t> outside;
    for (std::size_t solver = 0; solver < runners_.size(); ++solver) {
      if (runners_[solver]->kind() == Runner::Kind::library) {
        judge_one(solver);
      } else {
        outside.push_back(solver);
      }
    }
    for_each_index(outside.size(), controls_.threads,
                   [&](std::size_t i) { judge_one(outside[i]); });
    return rows;
  }

  void time_cell(std::size_t index) {
    CellResults& cell = results_.cells[index];
    std::vector<Runner*> fit;
    std::vector<SolverResult*> rows;
    for (std::size_t solver = 0; solver < runners_.size(); ++solver) {
      if (is_failure(results_.verdict_of(solver))) continue;
      fit.push_back(runners_[solver].get());
      rows.push_back(&cell.solvers[solver]);
    }
    const Boards boards = timed_[index].batch.boards();
    const bool baseline_is_fit = std::count(fit.begin(), fit.end(), baseline_) != 0;
    const std::vector<Timing> timings = time_runners(
        fit, baseline_is_fit ? baseline_ : nullptr,
        {{boards.begin(), boards.end()}, timed_[index].expected}, timed_[index].order, options_,
        [&](unsigned round) {
          crowding_ += is_machine_crowded() ? 1 : -1;
          report(cell.number, fmt::format("timing round {} of {}", round, options_.rounds));
        });
    for (std::size_t i = 0; i < fit.size(); ++i) record(timings[i], *fit[i], *rows[i]);
    for (std::size_t i = 0; i < fit.size() && options_.slowest != 0; ++i) {
      if (fit[i] == baseline_ || !rows[i]->speed || !rows[i]->speed->ratio) continue;
      report(cell.number, "timing boards one by one");
      time_one_by_one(timed_[index], *fit[i], *rows[i]);
    }
  }

  void time_one_by_one(const TimedBoards& kept, Runner& runner, SolverResult& result) {
    std::vector<std::size_t> rows = kept.rows;
    std::erase_if(rows, [&](std::size_t row) {
      const BoardView& board = kept.corpus.batch.boards()[row];
      return !runner.applies(board) || !baseline_->applies(board);
    });
    result.board_times =
        time_boards(runner, *baseline_, *result.speed, kept.corpus, rows, options_);
    if (result.board_times.size() == rows.size()) return;
    results_.warnings.push_back(
        fmt::format("{} was timed one by one on a sample: {} of {}", excerpt(runner.name()),
                    with_commas(result.board_times.size()), counted(rows.size(), "board")));
  }

  void record(const Timing& timing, Runner& runner, SolverResult& result) const {
    result.is_baseline = &runner == baseline_;
    result.speed = timing.speed;
    result.applies_to_no_timed_board = result.passed > 0 && !timing.speed && !timing.fault;
    result.startup_seconds = timing.startup_seconds;
    result.peak_memory = std::max(result.peak_memory, runner.take_peak_memory());
    if (!timing.fault || runner.is_over_budget()) return;
    result.verdict = timing.fault->verdict;
    result.message = "while being timed, " + timing.fault->message;
  }

  // By ratio where there is one, since two solvers may have been timed on different boards.
  void rank(CellResults& cell) const {
    std::vector<SolverResult*> order;
    for (std::size_t solver = 0; solver < runners_.size(); ++solver) {
      SolverResult& result = cell.solvers[solver];
      if (is_failure(results_.verdict_of(solver))) {
        result.speed.reset();
        result.board_times.clear();
      }
      if (result.speed) order.push_back(&result);
    }
    const auto key = [](const SolverResult* result) {
      const Speed& speed = *result->speed;
      return std::pair(!speed.ratio, speed.ratio ? speed.ratio->median : speed.nanoseconds);
    };
    std::stable_sort(order.begin(), order.end(),
                     [&](const SolverResult* a, const SolverResult* b) { return key(a) < key(b); });
    for (std::size_t i = 0; i < order.size(); ++i) order[i]->rank = i + 1;
  }

  void add_warnings() {
    for (std::size_t solver = 0; solver < runners_.size(); ++solver) {
      if (!runners_[solver]->is_over_budget() || is_failure(results_.verdict_of(solver))) continue;
      results_.warnings.push_back(
          fmt::format("{} passed, but its budget ran out while it was timed",
                      excerpt(runners_[solver]->name())));
    }
    std::vector<double> spreads;
    bool lacks_ratio = false;
    for (const CellResults& cell : results_.cells) {
      for (const SolverResult& result : cell.solvers) {
        if (!result.speed) continue;
        spreads.push_back(relative_spread(result.speed->rounds));
        lacks_ratio = lacks_ratio || !result.speed->ratio;
      }
    }
    if (spreads.empty()) return;
    std::vector<std::string>& warnings = results_.warnings;
    if (is_debug_build()) {
      warnings.emplace_back("this is a debug build, so the built-in solvers' times mislead");
    }
    if (crowding_ > 0 || median(spreads) > noisy_spread) {
      warnings.push_back(fmt::format("the machine is noisy: {}times vary by {:.0f}% between rounds",
                                     crowding_ > 0 ? "other work wants every core, and " : "",
                                     100 * median(spreads)));
    }
    if (lacks_ratio) {
      warnings.push_back(fmt::format(
          "some ratios are missing: the baseline, {}, failed or does not apply to those boards",
          baseline_->name()));
    }
  }

  Runners& runners_;
  const Options& options_;
  const Controls controls_;
  Runner* baseline_;  // Null without timing.
  std::deque<SolverJudge> judges_;
  std::deque<TimedBoards> timed_;
  Results results_;
  std::uint64_t boards_judged_ = 0;
  int crowding_ = 0;  // The rounds that began on a crowded machine, less those that did not.
};

}  // namespace

void check_options(const CompareOptions& options) {
  find_metric(options.metric);
  if (!(options.tolerance >= 0 && options.tolerance < 1)) {
    throw InputError("the tolerance must be at least 0 and under 1");
  }
  if (!(options.budget > 0)) throw InputError("the budget must be above 0");
  if (options.rounds < fewest_rounds || options.rounds > most_rounds) {
    throw InputError(fmt::format("the rounds must number {} to {}", fewest_rounds, most_rounds));
  }
  if (!(options.timeout > 0)) throw InputError("the timeout must be above 0");
}

Results run_comparison(Runners& runners, const Corpora& corpora, const Options& options,
                       const Controls& controls) {
  check_options(options);
  if (runners.empty()) throw InputError("there is no solver to compare");
  make_names_unique(runners);
  return ComparisonRun(runners, options, controls).run(corpora);
}

}  // namespace ladders::comparing
