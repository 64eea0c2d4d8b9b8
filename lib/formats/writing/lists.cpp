// A line for each jump: CSV, and one case of each judge's input.
#include <fmt/core.h>

#include <algorithm>

#include "formats/writing/pieces.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

void append_pair(std::string& text, const Jump& jump, char between, char end) {
  append_number(text, jump.from);
  append_number(text += between, jump.to);
  text += end;
}

void write_edges(std::string& text, const BoardView& board, const BoardLabel&,
                 std::uint64_t number) {
  const std::string prefix = fmt::format("{},{},", number, board.squares);
  if (board.jumps.empty()) text.append(prefix).append(",\n");
  for (const Jump& jump : sorted_jumps(board)) append_pair(text += prefix, jump, ',', '\n');
}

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

void append_kind(std::string& text, std::span<const Jump> jumps, bool ladders) {
  for (const Jump& jump : jumps) {
    if (jump.is_ladder() == ladders) append_pair(text, jump, ' ', '\n');
  }
}

void write_hackerrank(std::string& text, const BoardView& board, const BoardLabel&, std::uint64_t) {
  const std::span<const Jump> jumps = jumps_for(hackerrank_writer, board);
  append_kind(text += fmt::format("{}\n", board.ladders()), jumps, true);
  append_kind(text += fmt::format("{}\n", board.snakes()), jumps, false);
}

void write_baekjoon(std::string& text, const BoardView& board, const BoardLabel&, std::uint64_t) {
  const std::span<const Jump> jumps = jumps_for(baekjoon_writer, board);
  text += fmt::format("{} {}\n", board.ladders(), board.snakes());
  for (const bool ladders : {true, false}) append_kind(text, jumps, ladders);
}

void write_gfg(std::string& text, const BoardView& board, const BoardLabel&, std::uint64_t) {
  const std::span<const Jump> jumps = jumps_for(gfg_writer, board);
  text += fmt::format("{}\n", jumps.size());
  for (const Jump& jump : jumps) append_pair(text, jump, ' ', ' ');
  if (!jumps.empty()) text.pop_back();
  text += '\n';
}

}  // namespace

constexpr BoardWriter edges_writer{.name = "edges",
                                   .description = "CSV, one jump a row",
                                   .extension = ".csv",
                                   .header = "board,squares,from,to\n",
                                   .is_one_line = false,
                                   .append = write_edges};

constexpr BoardWriter hackerrank_writer{.name = "hackerrank",
                                        .description = "The Quickest Way Up: 100 squares",
                                        .framing = BoardWriter::Framing::counted,
                                        .squares = 100,
                                        .is_one_line = false,
                                        .append = write_hackerrank};

constexpr BoardWriter baekjoon_writer{.name = "baekjoon",
                                      .description = "problem 16928: one board of 100 squares",
                                      .framing = BoardWriter::Framing::single,
                                      .squares = 100,
                                      .is_one_line = false,
                                      .append = write_baekjoon};

constexpr BoardWriter gfg_writer{.name = "gfg",
                                 .description = "GeeksforGeeks' problem: 30 squares",
                                 .framing = BoardWriter::Framing::counted,
                                 .squares = 30,
                                 .is_one_line = false,
                                 .append = write_gfg};

}  // namespace ladders
