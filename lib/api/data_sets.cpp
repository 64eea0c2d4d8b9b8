// What a labelled data set needs beyond metrics: chosen boards, their solutions, and a check of
// those.
#include <fmt/core.h>

#include <algorithm>

#include "api/packed_boards.hpp"
#include "board/destinations.hpp"
#include "engine/corpus/corpus.hpp"
#include "engine/game_rolls.hpp"
#include "engine/sweep.hpp"
#include "generators/generator.hpp"
#include "ladders/batch.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// Only for write_sifted(), which appends in order.
class BoardsSink : public CorpusSink {
 public:
  explicit BoardsSink(Boards& boards) : CorpusSink(jsonl_writer), boards_(boards) {}

  void append(BlockText& /*block*/, const BoardBatch& batch, const Answers& /*answers*/,
              std::size_t row, std::uint64_t /*place*/) const override {
    one_.select(batch, {&row, 1});
    PackedBoards::of(boards_).add(one_);
  }
  void write(const BlockText& /*block*/) override {}
  void finish() override {}

 private:
  Boards& boards_;
  mutable BoardBatch one_;
};

}  // namespace

Boards generate_where(const Recipe& recipe, std::uint64_t first, std::size_t count,
                      const Condition& condition, const Controls& controls) {
  const Sieve sieve = {Filter::parse(condition.where, OwnMetrics(condition.define)),
                       condition.max_tries.value_or(default_max_tries), false};
  Boards boards;
  const std::uint64_t family = make_generator(recipe)->facts().family_size.value_or(UINT64_MAX);
  if (first >= family || count == 0) return boards;
  BoardsSink sink(boards);
  write_sifted({make_cell(recipe, first, count)}, sieve, StreamPlan({}, controls), sink);
  return boards;
}

std::vector<std::vector<Roll>> shortest_games(const Boards& boards, const Controls& controls) {
  std::vector<std::vector<Roll>> games(boards.size());
  std::vector<Roll> rolls;
  for_each_numbered(boards, controls, [&](const BoardView& board, std::size_t place) {
    find_shortest_rolls(board, rolls);
    games[place] = rolls;
  });
  return games;
}

std::vector<Square> play(const Boards& boards, std::span<const std::vector<Roll>> games,
                         const Controls& controls) {
  if (games.size() != boards.size()) {
    throw InputError(fmt::format("give a game for each board, not {} for {}",
                                 counted(games.size(), "game"), counted(boards.size(), "board")));
  }
  std::vector<Square> ends(boards.size());
  std::vector<Square> table;
  for_each_numbered(boards, controls, [&](const BoardView& board, std::size_t place) {
    fill_destinations(board, table);
    const std::span<const Roll> faces = board.rules->die.rolls();
    Square square = board.rules->start;
    for (const Roll roll : games[place]) {
      if (!std::binary_search(faces.begin(), faces.end(), roll)) {
        throw InputError(fmt::format("its die cannot roll {}", roll));
      }
      if (square == board.squares) continue;
      const Square landing = landing_square(board.squares, *board.rules, square, roll);
      if (landing != 0) square = table[landing];
    }
    ends[place] = square;
  });
  return ends;
}

}  // namespace ladders
