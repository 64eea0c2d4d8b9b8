// One case of each judge's input.
#include <fmt/core.h>

#include <algorithm>

#include "formats/layouts/judges.hpp"
#include "formats/writing/pieces.hpp"
#include "formats/writing/writer.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

std::span<const Jump> jumps_for(const BoardWriter& writer, const BoardView& board) {
  if (board.squares != writer.squares) {
    throw InputError(fmt::format("{} holds boards of {} squares, not {}; use jsonl or edges",
                                 writer.name, writer.squares, with_commas(board.squares)));
  }
  for (const Jump& jump : board.jumps) {
    if (jump.to != 0) continue;
    throw InputError(fmt::format("{} cannot hold the snake from {} to 0; use jsonl or edges",
                                 writer.name, jump.from));
  }
  return sorted_jumps(board);
}

void append_count(std::string& text, std::span<const Jump> jumps, bool of_ladders, char end) {
  append_number(text, std::count_if(jumps.begin(), jumps.end(), [&](const Jump& jump) {
                  return jump.is_ladder() == of_ladders;
                }));
  text += end;
}

void append_pair(std::string& text, const Jump& jump, char end) {
  append_number(text, jump.from);
  append_number(text += ' ', jump.to);
  text += end;
}

void append_kind(std::string& text, std::span<const Jump> jumps, bool ladders) {
  for (const Jump& jump : jumps) {
    if (jump.is_ladder() == ladders) append_pair(text, jump, '\n');
  }
}

void write_hackerrank(std::string& text, const BoardView& board, const BoardLabel&, std::uint64_t) {
  const std::span<const Jump> jumps = jumps_for(hackerrank_writer, board);
  for (const bool ladders : {true, false}) {
    append_count(text, jumps, ladders, '\n');
    append_kind(text, jumps, ladders);
  }
}

void write_baekjoon(std::string& text, const BoardView& board, const BoardLabel&, std::uint64_t) {
  const std::span<const Jump> jumps = jumps_for(baekjoon_writer, board);
  for (const bool ladders : {true, false}) append_count(text, jumps, ladders, ladders ? ' ' : '\n');
  for (const bool ladders : {true, false}) append_kind(text, jumps, ladders);
}

void write_gfg(std::string& text, const BoardView& board, const BoardLabel&, std::uint64_t) {
  const std::span<const Jump> jumps = jumps_for(gfg_writer, board);
  append_number(text, jumps.size());
  text += '\n';
  for (const Jump& jump : jumps) append_pair(text, jump, ' ');
  if (!jumps.empty()) text.pop_back();
  text += '\n';
}

constexpr BoardWriter judge_writer(std::string_view name, std::string_view description,
                                   const JudgeLayout& layout,
                                   decltype(BoardWriter::append) append) {
  using Framing = BoardWriter::Framing;
  return {.name = name,
          .description = description,
          .framing = layout.counts_cases ? Framing::counted : Framing::single,
          .squares = layout.squares,
          .is_one_line = false,
          .append = append};
}

}  // namespace

constexpr BoardWriter hackerrank_writer =
    judge_writer("hackerrank", "The Quickest Way Up: 100 squares", hackerrank, write_hackerrank);
constexpr BoardWriter baekjoon_writer =
    judge_writer("baekjoon", "problem 16928: one board of 100 squares", baekjoon, write_baekjoon);
constexpr BoardWriter gfg_writer =
    judge_writer("gfg", "GeeksforGeeks' problem: 30 squares", gfg, write_gfg);

}  // namespace ladders
