// Boards in, text out, in parallel and in order.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "board/answers.hpp"
#include "board/batch.hpp"
#include "engine/filter.hpp"
#include "engine/solving.hpp"
#include "engine/threads.hpp"
#include "formats/reader.hpp"
#include "support/output.hpp"

namespace ladders {

// `should_stop` is asked just before each write, and Stopped is thrown if it says so.
struct StreamPlan {
  explicit StreamPlan(SolvePlan wanted = {}, Controls given = {})
      : answers(std::move(wanted)), controls(with_defaults(std::move(given))) {}

  SolvePlan answers;  // It may have no metrics.
  Controls controls;
  Filter filter;            // stream_text() passes over the boards that fail it.
  bool with_rolls = false;  // A shortest game follows the answers.
};

struct StreamCounts {
  std::uint64_t boards = 0;  // With the bad ones.
  std::uint64_t left_out = 0;
};

// What one block's boards come to.
struct BlockText {
  std::string text;
  std::uint64_t boards = 0;  // Those in the text.
  // Each with the first board that it is about, if that is worth telling.
  std::map<std::string, std::optional<std::uint64_t>> notes;
  std::vector<BoardBatch::Problem> problems;

  // Notes why any of these answers is empty.
  void note_empty(const Answers& answers);
};

// Tells each note once, however many blocks give it, and gives up on a flood of different ones.
class NoteTeller {
 public:
  void tell(const BlockText& block, const Controls& controls);

 private:
  std::set<std::string> told_;
};

// The files' boards, for stream_text() with this plan.
std::unique_ptr<BoardSource> open_stream(std::vector<std::string> paths, ReadOptions options,
                                         const StreamPlan& plan);

// Solves each batch and gives it to `append`, on any thread, and then gives each block to `write`,
// in order. Empty answers and bad boards get a note.
StreamCounts stream_text(
    BoardSource& source, const StreamPlan& plan,
    const std::function<void(const Block&, const BoardBatch&, const Answers&, BlockText&)>& append,
    const std::function<void(const BlockText&)>& write);

// The CSV of `solve`.
StreamCounts write_rows(BoardSource& source, const StreamPlan& plan, Output& output);

}  // namespace ladders
