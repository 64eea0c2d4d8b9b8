// Boards from text in memory, through the whole reader.
#pragma once

#include <string>
#include <vector>

#include "formats/board_file.hpp"

namespace ladders::test {

struct Read {
  std::vector<Board> boards;
  std::vector<std::uint64_t> numbers;
  std::vector<BoardLabel> labels;
  std::vector<BoardBatch::Problem> problems;
  std::string notes;
};

// The file is called "in".
inline Read read_boards(const std::string& bytes, ReadOptions options = {}) {
  Read read;
  options.note = [&](const std::string& note) { read.notes += note + '\n'; };
  BoardFile file(std::make_unique<TextInput>("in", bytes), options);
  BoardBatch batch;
  std::uint64_t first = 0;
  while (const auto block = file.next_block(first)) {
    block->fill(first, block->count, batch);
    first += block->count;
  }
  for (std::size_t row = 0; row < batch.size(); ++row) {
    read.boards.emplace_back(batch.boards()[row]);
    read.numbers.push_back(batch.number(row));
    read.labels.push_back(batch.label(row));
  }
  read.problems = batch.problems();
  return read;
}

// The message that refuses the text; empty if it is read.
inline std::string refusal_of(const std::string& bytes, const ReadOptions& options = {}) {
  try {
    read_boards(bytes, options);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace ladders::test
