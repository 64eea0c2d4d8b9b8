// Boards go to a solver in growing batches. A program may hold its answers back until it ends, so
// a batch that fails tells little, and is given again in pieces until one board is to blame.
#include "compare/judging/judging.hpp"

#include <algorithm>
#include <utility>

#include "compare/judging/answer_key.hpp"
#include "support/text.hpp"

namespace ladders::comparing {
namespace {

constexpr std::size_t stretch_factor = 8;
constexpr std::size_t most_boards_a_batch = 32768;
constexpr std::size_t most_squares_a_batch = 2'000'000;

class BatchJudge {
 public:
  BatchJudge(Runner& runner, const TestCases& cases, const Options& options,
             const JudgingPlan& plan)
      : runner_(runner),
        cases_(cases),
        options_(options),
        plan_(plan),
        longest_batch_(std::min(most_boards_a_batch, runner.most_boards_a_call())) {}

  Judgement run() && {
    std::size_t length = std::min(plan_.first_batch, longest_batch_);
    for (std::size_t first = 0; first < cases_.size() && !finished_;) {
      const std::size_t end = batch_end(first, length);
      const std::size_t faults_before = faults_;
      ask(first, end);
      if (faults_ == faults_before) length *= stretch_factor;
      length = std::min(length, longest_batch_);
      first = end;
    }
    std::sort(judgement_.failures.begin(), judgement_.failures.end(),
              [](const Failure& a, const Failure& b) { return a.position < b.position; });
    return std::move(judgement_);
  }

 private:
  std::size_t batch_end(std::size_t first, std::size_t length) const {
    const std::size_t last_end = std::min(first + length, cases_.size());
    std::size_t end = first;
    for (std::size_t squares = 0; end < last_end && squares < most_squares_a_batch; ++end) {
      squares += cases_.boards[end].squares;
    }
    return end;
  }

  void ask(std::size_t first, std::size_t end) {
    if (finished_ || first == end) return;
    const Reply reply =
        runner_.answer(Boards(cases_.boards).subspan(first, end - first), plan_.timeout);
    if (!reply.fault) return check_answers(first, reply.lines);
    const Fault& fault = *reply.fault;
    if (runner_.is_over_budget()) {
      finished_ = true;
      return check_answers(first, reply.lines);
    }
    if (end - first == 1) return blame(first, fault);

    // Memory is only sampled, and a program that ends badly may have left out or added a line.
    const bool answers_at_once = runner_.answers_at_once();
    const bool stalled = fault.verdict == Verdict::timeout;
    const bool lines_hold = first + reply.lines.size() < end &&
                            (stalled || (answers_at_once && fault.verdict == Verdict::crashed));
    if (!lines_hold) return ask_in_pieces(first, end, fault);
    check_answers(first, reply.lines);
    const std::size_t next = first + reply.lines.size();
    if (!answers_at_once) return ask_in_pieces(next, end, fault);
    blame(next, fault);
    ask(next + 1, end);
  }

  void ask_in_pieces(std::size_t first, std::size_t end, const Fault& fault) {
    const std::size_t failures_before = judgement_.failures.size();
    const std::size_t piece = (end - first + stretch_factor - 1) / stretch_factor;
    const double spent_before = runner_.seconds_spent();
    ask(first, first + 1);
    for (std::size_t at = first + 1; at < end; at += piece) ask(at, std::min(at + piece, end));
    if (finished_ || judgement_.failures.size() > failures_before) return;
    if (fault.verdict == Verdict::timeout &&
        runner_.seconds_spent() - spent_before > plan_.timeout / 4) {
      longest_batch_ = std::min(longest_batch_, piece);  // It is only slow, and silent meanwhile.
      return;
    }
    --judgement_.passed;
    blame(first, fault, true);
  }

  void check_answers(std::size_t first, const std::vector<std::string>& lines) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::size_t at = first + i;
      const std::string& expected = cases_.expected[at];
      if (auto mistake =
              mistake_in(lines[i], expected, cases_.boards[at], options_, runner_.answers_wrap())) {
        record({at, Verdict::wrong, std::move(*mistake), true,
                options_.is_listing ? "" : excerpt(lines[i], 100 + expected.size())});
      } else {
        ++judgement_.passed;
      }
    }
  }

  void blame(std::size_t position, const Fault& fault, bool needs_other_boards = false) {
    ++faults_;
    record({position, fault.verdict, fault.message, false, "", needs_other_boards,
            fault.blames_board, fault.exit_status});
  }

  void record(Failure failure) {
    finished_ = finished_ || plan_.has_seen_enough(failure);
    judgement_.failures.push_back(std::move(failure));
  }

  Runner& runner_;
  const TestCases& cases_;
  const Options& options_;
  const JudgingPlan& plan_;
  Judgement judgement_;
  std::size_t faults_ = 0;
  std::size_t longest_batch_;
  bool finished_ = false;
};

}  // namespace

void TestCases::add(const BoardView& board, std::string answer) {
  boards.push_back(board);
  expected.push_back(std::move(answer));
}

TestCases TestCases::part(std::span<const std::size_t> positions) const {
  TestCases chosen;
  for (const std::size_t position : positions) chosen.add(boards[position], expected[position]);
  return chosen;
}

std::optional<Square> common_size(Boards boards) {
  const auto differs = [&](const BoardView& board) { return board.squares != boards[0].squares; };
  if (boards.empty() || std::any_of(boards.begin(), boards.end(), differs)) return std::nullopt;
  return boards[0].squares;
}

std::string failure_text(const Failure& failure) {
  if (!failure.needs_other_boards) return failure.message;
  return failure.message +
         "; it is right on this board alone, so look for state that it keeps between boards";
}

bool passes_alone(Runner& runner, const BoardView& board, const std::string& expected,
                  const Options& options) {
  runner.end_process();
  const Reply reply = runner.answer({&board, 1}, options.timeout);
  return !reply.fault &&
         !mistake_in(reply.lines.front(), expected, board, options, runner.answers_wrap());
}

Judgement judge(Runner& runner, const TestCases& cases, const Options& options,
                const JudgingPlan& plan) {
  return BatchJudge(runner, cases, options, plan).run();
}

}  // namespace ladders::comparing
