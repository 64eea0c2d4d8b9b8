#include "compare/runners/runner.hpp"

#include <algorithm>

#include "compare/boards/problems.hpp"
#include "formats/writing/writer.hpp"

namespace ladders::comparing {

bool Runner::may_shrink(const BoardView& original, const BoardView& edited) const {
  if (!applies(edited)) return false;
  if (kind_ == Kind::library) return true;
  if (problem() != nullptr) return !problem()->defines(original) || problem()->defines(edited);
  if (is_leetcode_board(original)) return is_leetcode_board(edited);
  return edited.squares > 1 && (jumps_from_an_end(original) || !jumps_from_an_end(edited));
}

std::string Runner::input_for(const BoardView& board) const {
  std::string text;
  (is_leetcode_board(board) ? matrix_writer : jsonl_writer).append(text, board, {}, 0);
  return text;
}

std::vector<double> Runner::time_each(Boards boards, double, double timeout) {
  std::vector<double> seconds;
  for (const BoardView& board : boards) {
    const Sample sample = time({&board, 1}, timeout);
    if (sample.fault) break;
    seconds.push_back(sample.seconds);
  }
  return seconds;
}

Reply Runner::exchange(Process& process, Request request) {
  request.budget = budget_ - seconds_spent_;
  Reply reply = process.exchange(request);
  // An answer that came in time stands, though it took the last of the budget.
  seconds_spent_ += reply.seconds_spent;
  is_over_budget_ =
      is_over_budget_ || (reply.fault && (reply.is_over_budget || seconds_spent_ >= budget_));
  // A library solver's memory is mostly ours.
  if (kind_ != Kind::library) peak_memory_ = std::max(peak_memory_, process.peak_memory());
  return reply;
}

}  // namespace ladders::comparing
