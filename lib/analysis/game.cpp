#include "analysis/game.hpp"

#include <bit>

#include "analysis/lengths/squaring.hpp"
#include "analysis/lengths/tail.hpp"
#include "analysis/limits.hpp"
#include "analysis/means/fractions.hpp"
#include "analysis/means/variance.hpp"
#include "board/destinations.hpp"

namespace ladders {
namespace {

Value unproven() {
  return Value::empty(
      "this board is too large for elimination, and iteration could not prove its value: its "
      "games are too long or too rarely finished, or its jumps too short");
}

// Some seconds' worth; or about what squaring would cost, where that can take over.
std::uint64_t most_walking_work(Square squares) {
  const std::uint64_t size = squares;
  return squares <= most_squares_to_square ? 100'000 + 4 * size * size * size : 20'000'000'000;
}

// Whether to try the geometric tail: each time the moves double, once they have cost as much as
// the elimination that it needs.
bool is_time_for_tail(const Walk& walk, const BoardView& board) {
  if (walk.moves() < 64 || !std::has_single_bit(walk.moves())) return false;
  if (board.squares <= 256) return true;
  Chain chain;
  chain.assign(board);
  const auto hubs = static_cast<double>(chain.hubs().size());
  return static_cast<double>(walk.work()) > 4 * elimination_cost(board.squares, 2 * hubs);
}

std::optional<Value> quantile_in_tail(const Tail& tail, const Walk& walk, double threshold) {
  const double wanted = threshold - walk.ended();
  const double error = tail.error + walk.error();
  if (wanted + error >= tail.finishing) return std::nullopt;
  const auto moves_to_gain = [&](double chance) {
    const Wide moves =
        std::max<Wide>(1, tail.moves_to_gain(chance)) + static_cast<double>(walk.moves());
    return moves < 0x1p53 ? Wide(std::ceil(moves.approximate())) : moves;
  };
  return Bracket{moves_to_gain(wanted - error), moves_to_gain(wanted + error)}.settled();
}

}  // namespace

void Game::reset(const BoardView& board) {
  board_ = board;
  is_solved_ = has_iterated_ = has_walked_ = false;
  fill_destinations(board, destinations_);
  fates_ = always_advances(board, destinations_) ? Fates{{}, true, false} : find_fates(board);
}

Expectations& Game::expectations() {
  if (!is_solved_) expectations_.solve(board_, fates_.in_play);
  is_solved_ = true;
  return expectations_;
}

// The method depends only on the board, and so do the bits of the figure.
template <class Find>
std::optional<Wide> Game::measure(const Find& find, double smallest_safe) {
  if (is_better_iterated(board_)) {
    if (!has_iterated_) iteration_.solve(board_, fates_.in_play);
    has_iterated_ = true;
    if (const std::optional<Wide> figure = iteration_.proven(find)) return figure;
    if (past_analysis_limit(board_) != nullptr) return std::nullopt;
  }
  const auto find_wide = [&](auto& play) { return Wide(find(play)); };
  const Wide figure = expectations().with(find_wide);
  const bool is_lost = smallest_safe > 0 && figure < smallest_safe;
  return is_lost && expectations_.widen() ? expectations_.with(find_wide) : figure;
}

Value Game::chance_of_ending(bool finished) {
  if (!can_be_trapped()) return Value::real(finished ? 1 : 0);
  if (!can_finish()) return Value::real(finished ? 0 : 1);
  const std::optional<Wide> chance = measure(
      [&](auto& play) { return ending_chance(play, finished); }, Expectations::smallest_safe);
  // However remote a trap, a filter must be able to tell this game from a sure one.
  return chance ? std::min<Wide>(*chance, 1 - 0x1p-53).value() : unproven();
}

Value Game::finish_probability() { return chance_of_ending(true); }

Value Game::trap_probability() { return chance_of_ending(false); }

Value Game::expected_moves() {
  if (can_be_trapped()) return infinite();
  if (starts_finished()) return Value::real(0);
  const std::optional<Wide> moves = measure([](const auto& play) { return play.moves(); });
  return moves ? moves->value() : unproven();
}

Value Game::expected_turns() {
  const RollSet& again = board_.rules->again;
  if (again.empty() || can_be_trapped() || starts_finished()) return expected_moves();
  const auto ends_turn = [&](const Move& move) {
    return !again.contains(move.roll) || move.to == board_.squares;
  };
  const std::optional<Wide> turns = measure([&](auto& play) {
    return play.total([&](Square from) { return chance_of(play, from, ends_turn); });
  });
  return turns ? turns->value() : unproven();
}

Value Game::stddev_moves() {
  if (can_be_trapped()) return infinite();
  if (starts_finished()) return Value::real(0);
  const std::optional<Wide> deviation = measure([&](auto& play) {
    const Wide root = sqrt(length_variance(play));
    const bool may_be_rounding = root < 1e-7 * Wide(play.moves());
    return may_be_rounding && has_certain_length(board_) ? Wide(0) : root;
  });
  return deviation ? deviation->value() : unproven();
}

Value Game::quantile(Level level) {
  if (starts_finished()) return Value::real(0);
  const std::optional<bool> is_in_reach = can_reach(level);
  if (!is_in_reach) {
    return Value::empty(
        "the chance of finishing is too near the share asked for to tell on a board this large");
  }
  if (!*is_in_reach) return infinite();
  std::optional<Value> moves = quantile_by_walking(level);
  if (!moves) moves = quantile_by_squaring(board_, level);
  return moves.value_or(Value::empty(
      "games on this board are too long and irregular to find a median or percentile"));
}

std::optional<bool> Game::can_reach(Level level) {
  if (!can_be_trapped()) return true;
  const double margin = finish_probability().approximate() - level.share();
  if (std::abs(margin) > 1e-10) return margin > 0;
  if (is_past_exact_limit(board_)) return std::nullopt;
  const int side = cmp(exact_finish_probability(board_) * level.denominator, level.numerator);
  return side > 0 || (side == 0 && has_longest_game(board_));
}

std::optional<Value> Game::quantile_by_walking(Level level) {
  const double threshold = level.threshold();
  const std::uint64_t most_work = most_walking_work(board_.squares);
  if (!has_walked_ || walk_.ended() >= threshold - walk_.error()) walk_.reset(board_, 1e-30);
  has_walked_ = true;
  std::uint64_t fewest = 0;
  while (walk_.work() < most_work) {
    if (fewest == 0 && is_time_for_tail(walk_, board_)) {
      const Tail tail = fit_tail(expectations(), walk_.chances());
      if (auto moves = quantile_in_tail(tail, walk_, threshold)) return moves;
    }
    walk_.step();
    if (fewest == 0 && walk_.ended() >= threshold - walk_.error()) fewest = walk_.moves();
    // After thousands of moves the bound on the error is wider than the allowance, though the
    // error is not. A move that lands on the level itself is a tie.
    const bool is_tie =
        fewest == walk_.moves() && std::abs(walk_.ended() - level.share()) < Level::allowance / 4;
    if (is_tie || walk_.ended() >= threshold + walk_.error()) {
      return Bracket{static_cast<double>(fewest), static_cast<double>(walk_.moves())}.settled();
    }
  }
  return std::nullopt;
}

}  // namespace ladders
