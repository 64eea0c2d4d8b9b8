#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <unordered_set>
#include <utility>

#include "engine/corpus/corpus.hpp"
#include "engine/pipeline.hpp"
#include "generators/generator.hpp"
#include "support/figures.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// 128 bits of a board's hash. Were two ever alike, a board would be lost, and never repeated.
struct Fingerprint {
  std::uint64_t low;
  std::uint64_t high;

  friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
  struct Hash {
    std::size_t operator()(const Fingerprint& print) const noexcept { return print.low; }
  };
};

// Of its line, in which the jumps are sorted.
Fingerprint fingerprint_of(const BoardView& board) {
  thread_local std::string line;
  line.clear();
  append_jsonl(line, board);
  const XXH128_hash_t hash = XXH3_128bits(line.data(), line.size());
  return {hash.low64, hash.high64};
}

struct Kept {
  BoardBatch boards;
  Answers answers;
  std::vector<Fingerprint> fingerprints;  // Only if they are to be unique.
};

struct Counts {
  std::uint64_t kept = 0;
  std::uint64_t tried = 0;
};

std::string_view options_of(const Sieve& sieve) {
  if (!sieve.is_unique) return "--where";
  return sieve.filter.passes_everything() ? "--unique" : "--where with --unique";
}

class Sifter {
 public:
  Sifter(const Sieve& sieve, const StreamPlan& plan, CorpusSink& sink, std::size_t cells)
      : sieve_(sieve), plan_(plan), sink_(sink), cells_(cells) {}

  // False if it ran out of tries.
  bool sift(Cell cell) {
    wanted_ = cell.count;
    cell.count = make_generator(cell.recipe)->facts().family_size.value_or(UINT64_MAX) - cell.first;
    here_ = {};
    tried_at_last_kept_ = 0;
    Metrics metrics = sieve_.filter.metrics();
    metrics.insert(metrics.end(), plan_.answers.metrics.begin(), plan_.answers.metrics.end());
    CellBlocks source({&cell, 1}, [&](const Cell&) { return sink_.block_length(cell, metrics); });
    process_blocks(source, plan_.controls.threads, [&](const Block& block) -> Delivery {
      return [&, kept = sift_block(block), end = block.first + block.count] {
        return deliver(cell, *kept, end);
      };
    });
    before_.kept += here_.kept;
    before_.tried += here_.tried;
    if (gave_up_) {
      plan_.controls.note(fmt::format("gave up after {} in a row: {}",
                                      counted(sieve_.max_tries, "rejection"), acceptance(cell)));
    } else if (here_.kept < wanted_ && sieve_.insists_on_count) {
      plan_.controls.note("the family has no more boards: " + acceptance(cell));
    }
    return !gave_up_;
  }

  std::uint64_t written() const { return before_.kept; }

 private:
  std::shared_ptr<const Kept> sift_block(const Block& block) const {
    auto kept = std::make_shared<Kept>();
    for_each_batch(block, [&](const BoardBatch& batch) {
      for (const std::size_t row : sieve_.filter.passing_rows(batch)) {
        BoardLabel label = batch.label(row);
        label.index = batch.number(row);
        kept->boards.add(batch.boards()[row]);
        kept->boards.label_last(std::move(label));
        if (sieve_.is_unique) {
          kept->fingerprints.push_back(fingerprint_of(batch.boards()[row]));
        } else if (kept->boards.size() == wanted_) {
          return false;
        }
      }
      return true;
    });
    kept->answers = make_answers(plan_.answers.metrics);
    solve_batch(plan_.answers, kept->boards, kept->answers);
    return kept;
  }

  // Moves on to `tried` boards, all of the new ones rejected, unless the tries run out first.
  bool reject_up_to(std::uint64_t tried) {
    gave_up_ = tried - tried_at_last_kept_ >= sieve_.max_tries;
    here_.tried = gave_up_ ? tried_at_last_kept_ + sieve_.max_tries : tried;
    return !gave_up_;
  }

  // A board's place in the corpus is known only here, so this is where it becomes text.
  bool deliver(const Cell& cell, const Kept& kept, std::uint64_t block_end) {
    BlockText made;
    for (std::size_t row = 0; row < kept.boards.size() && here_.kept < wanted_; ++row) {
      if (!reject_up_to(kept.boards.label(row).index.value_or(0) - cell.first)) break;
      if (sieve_.is_unique && !seen_.insert(kept.fingerprints[row]).second) continue;
      sink_.append(made, kept.boards, kept.answers, row, before_.kept + here_.kept++);
      tried_at_last_kept_ = ++here_.tried;
    }
    if (plan_.controls.should_stop()) throw Stopped();
    if (made.boards > 0) {
      sink_.write(made);
      made.note_empty(kept.answers);
      notes_.tell(made, plan_.controls);
    }
    if (here_.kept == wanted_ || !reject_up_to(block_end - cell.first)) return false;
    plan_.controls.progress({.done = before_.tried + here_.tried, .share = share_done(cell)});
    return true;
  }

  // Nothing says how long it will take until a board has passed, unless the family is soon over.
  std::optional<double> share_done(const Cell& cell) const {
    if (here_.kept == 0 && cell.count > sieve_.max_tries) return std::nullopt;
    const double share =
        std::max(static_cast<double>(here_.kept) / static_cast<double>(wanted_),
                 static_cast<double>(here_.tried) / static_cast<double>(cell.count));
    return (static_cast<double>(cell.number) + share) / static_cast<double>(cells_);
  }

  std::string acceptance(const Cell& cell) const {
    return fmt::format(
        "{} kept {} of {} ({}), an acceptance rate of {}", options_of(sieve_),
        with_commas(here_.kept), counted(here_.tried, "board"), recipe_options_text(cell.recipe),
        percent_text(static_cast<double>(here_.kept) / static_cast<double>(here_.tried)));
  }

  const Sieve& sieve_;
  const StreamPlan& plan_;
  CorpusSink& sink_;
  std::size_t cells_;
  NoteTeller notes_;
  std::unordered_set<Fingerprint, Fingerprint::Hash> seen_;
  Counts before_;  // In the earlier cells.
  Counts here_;
  std::uint64_t wanted_ = 0;
  std::uint64_t tried_at_last_kept_ = 0;
  bool gave_up_ = false;
};

}  // namespace

void write_sifted(const std::vector<Cell>& cells, const Sieve& sieve, const StreamPlan& plan,
                  CorpusSink& sink) {
  Sifter sifter(sieve, plan, sink, cells.size());
  bool is_whole = true;
  // A cell that runs out of tries does not stop the cells after it.
  for (const Cell& cell : cells) {
    if (cell.impossible.empty() && !sifter.sift(cell)) is_whole = false;
  }
  if (is_whole) return;
  if (sifter.written() > 0) sink.finish();  // They may have taken hours to find.
  throw InputError(fmt::format(
      "wrote {}, fewer than asked; {} or raise --max-tries", counted(sifter.written(), "board"),
      sieve.filter.passes_everything() ? "lower --count" : "loosen --where"));
}

}  // namespace ladders
