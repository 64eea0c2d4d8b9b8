#include "engine/corpus/corpus.hpp"

#include <fmt/core.h>

#include <map>
#include <string>

#include "board/rule_settings.hpp"

namespace ladders {
namespace {

void note_lost_rules(const BoardWriter& writer, const Rules& rules, std::uint64_t board,
                     BlockText& made) {
  std::string options;
  for (const auto& [name, text] : changed_rules(rules)) {
    options += fmt::format(" --{} {}", name, text);
  }
  if (options.empty()) return;
  made.notes.try_emplace(
      fmt::format("{} cannot hold rules; restore them with{}", writer.name, options), board);
}

void note_lost_width(const BoardWriter& writer, std::uint64_t board, BlockText& made) {
  made.notes.try_emplace(
      fmt::format("{} cannot hold a board's width, which only its picture uses; {} can",
                  writer.name, board_writers().front().name),
      board);
}

}  // namespace

void write_corpus(const std::vector<Cell>& cells, const StreamPlan& plan, CorpusSink& sink) {
  struct Placement {
    std::uint64_t shift;  // Added to a board's index, modulo 2^64, this gives its place.
    std::size_t board_bytes;
  };
  std::map<std::size_t, Placement> placements;
  std::uint64_t total = 0;
  for (const Cell& cell : cells) {
    placements[cell.number] = {total - cell.first, sink.board_bytes(cell)};
    total += cell.count;
  }
  sink.expect(total);
  CellBlocks source(
      cells, [&](const Cell& cell) { return sink.block_length(cell, plan.answers.metrics); });
  stream_text(
      source, plan,
      [&](const Block& block, const BoardBatch& batch, const Answers& answers, BlockText& made) {
        const Placement& placement = placements.at(block.cell);
        if (made.boards == 0) made.text.reserve(block.count * placement.board_bytes);
        for (std::size_t row = 0; row < batch.size(); ++row) {
          sink.append(made, batch, answers, row, batch.number(row) + placement.shift);
        }
      },
      [&](const BlockText& block) { sink.write(block); });
}

StreamCounts copy_boards(BoardSource& source, const StreamPlan& plan, CorpusSink& sink,
                         bool keep_going) {
  const BoardWriter& writer = sink.writer();
  const auto append = [&](const Block&, const BoardBatch& batch, const Answers& answers,
                          BlockText& made) {
    const Rules* noted = nullptr;
    for (std::size_t row = 0; row < batch.size(); ++row) {
      const BoardView& board = batch.boards()[row];
      const std::uint64_t number = batch.number(row);
      const std::size_t before = made.text.size();
      try {
        sink.append(made, batch, answers, row, number);
      } catch (const InputError& error) {
        if (!keep_going) throw InputError(fmt::format("board {}: {}", number, error.what()));
        made.text.resize(before);
        made.problems.push_back({number, error.what()});
        continue;
      }
      if (!writer.holds_rules && board.rules != noted) {
        note_lost_rules(writer, *board.rules, number, made);
      }
      noted = board.rules;
      if (!writer.holds_width(board)) note_lost_width(writer, number, made);
    }
  };
  return stream_text(source, plan, append, [&](const BlockText& block) { sink.write(block); });
}

}  // namespace ladders
