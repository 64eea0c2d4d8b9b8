#include <fmt/core.h>

#include <algorithm>

#include "api/packed_boards.hpp"
#include "board/validation.hpp"
#include "engine/pipeline.hpp"
#include "ladders/batch.hpp"
#include "ladders/io.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

const PackedBoards& checked_range(const Boards& boards, std::size_t first, std::size_t count = 1) {
  if (first > boards.size() || count > boards.size() - first) {
    throw InputError(fmt::format("there is no board {} among {}, counted from 0",
                                 std::max(first, boards.size()), counted(boards.size(), "board")));
  }
  return PackedBoards::of(boards);
}

}  // namespace

Boards::Boards() = default;
Boards::Boards(const Boards& other) { append(other); }
Boards::Boards(Boards&& other) noexcept = default;
Boards::~Boards() = default;

Boards::Boards(std::span<const Board> boards) {
  for (const Board& board : boards) push_back(board);
}

Boards& Boards::operator=(Boards other) noexcept {
  packed_.swap(other.packed_);
  return *this;
}

std::size_t Boards::size() const { return PackedBoards::of(*this).size(); }

Board Boards::operator[](std::size_t place) const {
  thread_local BoardBatch batch;
  batch.reset();
  checked_range(*this, place).unpack(place, 1, batch);
  return Board(batch.boards().front());
}

void Boards::for_each(const std::function<void(const BoardView&)>& visit) const {
  PackedBlocks source(*this, {});
  for_each_board(source, visit);
}

std::string Boards::name(std::size_t place) const {
  return checked_range(*this, place).label(place).name;
}

std::string Boards::tag(std::size_t place) const {
  return checked_range(*this, place).label(place).tag;
}

std::vector<Boards::Label> Boards::labels() const {
  std::vector<Label> labels;
  for (const auto& [place, label] : PackedBoards::of(*this).labels()) {
    if (!label.index && label.name.empty() && label.tag.empty()) continue;
    labels.push_back({place, label.index, valid_utf8(label.name), valid_utf8(label.tag)});
  }
  return labels;
}

void Boards::set_labels(std::vector<Label> labels) {
  std::vector<PackedBoards::Label> packed;
  packed.reserve(labels.size());
  for (Label& label : labels) {
    checked_range(*this, label.place);
    if (!packed.empty() && label.place <= packed.back().first) {
      throw InputError(fmt::format("the label of board {} is out of order", label.place));
    }
    packed.emplace_back(label.place,
                        BoardLabel{label.index, std::move(label.name), std::move(label.tag)});
  }
  PackedBoards::of(*this).set_labels(std::move(packed));
}

void Boards::push_back(const BoardView& board) { PackedBoards::of(*this).add({&board, 1}); }

void Boards::add(Square squares, std::span<const Jump> jumps, const Rules& rules, Square columns) {
  thread_local std::vector<Jump> valid;
  valid.resize(std::max(valid.size(), jumps.size()));
  const std::size_t kept = validate_jumps(checked_squares(squares), jumps, rules, valid.data());
  push_back({squares, columns, {valid.data(), kept}, &rules});
}

void Boards::append(const Boards& other, std::size_t first, std::size_t count) {
  if (&other == this) return append(Boards(other), first, count);
  PackedBoards::of(*this).append(checked_range(other, first, count), first, count);
}

Boards with_rules(const Boards& boards, const std::map<std::string, std::string>& changes,
                  const Controls& controls) {
  with_rules(Rules(), changes);  // A bad rule is no fault of a board's.
  Boards changed;
  std::optional<Rules> before;
  Rules after;
  for_each_numbered(boards, controls, [&](const BoardView& board, std::size_t) {
    if (before != *board.rules) after = with_rules(before.emplace(*board.rules), changes);
    changed.add(board.squares, board.jumps, after, board.columns);
  });
  PackedBoards::of(changed).set_labels(PackedBoards::of(boards).labels());
  return changed;
}

}  // namespace ladders
