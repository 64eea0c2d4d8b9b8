#include "engine/corpus.hpp"

#include <algorithm>
#include <map>

#include "engine/pipeline.hpp"

namespace ladders {
namespace {

// As make_cell_source(), but a block's text is bounded too: a grid is long however few its jumps.
class TextBlocks : public BoardSource {
 public:
  TextBlocks(std::span<const Cell> cells, Metrics metrics, const CorpusSink& sink)
      : cells_(cells), metrics_(std::move(metrics)), sink_(sink) {}

  std::optional<Block> next() override {
    for (; !cells_.empty(); cells_ = cells_.subspan(1), offset_ = 0) {
      const Cell& cell = cells_.front();
      if (offset_ == cell.count) continue;
      constexpr std::size_t block_bytes = 1 << 20;
      const std::size_t fitting = std::max<std::size_t>(block_bytes / sink_.board_bytes(cell), 1);
      Block block = make_block(cell, offset_, std::min(block_length(cell, metrics_), fitting));
      offset_ += block.count;
      return block;
    }
    return std::nullopt;
  }

 private:
  std::span<const Cell> cells_;
  Metrics metrics_;
  const CorpusSink& sink_;
  std::uint64_t offset_ = 0;
};

struct Kept {
  BoardBatch boards;
  Answers answers;
};

std::shared_ptr<const Kept> sift_block(const Block& block, const Sieve& sieve,
                                       const SolvePlan& plan) {
  auto kept = std::make_shared<Kept>();
  for_each_batch(block, [&](const BoardBatch& batch) {
    for (const std::size_t row : sieve.filter.passing_rows(batch)) {
      BoardLabel label = batch.label(row);
      label.index = batch.number(row);
      kept->boards.add(batch.boards()[row]);
      kept->boards.label_last(std::move(label));
      if (kept->boards.size() == sieve.wanted) return false;
    }
    return true;
  });
  kept->answers = make_answers(plan.metrics);
  solve_batch(plan, kept->boards, kept->answers);
  return kept;
}

}  // namespace

void write_corpus(const std::vector<Cell>& cells, const CorpusPlan& plan, CorpusSink& sink) {
  // Added to a board's index, modulo 2^64, this gives its place in the corpus.
  std::map<std::size_t, std::uint64_t> shifts;
  std::map<std::size_t, std::size_t> board_bytes;
  std::uint64_t total = 0;
  for (const Cell& cell : cells) {
    shifts[cell.number] = total - cell.first;
    board_bytes[cell.number] = sink.board_bytes(cell);
    total += cell.count;
  }
  std::uint64_t written = 0;
  TextBlocks source(cells, plan.answers.metrics, sink);
  process_blocks(source, plan.threads, [&](const Block& block) -> Delivery {
    const std::uint64_t shift = shifts.at(block.cell);
    std::string text;
    text.reserve(block.count * board_bytes.at(block.cell));
    Answers answers = make_answers(plan.answers.metrics);
    for_each_batch(block, [&](const BoardBatch& batch) {
      solve_batch(plan.answers, batch, answers);
      for (std::size_t row = 0; row < batch.size(); ++row) {
        sink.append(text, batch, answers, row, batch.number(row) + shift);
      }
      return true;
    });
    return [&, text = std::move(text), count = block.count] {
      sink.write(text);
      written += count;
      plan.progress(written, static_cast<double>(written) / static_cast<double>(total));
      return true;
    };
  });
}

Sifted write_sifted(const Cell& cell, const Sieve& sieve, std::uint64_t written,
                    const CorpusPlan& plan, CorpusSink& sink) {
  Sifted sifted;
  std::uint64_t patience_from = 0;  // The boards tried up to the last one kept.
  // Moves on to `tried` boards, all of the new ones rejected, unless patience ends first.
  const auto reject_up_to = [&](std::uint64_t tried) {
    sifted.gave_up = tried - patience_from >= sieve.max_tries;
    sifted.tried = sifted.gave_up ? patience_from + sieve.max_tries : tried;
    return !sifted.gave_up;
  };
  // A board's place in the corpus is known only here, so this is where it becomes text.
  const auto deliver = [&](const Kept& kept, std::uint64_t block_end) {
    std::string text;
    for (std::size_t row = 0; row < kept.boards.size() && sifted.kept < sieve.wanted; ++row) {
      if (!reject_up_to(kept.boards.label(row).index.value_or(0) - cell.first)) break;
      sink.append(text, kept.boards, kept.answers, row, written + sifted.kept++);
      patience_from = ++sifted.tried;
    }
    if (!text.empty()) sink.write(text);
    if (sifted.kept == sieve.wanted || !reject_up_to(block_end - cell.first)) return false;
    plan.progress(sifted.tried,
                  std::max(static_cast<double>(sifted.kept) / static_cast<double>(sieve.wanted),
                           static_cast<double>(sifted.tried) / static_cast<double>(cell.count)));
    return true;
  };
  Metrics metrics = sieve.filter.metrics();
  metrics.insert(metrics.end(), plan.answers.metrics.begin(), plan.answers.metrics.end());
  TextBlocks source({&cell, 1}, metrics, sink);
  process_blocks(source, plan.threads, [&](const Block& block) -> Delivery {
    return [&, kept = sift_block(block, sieve, plan.answers), end = block.first + block.count] {
      return deliver(*kept, end);
    };
  });
  return sifted;
}

}  // namespace ladders
