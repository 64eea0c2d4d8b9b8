// From the texts that a reading has cut to boards, with faults and notes that name file and line.
#pragma once

#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "formats/layouts/reading.hpp"
#include "formats/reader.hpp"

namespace ladders {

// What the blocks of one file share. Any thread may use it once `reading` has cut a board.
class BoardParser {
 public:
  // `options.note` must be safe to call from any thread.
  BoardParser(std::string file, const ReadOptions& options, Shape shape, JumpKind kind);

  const std::string name;
  ReadingPointer reading;
  std::string short_text;  // All of a short file, for advice.
  const std::function<void(std::string_view)> dropped_key;

  const ReadContext& context(std::size_t cell) const { return contexts_[cell]; }
  // Throws InputError unless bad boards are to be passed over.
  void add_problem(const std::string& message, BoardBatch& batch) const;
  // Each text is told once, with the first line that `line()` gives for it.
  void tell(const std::string& text, const std::function<std::uint64_t()>& line) const;

 private:
  std::vector<ReadContext> contexts_;  // One for each cell of a sweep.
  bool keep_going_;
  std::function<void(const std::string&)> note_;
  mutable std::mutex mutex_;
  mutable std::set<std::string> told_;
};

// A board's text in one file.
struct Passage {
  const BoardParser* parser;
  BoardText board;
};

// Adds the one board that the passages make together, or else a problem.
void add_board(std::span<const Passage> passages, std::size_t cell, BoardBatch& batch);
// The whole message.
std::string located(std::span<const Passage> passages, const TextError& error);
// A line that shows how --from pairs would read the file; or nothing.
std::string pairs_advice(const BoardParser& parser);
// The line of `text` around `offset`, in quotes.
std::string text_around(std::string_view text, std::size_t offset);

}  // namespace ladders
