// The sum of log_paths.cpp, with one scale for each block of 256 squares, so that the loop has no
// branch. The scale is that of the squares just above the block. The count at a ladder's top is
// brought to it, and becomes 0 if it is far too small to matter.
//
// That is harmless unless the large counts then die, as they do behind a wall of jumps. So a block
// in which a count comes out small, or a ladder brings a large one, is summed again with a scale
// for each square.
#include "solvers/paths/log_path_blocks.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

#include "board/read_ahead.hpp"
#include "solvers/paths/scaled.hpp"
#include "solvers/rolls.hpp"

namespace ladders {
namespace {

constexpr Square block_squares = 256;
// In a block's own scale. It starts below 2^512 and gains at most a bit a square. What is dropped
// is two scales down, so under 2^-244.
constexpr double largest_count = 0x1p780;
constexpr double smallest_count = 0x1p-64;

class BlockSum {
 public:
  Scaled count(const BoardView& board) {
    prepare(board);
    for (Square end = board.squares; end > board.rules->start;) {
      const Square first = std::max((end - 1) / block_squares * block_squares, board.rules->start);
      if (!sum_plainly(board, first, end)) sum_with_scales(board, first, end);
      end = first;
    }
    if (board.rules->enter.empty()) return count_in(slot_of(board.rules->start));
    Scaled entered;
    for (const Roll roll : board.rules->enter.rolls()) entered += landed(board, roll);
    return entered;
  }

 private:
  // A square's count is in the slot of its number plus 2. These two slots hold 0.
  static constexpr Square no_jump = 0;
  static constexpr Square snake = 1;
  static std::size_t slot_of(std::size_t square) { return square + 2; }

  void prepare(const BoardView& board) {
    const std::size_t last = slot_of(board.squares);
    if (mantissas_.size() <= last) {
      mantissas_.resize(last + 1);
      scales_.resize(last + 1);
    }
    mantissas_[last] = 1;
    scales_[last] = 0;
    factors_.assign(board.squares / 512 + 3, std::numeric_limits<double>::infinity());
    scale_ = 0;
    tops_.assign(board.squares + 1, no_jump);
    for_each_jump(board.jumps, [tops = tops_.data()](Square from, Square to) {
      tops[from] = snake + ((slot_of(to) - snake) & -Square{to > from});
    });
  }

  Scaled count_in(std::size_t slot) const {
    return Scaled::normalized(mantissas_[slot], scales_[slot]);
  }

  Scaled landed(const BoardView& board, Square square) const {
    if (square > board.squares && board.rules->overshoot != Overshoot::win) return {};
    square = std::min(square, board.squares);
    return count_in(tops_[square] == no_jump ? slot_of(square) : tops_[square]);
  }

  // Changes only the entries that must change, since there may be thousands.
  void set_scale(std::int32_t scale) {
    constexpr double too_large = std::numeric_limits<double>::infinity();
    for (std::int32_t own = std::max(std::min(scale, scale_) - 1, 0);
         own <= std::max(scale, scale_); ++own) {
      factors_[own] = own > scale ? too_large : own == scale ? 1 : own == scale - 1 ? 0x1p-512 : 0;
    }
    scale_ = scale;
  }

  // Sums the squares first .. end - 1. False if the result cannot be trusted.
  bool sum_plainly(const BoardView& board, Square first, Square end) {
    const std::span<const Roll> rolls = board.rules->die.rolls();
    std::int32_t scale = 0;
    for (Roll i = 0; i < rolls.back(); ++i) scale = std::max(scale, landed(board, end + i).scale);
    set_scale(scale);
    const double* const factors = factors_.data();
    std::array<double, block_squares + most_rolls_summed_singly> storage;
    double* ahead = &storage[block_squares];  // What landing on the next squares is worth.
    for (Roll i = 0; i < rolls.back(); ++i) {
      const Scaled above = landed(board, end + i);
      ahead[i] = above.mantissa * factors[above.scale];
    }
    const Square* const tops = tops_.data();
    const std::size_t lead = std::min<Square>(first, 128);
    double* const mantissas = mantissas_.data();
    std::int32_t* const scales = scales_.data();
    double least = 1;
    double most = 0;
    // Records the square's count, older + newest, and returns what landing there is worth.
    const auto step = [&](std::size_t square, double older, double newest) {
      static constexpr double kept[] = {0, 1};
      const Square top = tops[square];
      __builtin_prefetch(mantissas + tops[square - lead]);
      __builtin_prefetch(scales + tops[square - lead]);
      const double keep = kept[top == no_jump ? 1 : 0];
      const double climbed = mantissas[top] * factors[scales[top]];
      mantissas[slot_of(square)] = older + newest;
      scales[slot_of(square)] = scale;
      least = std::min(least, older + newest);
      most = std::max(most, older + newest);
      return (older * keep + climbed) + newest * keep;  // Only two steps wait for the newest.
    };
    if (has_usual_rolls(board.rules->die)) {
      auto [a, b, c, d, e, f] =
          std::tuple(ahead[0], ahead[1], ahead[2], ahead[3], ahead[4], ahead[5]);
#pragma GCC unroll 6
      for (std::size_t square = end; square-- > first;) {
        std::tie(a, b, c, d, e, f) = std::tuple(step(square, f + e + d + c + b, a), a, b, c, d, e);
      }
    } else {
      for (std::size_t square = end; square-- > first; --ahead) {
        double older = 0;
        for (std::size_t k = rolls.size(); --k > 0;) older += ahead[rolls[k] - 1];
        ahead[-1] = step(square, older, ahead[rolls[0] - 1]);
      }
    }
    return least >= smallest_count && most <= largest_count;
  }

  void sum_with_scales(const BoardView& board, Square first, Square end) {
    const std::span<const Roll> rolls = board.rules->die.rolls();
    std::array<Scaled, block_squares + most_rolls_summed_singly> terms;
    for (Square square = end; square < end + rolls.back(); ++square) {
      terms[square - first] = landed(board, square);
    }
    for (Square square = end; square-- > first;) {
      Scaled total = terms[square - first + rolls.back()];
      for (std::size_t k = rolls.size() - 1; k-- > 0;) total += terms[square - first + rolls[k]];
      mantissas_[slot_of(square)] = total.mantissa;
      scales_[slot_of(square)] = total.scale;
      terms[square - first] = landed(board, square);
    }
  }

  std::vector<Square> tops_;  // By square: no_jump, snake, or the slot of its ladder's top.
  std::vector<double> mantissas_;
  std::vector<std::int32_t> scales_;
  std::int32_t scale_ = 0;       // Of the block.
  std::vector<double> factors_;  // From each scale to that one.
};

}  // namespace

double log10_paths_in_blocks(const BoardView& board) {
  thread_local BlockSum sum;
  return log10_of_count(sum.count(board));
}

}  // namespace ladders
