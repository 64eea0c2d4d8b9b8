// One solver's passage through the judging of each cell.
#pragma once

#include "compare/corpus.hpp"
#include "compare/judging.hpp"
#include "compare/results.hpp"

namespace ladders::comparing {

class Contestant {
 public:
  Contestant(Runner& runner, const CompareOptions& options) : runner_(runner), options_(options) {}

  // `exam` holds all the corpus's boards. Only its first failing cell gets a counterexample.
  Placing sit(const Corpus& corpus, const Exam& exam);

 private:
  bool has_failed_enough(const Failure& failure);
  void judge_boards(const Corpus& corpus, const Exam& exam, std::span<const std::size_t> rows,
                    Placing& placing);

  Runner& runner_;
  const CompareOptions& options_;
  bool is_built_ = false;
  bool has_counterexample_ = false;
  int strikes_ = 0;
  std::optional<Fault> dismissal_;  // Why it gets no more boards.
};

}  // namespace ladders::comparing
