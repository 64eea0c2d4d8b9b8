#include "compare/contestant.hpp"

#include <fmt/core.h>

#include "compare/shrinking.hpp"
#include "compare/wording.hpp"

namespace ladders::comparing {
namespace {

// A wrong answer costs nothing, but each crash costs a new process and each hang a timeout.
constexpr int most_strikes = 12;

int strikes_for(const Failure& failure) {
  if (failure.fault.empty()) return 0;
  const bool is_slow = failure.verdict == Verdict::timeout || failure.verdict == Verdict::memory;
  return is_slow ? 6 : 1;
}

}  // namespace

Placing Contestant::sit(const Corpus& corpus, const Exam& exam) {
  if (!std::exchange(is_built_, true)) dismissal_ = runner_.build();
  Placing placing;
  placing.solver = runner_.name();
  placing.kind = runner_.kind();
  const std::size_t offered = runner_.kind() == Runner::Kind::library
                                  ? exam.size()
                                  : std::min(exam.size(), corpus.library_only_from);
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < offered; ++row) {
    if (!exam.expected[row].empty() && runner_.applies(exam.boards[row])) rows.push_back(row);
  }
  if (dismissal_) {
    placing.verdict = dismissal_->verdict;
    placing.message = dismissal_->message;
  } else if (!rows.empty()) {
    judge_boards(corpus, exam, rows, placing);
  }
  runner_.rest();
  placing.skipped = offered - rows.size();
  placing.not_run = rows.size() - placing.passed - placing.failed;
  placing.peak_memory = runner_.take_peak_memory();
  return placing;
}

bool Contestant::has_failed_enough(const Failure& failure) {
  strikes_ += strikes_for(failure);
  return strikes_ >= most_strikes;
}

void Contestant::judge_boards(const Corpus& corpus, const Exam& exam,
                              std::span<const std::size_t> rows, Placing& placing) {
  const Exam part = exam.part(rows);
  const auto is_enough = [&](const Failure& failure) { return has_failed_enough(failure); };
  Findings findings = judge(runner_, part, {options_.timeout, is_enough});
  placing.passed = findings.passed;
  placing.failed = findings.failures.size();
  placing.verdict = Verdict::ok;
  if (findings.failures.empty()) return;

  const Failure& first =
      *std::min_element(findings.failures.begin(), findings.failures.end(),
                        [](const Failure& a, const Failure& b) { return a.verdict < b.verdict; });
  const std::size_t row = rows[first.position];
  const std::string& tag = corpus.batch.label(row).tag;
  placing.verdict = first.verdict;
  placing.first_failure = corpus.batch.number(row);
  placing.message = failure_text(first, exam.expected[row]);
  if (!tag.empty()) placing.message += fmt::format(" [{}]", printable(tag));
  if (strikes_ >= most_strikes) {
    dismissal_ = {first.verdict, fmt::format("not run after failing in cell {}", corpus.cell)};
  }
  if (!std::exchange(has_counterexample_, true)) {
    placing.counterexample = shrink(runner_, part, std::move(findings.failures), options_);
  }
}

}  // namespace ladders::comparing
