// The metrics of a game's length, beside a dense LU solve of the same boards with Eigen.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <Eigen/LU>
#include <cmath>
#include <ctime>

#include "board/destinations.hpp"
#include "engine/metrics.hpp"
#include "engine/solving.hpp"
#include "ladders/recipe.hpp"

namespace ladders {
namespace {

// The textbook way, (I - Q)x = 1, with its storage reused. For the default rules and no traps.
class DenseSolver {
 public:
  double expected_moves(const BoardView& board) {
    const Square unknowns = board.squares - 1;
    fill_destinations(board, destinations_);
    matrix_.setIdentity(unknowns, unknowns);
    for (Square from = 1; from < board.squares; ++from) {
      for (Roll roll = 1; roll <= 6; ++roll) {
        const Square to = from + roll > board.squares ? from : destinations_[from + roll];
        if (to != board.squares) matrix_(from - 1, to - 1) -= 1.0 / 6;
      }
    }
    moves_ = lu_.compute(matrix_).solve(Eigen::VectorXd::Ones(unknowns));
    return moves_[0];
  }

 private:
  std::vector<Square> destinations_;
  Eigen::MatrixXd matrix_;
  Eigen::PartialPivLU<Eigen::MatrixXd> lu_;
  Eigen::VectorXd moves_;
};

struct Corpus {
  Corpus(Square side, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) batch.add(generate({.squares = side * side}, i));
  }
  BoardBatch batch;
};

bool answers_match(const BoardBatch& batch) {
  DenseSolver dense;
  for (const BoardView& board : batch.boards()) {
    const double moves = solve(board, "expected_moves").approximate();
    if (!(std::abs(dense.expected_moves(board) - moves) <= 1e-9 * moves)) return false;
  }
  return true;
}

// Adds a benchmark of work(), which solves the batch. Its latest CPU seconds a board go to
// `seconds`.
template <class Work>
void add(const std::string& name, const BoardBatch& batch, double& seconds, Work work) {
  benchmark::RegisterBenchmark(name.c_str(), [&batch, &seconds,
                                              work](benchmark::State& state) mutable {
    const std::clock_t began = std::clock();
    for ([[maybe_unused]] auto iteration : state) work();
    const auto boards = state.iterations() * static_cast<std::int64_t>(batch.size());
    seconds =
        static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / static_cast<double>(boards);
    state.counters["ns_a_board"] = 1e9 * seconds;
  })->Unit(benchmark::kMillisecond);
}

void add_metrics(const std::string& name, std::string_view metrics, const BoardBatch& batch,
                 double& seconds) {
  add(name, batch, seconds, [&batch, answers = make_answers(parse_metrics(metrics))]() mutable {
    solve_boards(batch.boards(), answers);
  });
}

int run() {
  const Corpus small(10, 1000);
  const Corpus large(100, 2);
  if (!answers_match(small.batch)) {
    fmt::print(stderr, "expected_moves differs from the dense solve\n");
    return 1;
  }
  double dense_seconds = 0;
  double own_seconds = 0;
  double other_seconds = 0;
  add("10x10/dense_lu", small.batch, dense_seconds, [&small, dense = DenseSolver()]() mutable {
    for (const BoardView& board : small.batch.boards()) {
      benchmark::DoNotOptimize(dense.expected_moves(board));
    }
  });
  for (const std::string name :
       {"expected_moves", "stddev_moves", "median_moves", "finish_probability"}) {
    add_metrics("10x10/" + name, name, small.batch,
                name == "expected_moves" ? own_seconds : other_seconds);
    add_metrics("100x100/" + name, name, large.batch, other_seconds);
  }
  if (benchmark::RunSpecifiedBenchmarks() == 0) return 1;
  if (dense_seconds > 0 && own_seconds > 0) {
    fmt::print("expected_moves on 10x10 boards: {:.1f} times the speed of dense LU\n",
               dense_seconds / own_seconds);
  }
  return 0;
}

}  // namespace
}  // namespace ladders

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  return benchmark::ReportUnrecognizedArguments(argc, argv) ? 2 : ladders::run();
}
