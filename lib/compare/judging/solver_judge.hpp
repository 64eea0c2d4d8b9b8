// Judges one solver, cell by cell.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compare/boards/corpus.hpp"
#include "compare/judging/judging.hpp"
#include "compare/results/results.hpp"

namespace ladders::comparing {

class SolverJudge {
 public:
  SolverJudge(Runner& runner, const Options& options) : runner_(runner), options_(options) {}

  // `cases` holds all the corpus's boards. Only its first failing cell gets a counterexample.
  SolverResult judge_cell(const Corpus& corpus, const TestCases& cases);

 private:
  using Rows = std::vector<std::size_t>;  // In the corpus.

  // In these three, a failure's position is its row.
  Judgement judge_rows(const TestCases& cases, const Rows& rows, const JudgingPlan& plan);
  Judgement judge_in_order(const TestCases& cases, const Rows& rows);
  Judgement judge_groups(const Corpus& corpus, const TestCases& cases, const Rows& rows,
                         std::vector<GroupResult>& groups);

  void report(const Corpus& corpus, const TestCases& cases, Judgement judgement,
              SolverResult& result);
  std::string explain(const Corpus& corpus, const TestCases& cases, Failure failure);
  bool is_right_if_plain(const Counterexample& example);

  Runner& runner_;
  const Options& options_;
  bool is_built_ = false;
  bool has_counterexample_ = false;
  int fault_weight_ = 0;
  std::optional<Fault> reason_to_stop_;  // Why it gets no more boards.
};

}  // namespace ladders::comparing
