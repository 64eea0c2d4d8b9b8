#include <fmt/core.h>

#include <algorithm>

#include "api/packed_boards.hpp"
#include "board/validation.hpp"
#include "engine/pipeline.hpp"
#include "ladders/batch.hpp"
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

}  // namespace ladders
