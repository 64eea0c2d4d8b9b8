#include "engine/game_rolls.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "board/answers.hpp"
#include "board/rule_variants.hpp"
#include "ladders/solver.hpp"

namespace ladders {
namespace {

constexpr Square mask_bits = 128;

// Overshooting to win changes nothing here: a lower roll lands on the last square too.
bool fits_one_mask(const BoardView& board) {
  const Rules& rules = *board.rules;
  return board.squares < mask_bits && rules.die.is_gapless() && rules.die.highest() < 64 &&
         rules.overshoot != Overshoot::bounce &&
         uses_only(any_die | start_off_board | start_past_first | any_overshoot, rules);
}

using SquareMask = WideCount;  // Bit s is square s.

constexpr auto square_bits = [] {
  std::array<SquareMask, mask_bits> bits{};
  for (Square square = 0; square < mask_bits; ++square) bits[square] = SquareMask{1} << square;
  return bits;
}();

Square lowest_square(SquareMask squares) {
  const auto low = static_cast<std::uint64_t>(squares);
  return low != 0 ? std::countr_zero(low)
                  : 64 + std::countr_zero(static_cast<std::uint64_t>(squares >> 64));
}

// The squares from 1 to `highest` ahead of these, or behind them.
template <bool Ahead>
SquareMask within_a_roll(SquareMask squares, Roll highest) {
  const auto moved = [](SquareMask mask, Roll by) {
    return Ahead ? mask << by % 64 : mask >> by % 64;
  };
  Roll covered = 1;
  for (; 2 * covered <= highest; covered *= 2) squares |= moved(squares, covered);
  return moved(squares | moved(squares, highest - covered), 1);
}

// Finds the squares first landed on at each move; goes back to keep those from which the game can
// end in time; and goes forward again, by the lowest roll that lands on one of them.
void search_in_one_mask(const BoardView& board, std::vector<Roll>& rolls) {
  const Roll highest = board.rules->die.highest();
  const SquareMask goal = square_bits[board.squares];
  std::array<std::uint8_t, mask_bits> ends;  // Set only where a jump starts.
  SquareMask starts = 0;
  for (const Jump& jump : board.jumps) {
    starts |= square_bits[jump.from];
    ends[jump.from] = static_cast<std::uint8_t>(jump.to);
  }
  std::array<SquareMask, mask_bits> landings;  // By move.
  std::size_t moves = 0;
  SquareMask unreached = goal | (goal - 1);
  for (SquareMask here = square_bits[board.rules->start]; (here & goal) == 0; ++moves) {
    const SquareMask landed = within_a_roll<true>(here, highest) & unreached;
    if (landed == 0) return;
    landings[moves] = landed;
    unreached ^= landed;
    here = landed & ~starts;
    for (SquareMask left = landed & starts; left != 0; left &= left - 1) {
      here |= square_bits[ends[lowest_square(left)]];
    }
  }
  SquareMask in_time = goal;
  for (std::size_t move = moves; move-- > 0;) {
    SquareMask kept = landings[move] & ~starts & in_time;
    for (SquareMask left = landings[move] & starts; left != 0; left &= left - 1) {
      const Square start = lowest_square(left);
      if ((in_time & square_bits[ends[start]]) != 0) kept |= square_bits[start];
    }
    landings[move] = kept;
    in_time = within_a_roll<false>(kept, highest);
  }
  Square square = board.rules->start;
  for (std::size_t move = 0; move < moves; ++move) {
    const Roll roll = 1 + lowest_square(landings[move] >> (square + 1));
    rolls.push_back(roll);
    square += roll;
    if ((starts & square_bits[square]) != 0) square = ends[square];
  }
}

}  // namespace

void find_shortest_rolls(const BoardView& board, std::vector<Roll>& rolls) {
  rolls.clear();
  if (fits_one_mask(board)) return search_in_one_mask(board, rolls);
  if (const auto game = shortest_game(board)) {
    for (const Move& move : *game) rolls.push_back(move.roll);
  }
}

void append_shortest_rolls(std::string& text, const BoardView& board) {
  thread_local std::vector<Roll> rolls;
  find_shortest_rolls(board, rolls);
  for (const Roll roll : rolls) {
    if (roll >= 10) text += std::to_string(roll / 10);
    text += static_cast<char>('0' + roll % 10);
    text += ' ';
  }
  if (!rolls.empty()) text.pop_back();
}

}  // namespace ladders
