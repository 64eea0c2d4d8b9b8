// The table of formats. --from, --to, their help, the tests and the benchmarks all read it.
#include "formats/formats.hpp"

#include <fmt/core.h>

#include <vector>

#include "support/words.hpp"

namespace ladders {

namespace {

constexpr InputFormat input_format_table[] = {
    {"jsonl", "JSON boards, one a line or not", Shape::any, &jsonl_writer},
    {"matrix", "the board as seen; -1 or a destination", Shape::matrix, &matrix_writer},
    {"offsets", "the board as seen, or a list; 0, +k or -k", Shape::offsets, &offsets_writer},
    {"edges", "one jump a line, or a list of pairs", Shape::edges, &edges_writer},
    {"flat", "an array from index 0; -1 or a destination's index", Shape::flat, &flat_writer},
    {"pairs", "every whole number of any text, two at a time", Shape::edges},
    {"hackerrank", "The Quickest Way Up, in either form", Shape::edges, &hackerrank_writer,
     &hackerrank},
    {"hackerrank-markov", "Markov's Snakes And Ladders", Shape::edges, nullptr, &hackerrank_markov},
    {"baekjoon", "problem 16928", Shape::edges, &baekjoon_writer, &baekjoon},
    {"gfg", "GeeksforGeeks' Snake and Ladder Problem", Shape::edges, &gfg_writer, &gfg},
};

}  // namespace

std::span<const InputFormat> input_formats() { return input_format_table; }

std::span<const BoardWriter> board_writers() {
  static const std::vector<BoardWriter> writers = [] {
    std::vector<BoardWriter> found;
    for (const InputFormat& format : input_format_table) {
      if (format.writer != nullptr) found.push_back(*format.writer);
    }
    return found;
  }();
  return writers;
}

std::string opening_of(const BoardWriter& writer, std::uint64_t boards) {
  if (writer.framing == BoardWriter::Framing::counted) return fmt::format("{}\n", boards);
  if (writer.framing == BoardWriter::Framing::single && boards != 1) {
    throw InputError(
        fmt::format("a {} file holds one board, not {}; --to cases makes a file for each",
                    writer.name, with_commas(boards)));
  }
  return std::string(writer.header);
}

const BoardWriter& find_writer(std::string_view name) {
  return find_by_name(board_writers(), "format", name);
}

const BoardWriter& writer_for_path(std::string_view path) {
  if (path.ends_with(".gz") || path.ends_with(".zst")) path = path.substr(0, path.rfind('.'));
  for (const BoardWriter& writer : board_writers()) {
    if (!writer.extension.empty() && path.ends_with(writer.extension)) return writer;
  }
  return board_writers().front();
}

}  // namespace ladders
