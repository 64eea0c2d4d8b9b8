#include "analysis/lengths/squaring.hpp"

#include <deque>

#include "analysis/chain/chain.hpp"
#include "analysis/chain/chances.hpp"
#include "analysis/means/fractions.hpp"
#include "analysis/progress.hpp"

namespace ladders {
namespace {

// The states are the squares in play, the start first, and then these two.
constexpr std::size_t trapped_from_end = 2;
constexpr std::size_t ended_from_end = 1;

// Enough for every digit up to a million moves, and for a relative 1e-6 beyond.
constexpr std::size_t powers_kept = 25;

template <class Number>
class Powers {
 public:
  // Every number is a copy of `zero` at first, and so has its precision.
  Powers(const Chain& chain, const std::vector<Number>& chances, const Number& zero) : zero_(zero) {
    std::vector<Square> squares = {chain.start()};
    for (Square square = 0; square < chain.goal(); ++square) {
      if (chain.is_in_play(square) && square != chain.start()) squares.push_back(square);
    }
    states_ = squares.size() + 2;
    std::vector<std::size_t> state_of(chain.goal() + 1, states_ - trapped_from_end);
    state_of[chain.goal()] = states_ - ended_from_end;
    for (std::size_t state = 0; state < squares.size(); ++state) state_of[squares[state]] = state;
    Matrix& one_move = powers_.emplace_back(states_, Row(states_, zero));
    for (std::size_t state = 0; state < squares.size(); ++state) {
      for (std::size_t i = 0; i < chances.size(); ++i) {
        one_move[state][state_of[chain.move(squares[state], chain.die().rolls()[i]).to]] +=
            chances[i];
      }
    }
    for (std::size_t state = squares.size(); state < states_; ++state) one_move[state][state] = 1;
  }

  // Squares until the game has ended with this chance. False if a limit comes first.
  bool reach(const Number& chance, std::int64_t most_squarings, double most_work) {
    while (powers_.back().front().back() < chance) {
      if (lowest_exponent_ >= most_squarings || work_ > most_work) return false;
      Matrix square;
      square.reserve(states_);
      for (const Row& row : powers_.back()) square.push_back(advanced(row, powers_.back()));
      powers_.push_back(std::move(square));
      if (powers_.size() > powers_kept) {
        powers_.pop_front();
        ++lowest_exponent_;
      }
    }
    return true;
  }

  // The game ends with the chance `low` in no fewer moves, and with `high` in no more.
  Bracket bracket(const Number& low, const Number& high) {
    return {moves_short_of(low) + 1, moves_short_of(high) + Wide::power_of_two(lowest_exponent_)};
  }

 private:
  using Row = std::vector<Number>;
  using Matrix = std::vector<Row>;

  // The row is scaled to a sum of 1, or each squaring would double its rounding error.
  Row advanced(const Row& row, const Matrix& power) {
    ThreadControls::report("doubling the moves");
    Row next(states_, zero_);
    for (std::size_t via = 0; via < states_; ++via) {
      const Number& chance = row[via];
      if (chance == 0) continue;
      const Row& onward = power[via];
      for (std::size_t to = 0; to < states_; ++to) next[to] += chance * onward[to];
      work_ += static_cast<double>(states_);
    }
    Number sum = zero_;
    for (const Number& chance : next) sum += chance;
    for (Number& chance : next) chance /= sum;
    return next;
  }

  Wide moves_short_of(const Number& chance) {
    Row now(states_, zero_);
    now.front() = 1;
    Wide moves = 0;
    for (std::size_t i = powers_.size(); i-- > 0;) {
      Row later = advanced(now, powers_[i]);
      if (later.back() >= chance) continue;
      now = std::move(later);
      moves += Wide::power_of_two(lowest_exponent_ + static_cast<std::int64_t>(i));
    }
    return moves;
  }

  Number zero_;
  std::size_t states_;
  std::deque<Matrix> powers_;
  std::int64_t lowest_exponent_ = 0;
  double work_ = 0;
};

std::optional<Value> in_doubles(const Chain& chain, Level level) {
  constexpr double error = 2e-13;
  constexpr std::int64_t squarings_before_underflow_shows = 900;
  Powers<double> powers(chain, roll_chances(chain.die()), 0);
  const double threshold = level.threshold();
  if (!powers.reach(threshold + error, squarings_before_underflow_shows, 4e10)) return std::nullopt;
  return powers.bracket(threshold - error, threshold + error).settled();
}

std::optional<Value> in_long_numbers(const Chain& chain, Level level) {
  constexpr mp_bitcnt_t bits = 256;
  std::vector<mpf_class> chances;
  for (const mpq_class& chance : exact_roll_chances(chain.die()))
    chances.emplace_back(chance, bits);
  Powers<mpf_class> powers(chain, chances, mpf_class(0, bits));
  // A chance that is exactly on the threshold may have been rounded down.
  const mpf_class threshold(mpq_class(level.numerator) / level.denominator -
                                mpq_class(1, 1'000'000'000'000) - (mpq_class(1) >> (bits - 32)),
                            bits);
  if (!powers.reach(threshold, 1'000'000, 1e8)) return std::nullopt;
  return powers.bracket(threshold, threshold).settled();
}

}  // namespace

std::optional<Value> quantile_by_squaring(const BoardView& board, Level level) {
  constexpr std::ptrdiff_t most_squares_in_long_numbers = 256;
  const SquareSet in_play = find_fates(board).in_play;
  const std::ptrdiff_t squares = std::count(in_play.begin(), in_play.end(), 1);
  if (squares > most_squares_to_square) return std::nullopt;
  Chain chain;
  chain.assign(board, in_play);
  const std::optional<Value> moves = in_doubles(chain, level);
  return moves || squares > most_squares_in_long_numbers ? moves : in_long_numbers(chain, level);
}

}  // namespace ladders
