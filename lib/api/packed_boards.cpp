#include "api/packed_boards.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>
#include <new>
#include <tuple>

#include "formats/writing/writer.hpp"

namespace ladders {
namespace {

template <class Use>
auto with_square_type(Square squares, const Use& use) {
  if (squares <= UINT8_MAX) return use(std::uint8_t{});
  if (squares <= UINT16_MAX) return use(std::uint16_t{});
  return use(std::uint32_t{});
}

std::size_t jump_bytes(Square squares) {
  return with_square_type(squares, [](auto square) { return 2 * sizeof square; });
}

// A plain loop over the squares, which the compiler turns into vector code.
template <class From, class To>
void convert(const void* __restrict from, void* __restrict to, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    From square;
    std::memcpy(&square, static_cast<const std::byte*>(from) + i * sizeof(From), sizeof square);
    const auto converted = static_cast<To>(square);
    std::memcpy(static_cast<std::byte*>(to) + i * sizeof(To), &converted, sizeof converted);
  }
}

void pack_jumps(Square squares, const Jump* jumps, std::size_t count, std::byte* bytes) {
  with_square_type(
      squares, [&](auto packed) { convert<Square, decltype(packed)>(jumps, bytes, 2 * count); });
}

void unpack_jumps(Square squares, const std::byte* bytes, std::size_t count, Jump* jumps) {
  with_square_type(
      squares, [&](auto packed) { convert<decltype(packed), Square>(bytes, jumps, 2 * count); });
}

bool continues(const BoardView& last, const BoardView& next) {
  return next.jumps.data() == last.jumps.data() + last.jumps.size() &&
         next.jumps.size() == last.jumps.size() && next.squares == last.squares &&
         next.columns == last.columns && next.rules == last.rules;
}

}  // namespace

const PackedBoards& PackedBoards::of(const Boards& boards) {
  static const PackedBoards none;
  return boards.packed_ ? *boards.packed_ : none;
}

PackedBoards& PackedBoards::of(Boards& boards) {
  if (!boards.packed_) boards.packed_ = std::make_unique<PackedBoards>();
  return *boards.packed_;
}

std::size_t PackedBoards::Run::board_bytes() const { return jumps * jump_bytes(squares); }

double PackedBoards::Run::board_cost(const Metrics& metrics) const {
  // With no metric the work is writing, which may list every square.
  double nanoseconds = 20 + 5.0 * jumps + (metrics.empty() ? 10.0 * squares : 0);
  for (const Metric* metric : metrics) nanoseconds += metric->cost(squares, jumps);
  return nanoseconds;
}

template <class Visit>
void PackedBoards::for_each_run(std::size_t first, std::size_t count, const Visit& visit) const {
  auto next = std::partition_point(runs_.begin(), runs_.end(),
                                   [&](const Run& run) { return run.first_place <= first; });
  for (const std::size_t end = first + count; first < end;) {
    const Run& run = next[-1];
    const std::size_t stop = next == runs_.end() ? end : std::min(end, (next++)->first_place);
    const std::size_t offset = run.first_byte + (first - run.first_place) * run.board_bytes();
    if (!visit(run, first, stop - first, bytes_.data() + offset)) return;
    first = stop;
  }
}

std::vector<PackedBoards::Label>::const_iterator PackedBoards::label_from(std::size_t place) const {
  return std::partition_point(labels_.begin(), labels_.end(),
                              [&](const Label& entry) { return entry.first < place; });
}

const BoardLabel& PackedBoards::label(std::size_t place) const {
  static const BoardLabel none;
  const auto found = label_from(place);
  return found != labels_.end() && found->first == place ? found->second : none;
}

void PackedBoards::reserve(std::size_t boards, Square squares, std::size_t jumps_each) {
  const std::size_t each = std::max<std::size_t>(jumps_each * jump_bytes(squares), 1);
  constexpr std::size_t past_any_memory = std::size_t{1} << 46;
  if (boards > past_any_memory / each) throw std::bad_alloc();
  bytes_.reserve(bytes_.size() + boards * each);
}

std::byte* PackedBoards::extend(std::size_t boards, Square squares, Square columns,
                                std::size_t jumps, const Rules& rules) {
  if (rules_.empty() || rules_.back() != rules) rules_.push_back(rules);
  const Run run = {size_,
                   bytes_.size(),
                   squares,
                   columns,
                   static_cast<std::uint32_t>(jumps),
                   static_cast<std::uint32_t>(rules_.size() - 1)};
  std::byte* bytes = bytes_.extend(boards * run.board_bytes());
  const auto shape = [](const Run& of) {
    return std::tie(of.squares, of.columns, of.jumps, of.rules);
  };
  if (runs_.empty() || shape(runs_.back()) != shape(run)) runs_.push_back(run);
  size_ += boards;
  return bytes;
}

void PackedBoards::add(std::span<const BoardView> boards) {
  for (std::size_t first = 0, end = 0; first < boards.size(); first = end) {
    for (++end; end < boards.size() && continues(boards[end - 1], boards[end]);) ++end;
    const BoardView& board = boards[first];
    const Square columns = board.columns == 0 || has_default_width(board) ? 0 : board.columns;
    pack_jumps(board.squares, board.jumps.data(), (end - first) * board.jumps.size(),
               extend(end - first, board.squares, columns, board.jumps.size(), *board.rules));
  }
}

void PackedBoards::add(const BoardBatch& batch) {
  const std::size_t first = size_;
  add(batch.boards());
  // Past the last board that has a label, a batch gives one and the same blank.
  const BoardLabel* blank = &batch.label(batch.size());
  for (std::size_t row = 0; &batch.label(row) != blank; ++row) {
    labels_.emplace_back(first + row, batch.label(row));
  }
}

void PackedBoards::append(const PackedBoards& other, std::size_t first, std::size_t count) {
  for (auto entry = other.label_from(first);
       entry != other.labels_.end() && entry->first < first + count; ++entry) {
    labels_.emplace_back(size_ + entry->first - first, entry->second);
  }
  other.for_each_run(
      first, count, [&](const Run& run, std::size_t, std::size_t boards, const std::byte* bytes) {
        std::copy_n(bytes, boards * run.board_bytes(),
                    extend(boards, run.squares, run.columns, run.jumps, other.rules_[run.rules]));
        return true;
      });
}

void PackedBoards::unpack(std::size_t first, std::size_t count, BoardBatch& batch) const {
  const auto unpack_run = [&](const Run& run, std::size_t place, std::size_t boards,
                              const std::byte* bytes) {
    const Rules& rules = rules_[run.rules];
    if (run.columns == 0 && label_from(place) == label_from(place + boards)) {
      unpack_jumps(run.squares, bytes, boards * run.jumps,
                   batch.add_unchecked(boards, run.squares, run.jumps, rules));
      return true;
    }
    std::vector<Jump> jumps(run.jumps);
    for (std::size_t i = 0; i < boards; ++i) {
      unpack_jumps(run.squares, bytes + i * run.board_bytes(), run.jumps, jumps.data());
      batch.add({run.squares, run.columns, jumps, &rules});
      batch.label_last(label(place + i));
    }
    return true;
  };
  for_each_run(first, count, unpack_run);
}

Block PackedBoards::block_from(std::size_t first, const Metrics& metrics) const {
  constexpr double block_nanoseconds = 8e6;
  constexpr std::size_t batch_bytes = std::size_t{128} << 10;
  Block block = {.first = first};
  double nanoseconds = 0;
  std::size_t most_jumps = 0;
  const auto add_run = [&](const Run& run, std::size_t, std::size_t boards, const std::byte*) {
    const double each = run.board_cost(metrics);
    const double fitting = std::max((block_nanoseconds - nanoseconds) / each, 1.0);
    const std::size_t added = std::min(boards, std::bit_floor(static_cast<std::size_t>(fitting)));
    block.count += added;
    nanoseconds += each * static_cast<double>(added);
    most_jumps = std::max<std::size_t>(most_jumps, run.jumps);
    return added == boards && nanoseconds < block_nanoseconds;
  };
  for_each_run(first, size_ - first, add_run);
  block.batch_length =
      std::bit_floor(std::max<std::size_t>(batch_bytes / (sizeof(Jump) * most_jumps + 64), 1));
  block.fill = [this](std::uint64_t from, std::size_t count, BoardBatch& batch) {
    unpack(from, count, batch);
  };
  return block;
}

std::optional<Block> PackedBlocks::next() {
  if (done_ == packed_.size()) return std::nullopt;
  Block block = packed_.block_from(done_, metrics_);
  done_ += block.count;
  return block;
}

}  // namespace ladders
