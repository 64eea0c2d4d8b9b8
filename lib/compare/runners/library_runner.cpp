#include "compare/runners/library_runner.hpp"

#include <fmt/core.h>

#include <cmath>

#include "compare/timing/machine_load.hpp"
#include "compare/timing/statistics.hpp"
#include "engine/metrics.hpp"
#include "engine/solving.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

std::string lines_of(const Column& column) {
  std::string lines;
  for (std::size_t row = 0; row < column.size(); ++row) {
    const std::string text = column[row].text();
    lines += text.empty() ? "nothing" : text;
    lines += '\n';
  }
  return lines;
}

class LibraryRunner : public Runner {
 public:
  LibraryRunner(Solver solver, const CompareOptions& options)
      : Runner(solver.name, Kind::library),
        solver_(std::move(solver)),
        metric_(find_metric(options.metric)),
        memory_limit_(options.memory_limit) {}

  bool applies(const BoardView& board) const override {
    return !solver_.applies || solver_.applies(board);
  }

  std::string scope() const override { return solver_.description; }

  Reply answer(Boards boards, double timeout) override {
    return in_child(boards.size(), timeout, [&] {
      Column column(metric_);
      solve_into(column, boards);
      return lines_of(column);
    });
  }

  Sample time(Boards boards, double timeout) override {
    // One line comes after all the passes, which are either two or very short.
    Reply reply = in_child(boards.size() + 1, 1 + 2 * timeout, [&] {
      Column column(metric_);
      const auto run = [&](std::size_t passes) { return seconds_of(passes, column, boards); };
      const double seconds = steady_pass_seconds(run, 5e-3);
      return lines_of(column) + fmt::format("{}\n", std::llround(seconds * 1e12));
    });
    if (reply.fault) return {.fault = reply.fault};
    const double picoseconds = std::stod(reply.lines.back());
    reply.lines.pop_back();
    return {.seconds = picoseconds * 1e-12, .answers = std::move(reply.lines)};
  }

  std::vector<double> time_each(Boards boards, double typical, double timeout) override {
    const std::size_t passes = passes_alone_for(typical);
    const Reply reply = in_child(boards.size(), timeout, [&] {
      Column column(metric_);
      std::string lines;
      for (const BoardView& board : boards) {
        std::vector<double> runs(runs_alone);
        for (double& run : runs) run = seconds_of(passes, column, {&board, 1});
        lines +=
            fmt::format("{}\n", std::llround(1e12 * median(runs) / static_cast<double>(passes)));
      }
      return lines;
    });
    std::vector<double> seconds;
    seconds.reserve(reply.lines.size());
    for (const std::string& line : reply.lines) seconds.push_back(1e-12 * std::stod(line));
    return seconds;
  }

 private:
  void solve_into(Column& column, Boards boards) const {
    column.reset(boards.size());
    Column* const wanted[] = {&column};
    solver_.solve(Task(boards, wanted));
  }

  double seconds_of(std::size_t passes, Column& column, Boards boards) const {
    const double queued = seconds_queued();
    const Stopwatch clock;
    for (std::size_t pass = 0; pass < passes; ++pass) solve_into(column, boards);
    const double elapsed = clock.seconds();
    return elapsed - (seconds_queued() - queued);
  }

  Reply in_child(std::size_t lines, double timeout, std::function<std::string()> work) {
    Process process({.function = std::move(work)}, memory_limit_);
    return exchange(process, {.lines = lines, .timeout = timeout, .is_last = true});
  }

  Solver solver_;
  const Metric& metric_;
  std::uint64_t memory_limit_;
};

}  // namespace

std::unique_ptr<Runner> make_library_runner(Solver solver, const CompareOptions& options) {
  if (!computes(solver, options.metric)) {
    throw InputError(fmt::format("solver {} computes {}, not {}", solver.name,
                                 join(solver.metrics, " and "), options.metric));
  }
  return std::make_unique<LibraryRunner>(std::move(solver), options);
}

}  // namespace ladders::comparing
