// The time a board of every metric at every side from 2 to 64, as CSV, and of the counting metrics
// under other dice, rules and densities. Each row has `auto`, its step from the side before, and
// the fastest kernel. Rounds alternate, and a time is the least of five. Given a file name, it also
// draws the default boards' times there, as SVG.
#include <fmt/core.h>

#include <chrono>
#include <limits>
#include <utility>

#include "board/rule_settings.hpp"
#include "engine/metrics.hpp"
#include "engine/solving.hpp"
#include "generators/generator.hpp"
#include "reports/plots/canvas.hpp"
#include "reports/plots/plots.hpp"
#include "solvers/kernels.hpp"
#include "support/output.hpp"

namespace ladders::bench {
namespace {

constexpr const char* counting_metrics = "min_moves,shortest_paths,paths,log10_paths";

struct Series {
  std::string name;
  std::map<std::string, std::string> rules = {};
  std::map<std::string, std::string> parameters = {};
};

struct Timed {
  Solver solver;
  double nanoseconds = std::numeric_limits<double>::infinity();
};

// `auto` is first. A kernel that is far behind is dropped after a few boards.
std::vector<Timed> measure(const Series& series, const Metric& metric, Square side) {
  RuleSettings settings;
  for (const auto& [name, text] : series.rules) settings.set(name, text);
  const auto generator =
      make_generator({"uniform", side * side, series.parameters, 0, settings.applied_to({})});
  const double cost =
      metric.cost(side * side, static_cast<double>(generator->facts().typical_jumps));
  const auto count = 4 * static_cast<std::size_t>(1 + 1e5 / (cost + 30));
  BoardBatch batch;
  generator->add_boards(0, 1, batch);
  std::vector<Timed> all = {{automatic_solver()}};
  for (const Kernel& kernel : kernels()) {
    const Solver solver = solver_of(kernel);
    if (computes(solver, metric.name) && kernel.fits(batch.boards().front()))
      all.push_back({solver});
  }
  Answers answers = make_answers({&metric});
  for (std::size_t round = 0, drawn = 0; round < 6; ++round) {
    const std::size_t boards = round == 0 ? 4 : count;
    for (Timed& timed : all) {
      // Fresh boards each time, so that no kernel finds its branches already learnt.
      batch.reset();
      generator->add_boards(std::exchange(drawn, drawn + boards), boards, batch);
      const auto start = std::chrono::steady_clock::now();
      solve_boards(batch.boards(), answers, timed.solver);
      const std::chrono::duration<double, std::nano> taken =
          std::chrono::steady_clock::now() - start;
      const double each = taken.count() / static_cast<double>(boards);
      timed.nanoseconds = round <= 1 ? each : std::min(timed.nanoseconds, each);
    }
    const double bar = 5 * all.front().nanoseconds;
    std::erase_if(all, [&](const Timed& timed) { return timed.nanoseconds > bar; });
  }
  return all;
}

// Prints a row for each side.
reports::Series sweep(const Series& series, const Metric& metric) {
  reports::Series curve = {std::string(metric.name), {}};
  double before = 0;
  for (Square side = 2; side <= 64; ++side) {
    const std::vector<Timed> all = measure(series, metric, side);
    const double time = all.front().nanoseconds;
    const Timed& best = *std::ranges::min_element(all.begin() + (all.size() > 1 ? 1 : 0), all.end(),
                                                  {}, &Timed::nanoseconds);
    fmt::print("{},{},{},{:.1f},{},{},{:.2f}\n", series.name, metric.name, side, time,
               side == 2 ? "" : fmt::format("{:.2f}", time / before), best.solver.name,
               time / best.nanoseconds);
    curve.points.push_back({static_cast<double>(side), reports::to_number(std::round(time))});
    before = time;
  }
  return curve;
}

std::string chart(const std::vector<reports::Series>& curves) {
  return reports::standalone_svg(reports::curve_plot(
      "Time by size", reports::linear_axis("n, for boards of n×n", 2, 64),
      reports::axis_for("ns a board", reports::figures_of(curves), 0.05, 1), curves));
}

}  // namespace
}  // namespace ladders::bench

int main(int argc, char** argv) try {
  using namespace ladders;
  fmt::print("series,metric,size,ns,over_size_before,fastest,auto_over_fastest\n");
  std::vector<reports::Series> curves;
  for (const Metric& metric : all_metrics()) {
    const reports::Series curve = bench::sweep({"default"}, metric);
    if (metric.group == "all") curves.push_back(curve);
  }
  if (argc > 1) write_file(argv[1], bench::chart(curves));
  for (const bench::Series& series :
       std::vector<bench::Series>{{"die 4", {{"die", "4"}}},
                                  {"die 12", {{"die", "12"}}},
                                  {"die 20", {{"die", "20"}}},
                                  {"die 2d6", {{"die", "2d6"}}},
                                  {"start 0 and bounce", {{"start", "0"}, {"overshoot", "bounce"}}},
                                  {"2% jumps", {}, {{"ladders", "1%"}, {"snakes", "1%"}}},
                                  {"40% jumps", {}, {{"ladders", "20%"}, {"snakes", "20%"}}}}) {
    for (const Metric* metric : parse_metrics(bench::counting_metrics))
      bench::sweep(series, *metric);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
