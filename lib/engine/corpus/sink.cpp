#include "engine/corpus/sink.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>

#include "engine/corpus/cases.hpp"
#include "engine/corpus/spool.hpp"
#include "engine/game_rolls.hpp"
#include "formats/writing/output_name.hpp"
#include "support/output.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view cases_format = "cases";

// Written in place, to spare each board an allocation.
void append_with_rolls(std::string& text, const BoardBatch& batch, const Answers& answers,
                       std::size_t row) {
  const ExtraKey key = answers_key(answers, row);
  append_jsonl(text, batch.boards()[row], batch.label(row), {&key, 1});
  text.resize(text.rfind("}}"));
  text += answers.empty() ? R"("rolls":")" : R"(,"rolls":")";
  append_shortest_rolls(text, batch.boards()[row]);
  text += "\"}}\n";
}

class StreamSink : public CorpusSink {
 public:
  StreamSink(const std::string& path, const BoardWriter& format, const StreamPlan& plan)
      : CorpusSink(format), output_(path, plan.controls.threads), with_rolls_(plan.with_rolls) {
    if (format.framing == BoardWriter::Framing::open) opening_ = opening_of(format, 0);
  }

  void expect(std::uint64_t boards) override { opening_ = opening_of(writer(), boards); }

  void append(BlockText& block, const BoardBatch& batch, const Answers& answers, std::size_t row,
              std::uint64_t place) const override {
    if (with_rolls_) {
      append_with_rolls(block.text, batch, answers, row);
    } else if (answers.empty()) {
      writer().append(block.text, batch.boards()[row], batch.label(row), place);
    } else {
      writer().append_with_answers(block.text, batch.boards()[row], batch.label(row), answers, row);
    }
    ++block.boards;
  }

  // The opening waits for the first board, so that a refusal leaves standard output empty.
  void write(const BlockText& block) override {
    if (opening_) {
      if (!opening_->empty()) output_.write(std::exchange(*opening_, {}));
      output_.write(block.text);
      return;
    }
    boards_ += block.boards;
    if (boards_ > 0) opening_of(writer(), boards_);  // Refuses too many at once.
    if (!waiting_) waiting_.emplace();
    waiting_->write(block.text);
  }

  void finish() override {
    output_.write(opening_ ? *opening_ : opening_of(writer(), boards_));
    for (std::string text; waiting_ && !(text = waiting_->read_some()).empty();)
      output_.write(text);
    output_.finish();
  }

 private:
  Output output_;
  bool with_rolls_;
  std::optional<std::string> opening_;  // Absent while it depends on the number of boards.
  std::optional<Spool> waiting_;
  std::uint64_t boards_ = 0;
};

std::unique_ptr<CorpusSink> open_file(const CorpusTarget& target, const StreamPlan& plan) {
  const BoardWriter& writer = find_writer(target.format);
  if (!target.send.empty()) throw InputError("--send needs --to cases");
  if (!plan.answers.metrics.empty() && writer.append_with_answers == nullptr) {
    throw InputError(fmt::format("{} has no place for --metrics; use --to {} or {}", writer.name,
                                 board_writers().front().name, cases_format));
  }
  if (std::error_code unknown; target.path != "-" && fs::is_directory(target.path, unknown)) {
    throw InputError(fmt::format("{} is a directory; name a file, or add --to cases", target.path));
  }
  const std::string note = misleading_name_note(target.path, writer);
  if (!note.empty()) plan.controls.note(note);
  return std::make_unique<StreamSink>(target.path, writer, plan);
}

}  // namespace

std::size_t CorpusSink::board_bytes(const Cell& cell) const {
  return 48 + cell.typical_jumps * (4 + 2 * std::to_string(cell.largest_squares).size()) +
         (writer_.lists_every_square ? 3 * cell.largest_squares : 0);
}

std::size_t CorpusSink::block_length(const Cell& cell, const Metrics& metrics) const {
  constexpr std::size_t block_bytes = 1 << 20;
  return std::clamp<std::size_t>(block_bytes / board_bytes(cell), 1,
                                 ladders::block_length(cell, metrics));
}

std::vector<std::string> corpus_format_names() {
  std::vector<std::string> names;
  for (const BoardWriter& writer : board_writers()) names.emplace_back(writer.name);
  names.emplace_back(cases_format);
  return names;
}

bool CorpusTarget::is_folder() const { return format == cases_format; }

std::unique_ptr<CorpusSink> open_corpus(const CorpusTarget& target, const StreamPlan& plan,
                                        const std::vector<Cell>& cells) {
  const std::vector<std::string> formats = corpus_format_names();
  if (std::count(formats.begin(), formats.end(), target.format) == 0) {
    reject_unknown("format", target.format, formats);
  }
  if (plan.with_rolls && target.format != jsonl_writer.name) {
    throw InputError(
        fmt::format("{} has no place for --rolls; use --to {}", target.format, jsonl_writer.name));
  }
  if (target.path.empty()) throw InputError("-o needs a name");
  if (target.is_folder() && target.path == "-") {
    throw InputError("--to cases needs a directory: -o DIR");
  }
  std::uint64_t boards = 0;
  for (const Cell& cell : cells) boards += cell.count;
  std::unique_ptr<CorpusSink> sink =
      target.is_folder() ? make_cases_sink(target, boards, plan.controls) : open_file(target, plan);
  const auto has_own_rules = [](const Cell& cell) { return cell.recipe.rules != Rules{}; };
  if (!sink->writer().holds_rules && std::any_of(cells.begin(), cells.end(), has_own_rules)) {
    plan.controls.note(fmt::format(
        "note: {} does not record the rules; give them again to read these boards", target.format));
  }
  return sink;
}

}  // namespace ladders
