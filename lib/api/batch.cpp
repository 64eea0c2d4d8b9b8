// Making, solving, reading and writing many boards.
#include "ladders/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <set>

#include "api/packed_boards.hpp"
#include "board/validation.hpp"
#include "engine/corpus/corpus.hpp"
#include "engine/metrics.hpp"
#include "engine/pipeline.hpp"
#include "engine/solving.hpp"
#include "engine/sweep.hpp"
#include "formats/reader.hpp"
#include "generators/generator.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

unsigned threads_of(const Controls& options) {
  constexpr unsigned most_threads = 1024;
  return options.threads == 0 ? usable_cores() : std::min(options.threads, most_threads);
}

// After each block. Throws Stopped if the options say so.
void tell_progress(const Controls& options, std::uint64_t done, std::optional<double> share) {
  if (options.progress) options.progress({.done = done, .share = share});
  if (options.should_stop && options.should_stop()) throw Stopped();
}

void pack(const Block& block, PackedBoards& packed) {
  for_each_batch(block, [&](const BoardBatch& batch) {
    packed.add(batch);
    return true;
  });
}

double share_of_boards(std::uint64_t done, std::uint64_t total) {
  return static_cast<double>(done) / static_cast<double>(total);
}

// `packed_more` is told how many boards each block had.
void collect(BoardSource& source, unsigned threads, PackedBoards& packed,
             const std::function<void(std::size_t)>& packed_more) {
  process_blocks(source, threads, [&](const Block& block) -> Delivery {
    // One thread takes the blocks in order, and needs no copy of them.
    const auto piece = std::make_shared<PackedBoards>();
    pack(block, threads == 1 ? packed : *piece);
    return [&, piece, count = block.count] {
      packed.append(*piece, 0, piece->size());
      packed_more(count);
      return true;
    };
  });
}

// The next blocks of a source, until they hold some number of boards.
class SomeBlocks : public BoardSource {
 public:
  SomeBlocks(BoardSource& source, std::size_t boards) : source_(source), wanted_(boards) {}

  std::optional<Block> next() override {
    std::optional<Block> block = wanted_ > 0 ? source_.next() : std::nullopt;
    if (block) wanted_ -= std::min(wanted_, block->count);
    return block;
  }

 private:
  BoardSource& source_;
  std::size_t wanted_;
};

}  // namespace

// Nearly every figure lies in one flat array. A batch with any other is also kept whole.
struct MetricColumn::Figures {
  using Batch = std::pair<std::size_t, Column>;  // With the place of its first board.

  Figures(const Metric& of, OwnMetrics keeper, std::size_t boards)
      : own(std::move(keeper)), metric(of), size(boards), is_whole(Column(of).holds_integers()) {
    flat.extend(boards * sizeof(double));
  }

  std::int64_t* integers() const { return reinterpret_cast<std::int64_t*>(flat.data()); }
  double* reals() const { return reinterpret_cast<double*>(flat.data()); }

  // False if the flat array cannot hold all of them. Any thread may call it.
  bool store(std::size_t first, const Column& column) const {
    if (!is_whole) {
      const auto figures = column.reals();
      std::copy(figures.begin(), figures.end(), reals() + first);
      return std::none_of(figures.begin(), figures.end(), [](double x) { return std::isnan(x); });
    }
    const auto figures = column.integers();
    std::copy(figures.begin(), figures.end(), integers() + first);
    return std::none_of(figures.begin(), figures.end(), [](std::int64_t x) { return x < -1; });
  }

  OwnMetrics own;  // Keeps the metric, if it is the user's.
  const Metric& metric;
  std::size_t size;
  bool is_whole;
  LargeBuffer flat;
  std::vector<Batch> batches;
};

std::string MetricColumn::metric() const { return std::string(figures_->metric.name); }
std::size_t MetricColumn::size() const { return figures_->size; }

Value MetricColumn::operator[](std::size_t place) const {
  const Figures& all = *figures_;
  if (place >= all.size) {
    throw InputError(fmt::format("there is no value {} among {}", place, with_commas(all.size)));
  }
  if (all.is_whole && all.integers()[place] >= -1) return Value::integer(all.integers()[place]);
  if (!all.is_whole && !std::isnan(all.reals()[place])) return Value::real(all.reals()[place]);
  const auto after =
      std::partition_point(all.batches.begin(), all.batches.end(),
                           [&](const Figures::Batch& batch) { return batch.first <= place; });
  return after[-1].second[place - after[-1].first];
}

bool MetricColumn::holds_reals() const { return !figures_->is_whole; }
bool MetricColumn::fits_integers() const { return figures_->is_whole && figures_->batches.empty(); }

std::span<const std::int64_t> MetricColumn::integers() const {
  if (fits_integers()) return {figures_->integers(), size()};
  throw InputError(fmt::format("not every value of {} is a 64-bit integer; use {}", metric(),
                               figures_->is_whole ? "operator[]" : "reals()"));
}

std::span<const double> MetricColumn::reals() const {
  if (!figures_->is_whole) return {figures_->reals(), size()};
  throw InputError(fmt::format("{} is a metric of whole numbers; use integers()", metric()));
}

std::vector<std::string> MetricColumn::notes() const {
  std::set<std::string> reasons;
  for (const Figures::Batch& batch : figures_->batches) {
    for (const Value& value : batch.second.set_aside()) {
      if (value.note() != nullptr) reasons.emplace(value.note());
    }
  }
  return {reasons.begin(), reasons.end()};
}

Boards generate(const Recipe& recipe, std::uint64_t first, std::size_t count,
                const Controls& options) {
  const Cell cell = make_cell(recipe, first, count);
  if (cell.count < count) {
    throw InputError(fmt::format("the recipe lists a family of only {}",
                                 counted(cell.first + cell.count, "board")));
  }
  Boards boards;
  PackedBoards& packed = PackedBoards::of(boards);
  packed.reserve(count, cell.largest_squares, cell.typical_jumps);
  CellBlocks source({&cell, 1}, [](const Cell& of) { return block_length(of, {}); });
  const unsigned threads = count <= block_length(cell, {}) ? 1 : threads_of(options);
  std::uint64_t done = 0;
  collect(source, threads, packed, [&](std::size_t more) {
    done += more;
    tell_progress(options, done, share_of_boards(done, count));
  });
  return boards;
}

std::vector<RecipeRange> expand_recipes(const std::map<std::string, std::string>& options,
                                        const Controls& controls) {
  Sweep sweep;
  for (const auto& [name, text] : options) sweep.set(name, text);
  std::vector<RecipeRange> ranges;
  for (Cell& cell : make_cells(sweep, find_generator(sweep.generator).default_count)) {
    if (cell.impossible.empty()) {
      ranges.push_back({std::move(cell.recipe), cell.first, cell.count});
    } else if (controls.note) {
      controls.note(skipping_text(cell));
    }
  }
  return ranges;
}

std::vector<MetricColumn> solve(const Boards& boards, const std::vector<std::string>& metrics,
                                const Controls& options) {
  return solve(boards, metrics, options, {});
}

std::vector<MetricColumn> solve(const Boards& boards, const std::vector<std::string>& metrics,
                                const Controls& options, const std::vector<std::string>& define) {
  using Figures = MetricColumn::Figures;
  const OwnMetrics own(define);
  if (metrics.empty()) return {};
  const Metrics wanted = parse_metrics(join(metrics, ","), own);  // Each once.
  std::vector<std::shared_ptr<Figures>> columns;
  columns.reserve(wanted.size());
  for (const Metric* metric : wanted) {
    columns.push_back(std::make_shared<Figures>(*metric, own, boards.size()));
  }
  PackedBlocks source(boards, wanted);
  const bool is_one_block =
      boards.empty() || PackedBoards::of(boards).block_from(0, wanted).count == boards.size();
  std::uint64_t done = 0;
  process_blocks(
      source, is_one_block ? 1 : threads_of(options), [&](const Block& block) -> Delivery {
        Answers answers = make_answers(wanted);
        std::vector<std::pair<Figures*, Figures::Batch>> kept;
        for_each_batch(block, [&](const BoardBatch& batch) {
          solve_boards(batch.boards(), answers);
          for (std::size_t i = 0; i < columns.size(); ++i) {
            if (columns[i]->store(batch.number(0), answers[i])) continue;
            kept.push_back({columns[i].get(),
                            {batch.number(0), std::exchange(answers[i], Column(*wanted[i]))}});
          }
          return true;
        });
        return [&, count = block.count, batches = std::move(kept)]() mutable {
          for (auto& [figures, batch] : batches) figures->batches.push_back(std::move(batch));
          done += count;
          tell_progress(options, done, share_of_boards(done, boards.size()));
          return true;
        };
      });
  std::vector<MetricColumn> named;
  for (const std::string& name : metrics) {
    for (const Metric* metric : parse_metrics(name, own)) {
      named.emplace_back(columns[std::find(wanted.begin(), wanted.end(), metric) - wanted.begin()]);
    }
  }
  return named;
}

struct BoardReader::State {
  Controls options;
  std::unique_ptr<BoardSource> source;
  Boards ahead = {};  // Read with the last chunk, since a block is not cut.
  std::size_t handed_out = 0;
  std::uint64_t boards_read = 0;  // For all chunks together.
  std::exception_ptr failure = {};
};

BoardReader::BoardReader(const std::vector<std::string>& paths, const FileOptions& file,
                         Controls options) {
  ReadOptions reading;
  reading.format = file.format;
  if (file.squares != 0) reading.squares = checked_squares(file.squares);
  for (const auto& [name, text] : file.rules) reading.rules.set(name, text);
  reading.join = file.join;
  reading.note = options.note;
  state_ = std::make_unique<State>(State{std::move(options), open_boards(paths, reading)});
}

BoardReader::BoardReader(BoardReader&& other) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&& other) noexcept = default;
BoardReader::~BoardReader() = default;

Boards BoardReader::read(std::size_t most) {
  State& state = *state_;
  if (state.failure) std::rethrow_exception(state.failure);
  Boards chunk;
  const auto hand_out_ahead = [&] {
    const std::size_t count = std::min(most - chunk.size(), state.ahead.size() - state.handed_out);
    if (chunk.empty() && count == state.ahead.size()) {
      chunk = std::exchange(state.ahead, {});
    } else {
      chunk.append(state.ahead, state.handed_out, count);
      state.handed_out += count;
    }
  };
  try {
    hand_out_ahead();
    if (chunk.size() == most) return chunk;
    state.ahead = {};
    state.handed_out = 0;
    SomeBlocks blocks(*state.source, most - chunk.size());
    collect(blocks, threads_of(state.options), PackedBoards::of(state.ahead),
            [&](std::size_t more) {
              state.boards_read += more;
              tell_progress(state.options, state.boards_read, state.source->share_done());
            });
    hand_out_ahead();
  } catch (...) {
    state.failure = std::current_exception();
    throw;
  }
  return chunk;
}

void write_boards(const std::string& path, const Boards& boards, const std::string& format,
                  const Controls& options) {
  StreamPlan plan({}, options);
  const CorpusTarget target = {path,
                               format.empty() ? std::string(writer_for_path(path).name) : format};
  if (target.is_folder()) plan.answers.metrics = parse_metrics(target.default_metrics());
  const std::unique_ptr<CorpusSink> sink = open_corpus(target, plan);
  PackedBlocks source(boards, plan.answers.metrics);
  copy_boards(source, plan, *sink);
  sink->finish();
}

}  // namespace ladders
