#include "engine/corpus/streaming.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/pipeline.hpp"
#include "engine/rows.hpp"

namespace ladders {
namespace {

// A source gives an empty block before it waits for its input. The blocks in hand are finished
// first, so that neither an answer nor an error waits for another board.
class UntilQuiet : public BoardSource {
 public:
  explicit UntilQuiet(BoardSource& source) : source_(source) {}

  std::optional<Block> next() override {
    std::optional<Block> block = source_.next();
    has_ended_ = !block;
    return block && block->count > 0 ? std::move(block) : std::nullopt;
  }
  bool has_ended() const { return has_ended_; }

 private:
  BoardSource& source_;
  bool has_ended_ = false;
};

}  // namespace

void BlockText::note_empty(const Answers& answers) {
  for (const Column& column : answers) {
    for (const Value& value : column.set_aside()) {
      if (value.note() != nullptr) notes.try_emplace(value.note());
    }
  }
}

void NoteTeller::tell(const BlockText& block, const Controls& controls) {
  constexpr std::size_t most_notes = 20;
  for (const auto& [note, board] : block.notes) {
    if (told_.size() == most_notes || !told_.insert(note).second) continue;
    controls.note(board ? fmt::format("{} (first for board {})", note, *board) : note);
  }
}

std::unique_ptr<BoardSource> open_stream(std::vector<std::string> paths, ReadOptions options,
                                         const StreamPlan& plan) {
  options.metrics = plan.answers.metrics;
  options.metrics.insert(options.metrics.end(), plan.filter.metrics().begin(),
                         plan.filter.metrics().end());
  options.is_interactive = true;
  options.note = plan.controls.note;
  return open_boards(std::move(paths), std::move(options));
}

StreamCounts stream_text(
    BoardSource& source, const StreamPlan& plan,
    const std::function<void(const Block&, const BoardBatch&, const Answers&, BlockText&)>& append,
    const std::function<void(const BlockText&)>& write) {
  NoteTeller notes;
  StreamCounts counts;
  const auto work = [&](const Block& block) -> Delivery {
    BlockText made;
    Answers answers = make_answers(plan.answers.metrics);
    BoardBatch passing;
    for_each_batch(block, [&](const BoardBatch& batch) {
      const bool keeps_all = plan.filter.passes_everything();
      if (!keeps_all) passing.select(batch, plan.filter.passing_rows(batch));
      const BoardBatch& kept = keeps_all ? batch : passing;
      solve_batch(plan.answers, kept, answers);
      append(block, kept, answers, made);
      made.note_empty(answers);
      made.problems.insert(made.problems.end(), batch.problems().begin(), batch.problems().end());
      return true;
    });
    std::sort(made.problems.begin(), made.problems.end(),
              [](const auto& a, const auto& b) { return a.number < b.number; });
    return [&, result = std::move(made), count = block.count] {
      if (plan.controls.should_stop()) throw Stopped();
      write(result);
      notes.tell(result, plan.controls);
      for (const auto& problem : result.problems) plan.controls.note(left_out_note(problem));
      counts.left_out += result.problems.size();
      counts.boards += count;
      plan.controls.progress({.done = counts.boards, .share = source.share_done()});
      return true;
    };
  };
  for (UntilQuiet blocks(source); !blocks.has_ended();)
    process_blocks(blocks, plan.controls.threads, work);
  return counts;
}

StreamCounts write_rows(BoardSource& source, const StreamPlan& plan, Output& output) {
  // The header waits for the first boards, so that a refused file prints nothing.
  std::string header = rows_header(plan.answers.metrics, {}, plan.with_rolls);
  return stream_text(
      source, plan,
      [&](const Block&, const BoardBatch& batch, const Answers& answers, BlockText& made) {
        append_rows(made.text, batch, answers, {}, plan.with_rolls);
      },
      [&](const BlockText& block) {
        if (!header.empty()) output.write(std::exchange(header, {}));
        output.write(block.text);
      });
}

}  // namespace ladders
