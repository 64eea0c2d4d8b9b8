#include "ladders/compare.hpp"

#include "compare/comparison.hpp"
#include "compare/runners/library_runner.hpp"

namespace ladders {

Comparison compare(const std::vector<Solver>& solvers, const std::vector<Board>& boards,
                   const CompareOptions& options, const Controls& controls) {
  using namespace comparing;
  Runners runners;
  for (const Solver& solver : solvers) runners.push_back(make_library_runner(solver, options));
  const auto make_corpus = [&] {
    Corpus corpus;
    corpus.start_part({});
    for (const Board& board : boards) corpus.batch.add(board);
    return corpus;
  };
  const Results results = run_comparison(runners, {make_corpus}, {options}, controls);
  const std::vector<SolverResult>& rows = results.cells.front().solvers;
  return {{rows.begin(), rows.end()}, results.warnings};
}

}  // namespace ladders
