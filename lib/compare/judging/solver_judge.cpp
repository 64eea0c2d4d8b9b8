#include "compare/judging/solver_judge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "compare/judging/shrinking.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

// A wrong answer costs nothing, but each crash costs a new process and each hang a timeout.
constexpr int most_fault_weight = 12;
constexpr int most_hangs_without_a_pass = 12;

bool is_slow(const Failure& failure) {
  return failure.verdict == Verdict::timeout || failure.verdict == Verdict::memory;
}

// The shell's statuses for a command that it cannot find or execute.
bool never_started(const Failure& failure) {
  return failure.position == 0 && (failure.exit_status == 126 || failure.exit_status == 127);
}

int weight_of(const Failure& failure) {
  if (failure.has_answer) return 0;
  if (never_started(failure)) return most_fault_weight;
  return is_slow(failure) ? most_fault_weight / 2 : 1;
}

const Failure& foremost(const std::vector<Failure>& failures) {
  return *std::min_element(
      failures.begin(), failures.end(), [](const Failure& a, const Failure& b) {
        return std::pair(a.verdict, a.position) < std::pair(b.verdict, b.position);
      });
}

}  // namespace

SolverResult SolverJudge::judge_cell(const Corpus& corpus, const TestCases& cases) {
  if (!std::exchange(is_built_, true)) reason_to_stop_ = runner_.build();
  SolverResult result;
  result.solver = runner_.name();
  result.kind = runner_.kind();
  const std::size_t offered = runner_.kind() == Runner::Kind::library
                                  ? cases.size()
                                  : std::min(cases.size(), corpus.library_only_from);
  Rows rows;
  for (std::size_t row = 0; row < offered; ++row) {
    if (!cases.expected[row].empty() && runner_.applies(cases.boards[row])) rows.push_back(row);
  }
  result.skipped = offered - rows.size();
  result.not_run = rows.size();
  Judgement judgement;
  if (options_.is_marking) {
    judgement = judge_groups(corpus, cases, rows, result.groups);
  } else if (!reason_to_stop_) {
    judgement = judge_in_order(cases, rows);
  }
  if (reason_to_stop_) {
    result.verdict = reason_to_stop_->verdict;
    result.message = reason_to_stop_->message;
    if (result.verdict == Verdict::compile_error) result.compiler_output = reason_to_stop_->errors;
  } else if (rows.empty()) {
    result.message = runner_.scope();
  } else {
    report(corpus, cases, std::move(judgement), result);
  }
  runner_.end_process();
  result.peak_memory = runner_.take_peak_memory();
  return result;
}

Judgement SolverJudge::judge_rows(const TestCases& cases, const Rows& rows,
                                  const JudgingPlan& plan) {
  Judgement judgement = judge(runner_, cases.part(rows), options_, plan);
  for (Failure& failure : judgement.failures) failure.position = rows[failure.position];
  return judgement;
}

Judgement SolverJudge::judge_in_order(const TestCases& cases, const Rows& rows) {
  const auto is_enough = [&](const Failure& failure) {
    fault_weight_ += weight_of(failure);
    return fault_weight_ >= most_fault_weight;
  };
  return judge_rows(cases, rows, {options_.timeout, is_enough});
}

// Small groups come first, so that a slow solver's budget reaches the most of them.
Judgement SolverJudge::judge_groups(const Corpus& corpus, const TestCases& cases, const Rows& rows,
                                    std::vector<GroupResult>& groups) {
  std::map<std::string, Rows> rows_of;
  for (const std::size_t row : rows) {
    Rows& group = rows_of[corpus.group_of(row)];
    if (group.empty()) groups.push_back({corpus.group_of(row)});
    group.push_back(row);
  }
  for (GroupResult& group : groups) group.boards = rows_of[group.name].size();
  std::stable_sort(groups.begin(), groups.end(),
                   [](const GroupResult& a, const GroupResult& b) { return a.boards < b.boards; });
  // A solver that has hung twice is likely to hang again, and whole timeouts would eat its budget.
  const double share = runner_.kind() == Runner::Kind::program ? 0.25 : 0.125;
  const double short_timeout = std::min(options_.timeout, std::max(share * options_.timeout, 0.25));
  const auto is_enough = [](const Failure& failure) { return !failure.has_answer; };
  int hangs = 0;
  Judgement all;
  for (GroupResult& group : groups) {
    group.verdict = reason_to_stop_ ? reason_to_stop_->verdict : Verdict::timeout;
    const bool only_hangs = hangs >= most_hangs_without_a_pass && all.passed == 0;
    if (reason_to_stop_ || runner_.is_over_budget() || only_hangs) continue;
    Judgement one = judge_rows(cases, rows_of[group.name],
                               {hangs < 2 ? options_.timeout : short_timeout, is_enough});
    if (one.passed == group.boards) group.verdict = Verdict::ok;
    if (!one.failures.empty()) group.verdict = foremost(one.failures).verdict;
    group.passed = one.passed;
    all.passed += one.passed;
    for (Failure& failure : one.failures) {
      hangs += static_cast<int>(failure.verdict == Verdict::timeout);
      all.failures.push_back(std::move(failure));
    }
  }
  return all;
}

void SolverJudge::report(const Corpus& corpus, const TestCases& cases, Judgement judgement,
                         SolverResult& result) {
  std::vector<Failure>& failures = judgement.failures;
  if (!failures.empty() && never_started(failures.front())) {
    result.verdict = failures.front().verdict;
    result.message = "the command could not be run: " + failures.front().message;
    reason_to_stop_ = {result.verdict, result.message};
    return;
  }
  result.passed = judgement.passed;
  result.failed = failures.size();
  result.not_run -= result.passed + result.failed;
  result.verdict = result.not_run == 0 ? Verdict::ok : Verdict::timeout;
  const bool is_cut_short = result.not_run != 0 && runner_.is_over_budget();
  const std::string judged = counted(result.passed + result.failed, "board");
  if (is_cut_short) {
    result.message = fmt::format("used up its budget of {:g} s after {}", options_.budget, judged);
  }
  if (!failures.empty()) {
    const Failure first = foremost(failures);
    std::string text = explain(corpus, cases, first);
    std::set<Verdict> told = {first.verdict};
    for (const Failure& failure : failures) {
      if (!told.insert(failure.verdict).second) continue;
      text += fmt::format("; also {} on board {}", verdict_name(failure.verdict),
                          corpus.batch.number(failure.position));
    }
    if (is_cut_short) {
      text += "; it " + result.message;
    } else if (fault_weight_ >= most_fault_weight && result.not_run != 0 && first.blames_board) {
      text += fmt::format("; judging stopped after {}, as it kept failing to answer", judged);
    }
    result.verdict = first.verdict;
    result.message = std::move(text);
    if (first.blames_board) {
      result.first_failure = corpus.batch.number(first.position);
      result.original = corpus.source_of(first.position);
    }
    if (first.blames_board && !std::exchange(has_counterexample_, true)) {
      std::erase_if(failures, [](const Failure& failure) { return !failure.blames_board; });
      const bool keeps_size =
          runner_.may_assume_size() &&
          common_size(Boards(cases.boards).first(std::min(cases.size(), corpus.library_only_from)));
      result.counterexample = shrink(runner_, cases, std::move(failures), options_, keeps_size);
      result.counterexample_input = runner_.input_for(result.counterexample->board);
      if (is_right_if_plain(*result.counterexample)) {
        result.counterexample->message +=
            "; it is right if the jumps come in order and no square holds its own number, but "
            "neither is promised";
      }
    }
  }
  if (is_cut_short || fault_weight_ >= most_fault_weight) {
    reason_to_stop_ = {result.verdict,
                       fmt::format("not run after failing in cell {}", corpus.cell)};
  }
}

// The drawing of a board does not show how it was spelt.
bool SolverJudge::is_right_if_plain(const Counterexample& example) {
  const auto passes = [&] {
    return passes_alone(runner_, example.board, example.expected, options_);
  };
  const std::string sent = runner_.input_for(example.board);
  runner_.set_spelling_seed(std::nullopt);
  const bool is_right =
      example.verdict != Verdict::timeout && runner_.input_for(example.board) != sent && passes();
  runner_.set_spelling_seed(options_.seed);
  return is_right && !passes();
}

std::string SolverJudge::explain(const Corpus& corpus, const TestCases& cases, Failure failure) {
  if (!failure.blames_board) return failure.message;
  const std::size_t row = failure.position;
  if (row > 0 && !is_slow(failure) && !failure.needs_other_boards) {
    failure.needs_other_boards =
        passes_alone(runner_, cases.boards[row], cases.expected[row], options_);
  }
  std::vector<std::string> notes;
  const std::string& file = corpus.part_of(row).file;
  const std::string& tag = corpus.tag_of(row);
  if (!file.empty()) notes.push_back("in " + printable(file));
  if (!tag.empty() && !failure.needs_other_boards) {
    notes.push_back("the board's tag is " + excerpt(tag));
  }
  return failure_text(failure) + (notes.empty() ? "" : " (" + join(notes, "; ") + ")");
}

}  // namespace ladders::comparing
