// What a Boards holds.
//
// Jumps lie end to end, each square in the 1, 2 or 4 bytes that its board's size needs. Neighbours
// with the same size, rules and number of jumps form a run, so most recipes cost nothing a board
// beyond their jumps. Work unpacks a batch at a time, which stays in the cache.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "api/large_buffer.hpp"
#include "board/batch.hpp"
#include "board/metric.hpp"
#include "ladders/batch.hpp"

namespace ladders {

class PackedBoards {
 public:
  using Label = std::pair<std::size_t, BoardLabel>;  // With its board's place.

  static const PackedBoards& of(const Boards& boards);
  static PackedBoards& of(Boards& boards);

  std::size_t size() const { return size_; }
  const BoardLabel& label(std::size_t place) const;
  const std::vector<Label>& labels() const { return labels_; }
  // Makes room for boards like these. Throws std::bad_alloc.
  void reserve(std::size_t boards, Square squares, std::size_t jumps_each);

  void add(std::span<const BoardView> boards);
  void add(const BoardBatch& batch);  // With its labels.
  void append(const PackedBoards& other, std::size_t first, std::size_t count);
  void set_labels(std::vector<Label> labels) { labels_ = std::move(labels); }

  void unpack(std::size_t first, std::size_t count, BoardBatch& batch) const;
  // The boards from `first` that take a few milliseconds for these metrics.
  Block block_from(std::size_t first, const Metrics& metrics) const;

 private:
  struct Run {
    std::size_t first_place;
    std::size_t first_byte;
    Square squares;
    Square columns;
    std::uint32_t jumps;
    std::uint32_t rules;  // Among rules_.

    std::size_t board_bytes() const;
    double board_cost(const Metrics& metrics) const;
  };

  std::byte* extend(std::size_t boards, Square squares, Square columns, std::size_t jumps,
                    const Rules& rules);
  std::vector<Label>::const_iterator label_from(std::size_t place) const;
  // Calls visit(run, place, boards, bytes) for each run's part of the range, while it returns true.
  template <class Visit>
  void for_each_run(std::size_t first, std::size_t count, const Visit& visit) const;

  std::size_t size_ = 0;
  LargeBuffer bytes_;
  std::vector<Run> runs_;
  std::vector<Rules> rules_;
  std::vector<Label> labels_;  // By place, for the boards that have one.
};

// Hands out the boards, which must outlive it.
class PackedBlocks : public BoardSource {
 public:
  PackedBlocks(const Boards& boards, Metrics metrics)
      : packed_(PackedBoards::of(boards)), metrics_(std::move(metrics)) {}

  std::optional<Block> next() override;

 private:
  const PackedBoards& packed_;
  Metrics metrics_;
  std::size_t done_ = 0;
};

// Calls visit(board, place) for each board, until the controls stop it. An InputError from it is
// made to name the board.
template <class Visit>
void for_each_numbered(const Boards& boards, const Controls& controls, const Visit& visit) {
  std::size_t place = 0;
  try {
    boards.for_each([&](const BoardView& board) {
      const bool is_time_to_ask = place % 64 == 0 || board.squares > 10'000;
      if (is_time_to_ask && controls.should_stop && controls.should_stop()) throw Stopped();
      visit(board, place);
      ++place;
    });
  } catch (const InputError& error) {
    throw InputError("board " + std::to_string(place) + ": " + error.what());
  }
}

}  // namespace ladders
