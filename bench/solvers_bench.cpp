// Every solver variant and kernel on the same boards. Besides Google Benchmark's own options:
//   --corpus FILE   the boards of this file, instead of `uniform` boards of several sizes
#include <benchmark/benchmark.h>

#include <cstdio>
#include <deque>

#include "engine/metrics.hpp"
#include "engine/pipeline.hpp"
#include "engine/solving.hpp"
#include "formats/reader.hpp"
#include "generators/generator.hpp"
#include "solvers/kernels.hpp"

namespace ladders::bench {
namespace {

bool any_wrong = false;

void time_solver(benchmark::State& state, const Solver& solver, const Metric* metric,
                 const std::vector<BoardView>& boards) {
  Answers answers = make_answers({metric});
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(boards.size()))) {
    solve_boards(boards, answers, solver);
  }
  state.SetItemsProcessed(state.iterations());
  for (std::size_t i = 0; i < boards.size(); i += 97) {
    const Value reference = metric->reference(boards[i]);
    if (reference.kind() == Value::Kind::empty) continue;
    if (!agrees(*metric, boards[i], answers[0][i], reference)) {
      state.SkipWithError("a wrong answer");
      any_wrong = true;
    }
  }
}

// Those that the solver and the metric take, up to about a second's work.
std::vector<BoardView> boards_to_time(const BoardBatch& batch, const Solver& solver,
                                      const Metric& metric) {
  std::vector<BoardView> boards;
  double nanoseconds = 0;
  for (const BoardView& board : batch.boards()) {
    if (nanoseconds > 1e9) break;
    if (!solver.applies(board)) continue;
    if (metric.past_limit != nullptr && metric.past_limit(board) != nullptr) continue;
    boards.push_back(board);
    nanoseconds += metric.cost(board.squares, static_cast<double>(board.jumps.size()));
  }
  return boards;
}

// An iteration is one board.
void register_variants(const std::string& corpus, const BoardBatch& batch) {
  std::vector<Solver> variants = solvers();
  variants.insert(variants.begin(), automatic_solver());
  for (const Kernel& kernel : kernels()) variants.push_back(solver_of(kernel));
  for (const Metric* metric : parse_metrics("all")) {
    for (const Solver& solver : variants) {
      const std::vector<BoardView> boards = boards_to_time(batch, solver, *metric);
      if (boards.empty() || !computes(solver, metric->name)) continue;
      const std::string name = std::string(metric->name) + '/' + corpus + '/' + solver.name;
      benchmark::RegisterBenchmark(name.c_str(), time_solver, solver, metric, boards);
    }
  }
}

void read_corpus(const std::string& path, BoardBatch& corpus) {
  const auto source = open_boards({path}, {});
  while (const std::optional<Block> block = source->next()) {
    for_each_batch(*block, [&](const BoardBatch& batch) {
      for (const BoardView& board : batch.boards()) corpus.add(board);
      return true;
    });
  }
}

int run(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  std::deque<BoardBatch> corpora;
  if (argc == 3 && std::string_view(argv[1]) == "--corpus") {
    read_corpus(argv[2], corpora.emplace_back());
    register_variants("corpus", corpora.back());
  } else if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
    return 2;
  } else {
    for (const Square side : {4, 10, 16, 20, 32, 100}) {
      // More boards than a branch predictor can learn.
      make_generator({.squares = side * side})
          ->add_boards(0, 800'000 / (side * side), corpora.emplace_back());
      register_variants(std::to_string(side) + 'x' + std::to_string(side), corpora.back());
    }
  }
  return benchmark::RunSpecifiedBenchmarks() == 0 || any_wrong ? 1 : 0;
}

}  // namespace
}  // namespace ladders::bench

int main(int argc, char** argv) {
  try {
    return ladders::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
