#include "engine/audit.hpp"

#include <fmt/core.h>

#include "engine/metrics.hpp"
#include "formats/writing/writer.hpp"

namespace ladders {
namespace {

std::string line_of(const BoardView& board) {
  std::string line = "\n";
  append_jsonl(line, board);
  line.pop_back();
  return line;
}

void check_board(const BoardView& board, std::uint64_t number, const FillBatch& fill_plainly) {
  BoardBatch plain;
  fill_plainly(number, 1, plain);
  const BoardView& remade = plain.boards().front();
  // The same jumps in another order are the same board, but sorting is seldom needed.
  const bool identical =
      board.squares == remade.squares && *board.rules == *remade.rules &&
      std::equal(board.jumps.begin(), board.jumps.end(), remade.jumps.begin(), remade.jumps.end());
  if (identical || line_of(board) == line_of(remade)) return;
  throw CheckError(fmt::format(
      "audit failed: board {} was made as the first below, but as the second when it was made "
      "again alone{}{}",
      number, line_of(board), line_of(remade)));
}

void check_answer(const BoardView& board, std::uint64_t number, const Metric& metric,
                  const Value& answer) {
  if (answer.note() != nullptr) return;     // It says why it claims nothing.
  if (metric.reference == nullptr) return;  // A user's own, or a board's shape.
  const Value reference = metric.reference(board);
  if (reference.kind() == Value::Kind::empty || agrees(metric, board, answer, reference)) return;
  throw CheckError(
      fmt::format("audit failed: {} of board {} came out as '{}', but the reference gives {}{}",
                  metric.name, number, answer.text(), reference.text(), line_of(board)));
}

}  // namespace

std::uint64_t audit(const BoardBatch& batch, const Answers& answers, std::uint64_t origin,
                    const FillBatch& fill_plainly) {
  // Numbers run on without a gap, unless a board could not be read or was left out.
  const bool consecutive =
      batch.size() > 0 && batch.number(batch.size() - 1) - batch.number(0) == batch.size() - 1;
  std::uint64_t audited = 0;
  for (std::size_t row = 0; row < batch.size();) {
    const std::uint64_t number = batch.number(row);
    const std::uint64_t past = (number - origin) % audit_period;
    if (past == 0 && batch.boards()[row].squares <= most_audited_squares) {
      const BoardView& board = batch.boards()[row];
      if (fill_plainly) check_board(board, number, fill_plainly);
      for (const Column& column : answers)
        check_answer(board, number, column.metric(), column[row]);
      ++audited;
    }
    row += consecutive ? audit_period - past : 1;
  }
  return audited;
}

void audit_early_batch(const BoardBatch& batch, std::uint64_t origin, const FillBatch& fill) {
  if (batch.size() < 2 || batch.number(0) - origin >= audit_period) return;
  const std::size_t last = batch.size() - 1;
  check_board(batch.boards()[last], batch.number(last), fill);
}

}  // namespace ladders
