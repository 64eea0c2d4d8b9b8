// Square s is bit s % 64 of word s / 64. A level visits only the words of the frontier that are
// not zero. Shifts roll the die for 64 squares at once, and only a jump that is landed on for the
// first time is looked up.
#include "solvers/bitset.hpp"

#include <bit>
#include <utility>

#include "solvers/plain_rolls.hpp"

namespace ladders {
namespace {

using Word = std::uint64_t;

Word bit_of(Square square) { return Word{1} << square % 64; }

class BitsetSearch {
 public:
  std::int64_t min_moves(const BoardView& board) {
    prepare(board);
    const Roll faces = board.rules->die.highest();
    reach(board.rules->start / 64, bit_of(board.rules->start));
    for (std::int64_t moves = 0; next_count_ > 0; ++moves) {
      if ((words_[board.squares / 64].reached & bit_of(board.squares)) != 0) return moves;
      const std::size_t count = std::exchange(next_count_, 0);
      for (std::size_t i = 0; i < count; ++i) {
        frontier_[i] = {next_[i], std::exchange(words_[next_[i]].reached, 0)};
      }
      for (std::size_t i = 0; i < count; ++i) roll_from(frontier_[i], faces);
      take_jumps();
    }
    return -1;
  }

 private:
  struct State {
    Word jumps;
    Word landed;   // Ever; squares past N count as landed on.
    Word reached;  // At the end of this move.
  };
  struct FrontierWord {
    std::size_t index;
    Word squares;
  };

  void prepare(const BoardView& board) {
    const std::size_t last = board.squares / 64;
    words_.assign(last + 1, {0, 0, 0});
    words_.resize(last + 2 + board.rules->die.highest() / 64 + 1, {0, ~Word{0}, 0});
    words_[last].landed = ~(2 * bit_of(board.squares) - 1);
    if (destinations_.size() <= board.squares) {
      destinations_.resize(board.squares + 1);
      frontier_.resize(last + 1);
      next_.resize(last + 2);
    }
    fired_.resize(std::max(fired_.size(), board.jumps.size() + 2));
    for (const auto [from, to] : board.jumps) {
      words_[from / 64].jumps |= bit_of(from);
      destinations_[from] = to;
    }
    next_count_ = 0;
  }

  void roll_from(const FrontierWord& from, Roll faces) {
    if (faces > 64) {
      // No gap within a word outlasts such a die, so the landings are one range.
      const std::size_t first = 64 * from.index + std::countr_zero(from.squares) + 1;
      const std::size_t last = 64 * from.index + 63 - std::countl_zero(from.squares) + faces;
      for (std::size_t index = first / 64; index <= last / 64; ++index) {
        land(index, (index == first / 64 ? -bit_of(first) : ~Word{0}) &
                        (index == last / 64 ? 2 * bit_of(last) - 1 : ~Word{0}));
      }
      return;
    }
    Word low = from.squares << 1;
    Word high = from.squares >> 63;
    const auto widen = [&](Roll by) {
      high |= high << by | low >> (64 - by);
      low |= low << by;
    };
    if (faces == 6) {
      for (const Roll by : {1, 2, 2}) widen(by);
    } else {
      for (Roll covered = 1; covered < faces; covered *= 2)
        widen(std::min(covered, faces - covered));
    }
    land(from.index, low);
    land(from.index + 1, high);
  }

  void land(std::size_t index, Word squares) {
    State& word = words_[index];
    const Word fresh = squares & ~word.landed;
    word.landed |= fresh;
    // Most words fire two jumps at most, and those are listed without a branch.
    Word firing = fresh & word.jumps;
    reach(index, fresh & ~firing);
    do {
      for (int k = 0; k < 2; ++k) {
        fired_[fired_count_] = static_cast<Square>(64 * index + std::countr_zero(firing));
        fired_count_ += firing != 0 ? 1 : 0;
        firing &= firing - 1;
      }
    } while (firing != 0);
  }

  // Apart from the landings, so that on a large board the cache misses overlap.
  void take_jumps() {
    for (std::size_t i = 0; i < fired_count_; ++i) fired_[i] = destinations_[fired_[i]];
    for (std::size_t i = 0; i < fired_count_; ++i) reach(fired_[i] / 64, bit_of(fired_[i]));
    fired_count_ = 0;
  }

  void reach(std::size_t index, Word squares) {
    const Word before = words_[index].reached;
    words_[index].reached = before | squares;
    next_[next_count_] = static_cast<std::uint32_t>(index);
    next_count_ += static_cast<int>(before == 0) & static_cast<int>(squares != 0);
  }

  std::vector<State> words_;
  std::vector<Square> destinations_;  // Valid only where a jump starts.
  std::vector<FrontierWord> frontier_;
  std::vector<std::uint32_t> next_;  // The words whose `reached` is not zero.
  std::vector<Square> fired_;
  // Not the type of a Word, so that the compiler knows that no store to a set changes them.
  unsigned long long next_count_ = 0;
  unsigned long long fired_count_ = 0;
};

}  // namespace

void solve_with_bitset(const Task& task) {
  thread_local BitsetSearch search;
  task.fill("min_moves", [](const BoardView& board) { return search.min_moves(board); });
}

Solver bitset_solver() {
  return {"bitset",
          "scalar search with the frontier as a set of bits. For dice without gaps",
          {"min_moves"},
          has_plain_rolls,
          solve_with_bitset};
}

}  // namespace ladders
