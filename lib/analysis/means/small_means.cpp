// Elimination, as in elimination.hpp, with a hub for each snake. Its two steps lie differently.
//
// A sweep takes one board, with neighbouring columns in a vector and the six landings ahead in
// registers. It describes the play from each square until the next snake, or the end:
//
//   square s    | moves | over | snake 2 | snake 3 | ...      a snake is named by its column
//
// The rows of the start and of the snakes' tails are then copied into one lane of a small system,
// and as many systems as there are lanes are solved together. A lane with fewer snakes than its
// neighbours gets rows that nothing leads to, which change no bit.
//
// A second sweep, which earns each square's row at each move from it, gives the second moment.
#include "analysis/means/small_means.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "board/rule_variants.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "analysis/means/small_means.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<double> d{};
constexpr std::size_t lanes = hn::MaxLanes(d);
using Vector = hn::Vec<decltype(d)>;

constexpr Square most_squares = 511;
constexpr std::size_t most_columns = 64;
constexpr std::size_t moves_column = 0;
constexpr std::size_t over_column = 1;  // The start has the row of this number.
constexpr std::size_t first_snake = 2;

// The systems of several boards, one in each lane.
class Systems {
 public:
  using Totals = std::array<Vector, most_columns>;

  void reset(std::size_t columns) { columns_ = columns; }
  std::size_t columns() const { return columns_; }
  double* at(std::size_t row, std::size_t column) {
    return entries_ + (row * columns_ + column) * lanes;
  }
  Vector get(std::size_t row, std::size_t column) { return hn::Load(d, at(row, column)); }

  // Highest snake first. Its diagonal is left with the reciprocal of its chance of leaving.
  void factor() {
    for (std::size_t gone = columns_; gone-- > first_snake;) {
      const double* const terms = at(gone, 0);
      Vector leaving = hn::Zero(d);
      for (std::size_t k = over_column; k < gone; ++k) leaving += get(gone, k);
      const Vector stays = hn::Set(d, 1.0) / leaving;
      hn::Store(stays, d, at(gone, gone));
      for (std::size_t row = gone; row-- > first_snake;) {
        double* const sums = at(row, 0);
        const Vector share = get(row, gone) * stays;
        for (std::size_t i = over_column * lanes; i < gone * lanes; i += lanes) {
          hn::Store(hn::Load(d, sums + i) + share * hn::Load(d, terms + i), d, sums + i);
        }
      }
    }
  }

  // From what is earned in each row until the next snake, to what is earned in all.
  void accumulate(Totals& earned) {
    for (std::size_t row = columns_; row-- > first_snake;) {
      earned[row] = add_products(earned[row], row, row + 1, columns_, earned) * get(row, row);
    }
    for (std::size_t row = first_snake; row < columns_; ++row) {
      earned[row] += add_products(hn::Zero(d), row, first_snake, row, earned) * get(row, row);
    }
    earned[over_column] =
        add_products(earned[over_column], over_column, first_snake, columns_, earned);
  }

  Vector add_products(Vector sum, std::size_t row, std::size_t first, std::size_t end,
                      const Totals& totals) {
    for (std::size_t k = first; k < end; ++k) sum += get(row, k) * totals[k];
    return sum;
  }

 private:
  alignas(64) double entries_[most_columns * most_columns * lanes] = {};
  std::size_t columns_ = 0;
};

// The sweeps of one board.
class Sweeper {
 public:
  void set_rules(const BoardView& board) {
    goal_ = board.squares;
    wins_ = board.rules->overshoot == Overshoot::win;
    for (Square square = 0; square < goal_; ++square) {
      scales_[square] = 1.0 / (wins_ ? 6 : std::min<Square>(6, goal_ - square));
    }
    for (std::size_t k = 0; k < width; ++k) first_[k].columns[k] = 1;
  }

  // False if the board might hold a trap. It has room for the snakes.
  bool set_board(const BoardView& board) {
    const std::size_t words = goal_ / 64 + 1;
    std::array<std::uint64_t, most_squares / 64 + 2> heads{};
    for (const auto [from, to] : board.jumps)
      heads[from / 64] |= std::uint64_t{to < from} << from % 64;
    if ((heads[goal_ / 64] >> goal_ % 64 & 1) != 0) return false;
    std::fill_n(sources_, goal_ + 1, zero_row);
    std::fill_n(is_empty_, goal_ + 1, 0xFF);
    for (const auto [from, to] : board.jumps) {
      sources_[from] = static_cast<std::uint16_t>(first_square_row + to);
      is_empty_[from] = 0;
    }
    origins_[over_column] = first_square_row + board.rules->start;
    columns_ = first_snake;
    for (std::size_t word = 0; word < words; ++word) {
      std::uint64_t walls = heads[word];
      for (int k = 1; k < 6; ++k) walls &= heads[word] >> k | heads[word + 1] << (64 - k);
      if (walls != 0) return false;
      for (std::uint64_t bits = heads[word]; bits != 0; bits &= bits - 1, ++columns_) {
        heads_[columns_] = 64 * word + std::countr_zero(bits);
        origins_[columns_] = sources_[heads_[columns_]];
      }
    }
    return true;
  }

  // Fills a lane of `plays`, and of `moments` unless that is null.
  void fill(std::size_t lane, Systems& plays, Systems* moments) {
    for (std::size_t first = 0; first < plays.columns(); first += width) {
      for (std::size_t k = first_snake; k < columns_; ++k) {
        sources_[heads_[k]] =
            static_cast<std::uint16_t>(std::min<std::size_t>(k - first, zero_row));
      }
      first_[first_square_row + goal_] = first_[first == 0 ? over_column : zero_row];
      const Row& each_move = first_[first == 0 ? moves_column : zero_row];
      sweep<false>(first_, &each_move);
      copy_out(first_, first, lane, plays);
      if (moments == nullptr) continue;
      second_[first_square_row + goal_] = {};
      sweep<true>(second_, first_ + first_square_row);
      copy_out(second_, first, lane, *moments);
    }
  }

 private:
  static constexpr std::size_t width = 2 * lanes;  // The columns of one sweep.
  // A table has a row with a 1 in each column, a row of zeros, and a row for each square.
  static constexpr std::uint16_t zero_row = width;
  static constexpr std::size_t first_square_row = width + 1;
  struct alignas(width * sizeof(double)) Row {
    double columns[width];
  };

  // The landings ahead of a square, for one vector of columns.
  struct Window {
    Vector above;  // What the square above came to; a load would wait for its store.
    Vector second;
    Vector pairs[4];  // The sums of landings 2 and 3, 3 and 4 ...

    HWY_INLINE Vector slide(hn::Mask<decltype(d)> is_empty, Vector jumped_to, Vector rewards,
                            Vector scale) {
      const Vector nearest = hn::IfThenElse(is_empty, above, jumped_to);
      above = (nearest + (second + (pairs[1] + (pairs[3] + rewards)))) * scale;
      pairs[3] = pairs[2];
      pairs[2] = pairs[1];
      pairs[1] = pairs[0];
      pairs[0] = nearest + second;
      second = nearest;
      return above;
    }
  };

  template <bool RewardsDiffer>
  void sweep(Row* table, const Row* rewards) {
    Row* const squares = table + first_square_row;
    const auto window_at = [&](std::size_t column) HWY_ATTR {
      const Vector last = hn::Load(d, squares[goal_].columns + column);
      const Vector past = wins_ ? last : hn::Zero(d);
      return Window{last, past, {past + past, past + past, past + past, past + past}};
    };
    const auto six_times = [](const Row& row, std::size_t column) HWY_ATTR {
      return hn::Set(d, 6.0) * hn::Load(d, row.columns + column);
    };
    Window low = window_at(0);
    Window high = window_at(lanes);
    Vector low_rewards = six_times(*rewards, 0);
    Vector high_rewards = six_times(*rewards, lanes);
#pragma GCC unroll 4
    for (std::size_t landing = goal_; landing > 0; --landing) {
      const std::size_t square = landing - 1;
      if constexpr (RewardsDiffer) {
        low_rewards = six_times(rewards[square], 0);
        high_rewards = six_times(rewards[square], lanes);
      }
      const auto is_empty = hn::LoadMaskBits(d, is_empty_ + landing);
      const double* const source = table[sources_[landing]].columns;
      const Vector scale = hn::Set(d, scales_[square]);
      double* const out = squares[square].columns;
      hn::Store(low.slide(is_empty, hn::Load(d, source), low_rewards, scale), d, out);
      hn::Store(high.slide(is_empty, hn::Load(d, source + lanes), high_rewards, scale), d,
                out + lanes);
    }
  }

  void copy_out(const Row* table, std::size_t first, std::size_t lane, Systems& systems) const {
    const std::size_t count = std::min(width, systems.columns() - first);
    const std::size_t spare_row = first == 0 ? over_column : zero_row;
    for (std::size_t row = over_column; row < systems.columns(); ++row) {
      const double* const from = table[row < columns_ ? origins_[row] : spare_row].columns;
      double* const to = systems.at(row, first) + lane;
#pragma GCC unroll 4
      for (std::size_t k = 0; k < count; ++k) to[k * lanes] = from[k];
    }
  }

  Row first_[first_square_row + most_squares + 1] = {};
  Row second_[first_square_row + most_squares + 1] = {};
  Square goal_ = 0;
  bool wins_ = false;
  double scales_[most_squares] = {};  // By square, one over the rolls that move.
  // By the square landed on: whether it holds no jump, and the row that a jump takes instead.
  std::uint8_t is_empty_[most_squares + 1 + 8] = {};
  std::uint16_t sources_[most_squares + 1] = {};
  // By column: the snake's head, and the row of its tail.
  std::size_t columns_ = 0;
  std::size_t heads_[most_columns] = {};
  std::size_t origins_[most_columns] = {};
};

struct Workspace {
  Sweeper sweeper;
  Systems plays;
  Systems moments;
};

// `figures` has the destination of each lane that is in use.
void solve_lanes(Systems& plays, Systems* moments, std::span<SmallMeans* const> figures) {
  alignas(64) double means[lanes];
  alignas(64) double squares[lanes];
  Systems::Totals left;
  Systems::Totals second;
  plays.factor();
  for (std::size_t row = over_column; row < plays.columns(); ++row)
    left[row] = plays.get(row, moves_column);
  plays.accumulate(left);
  hn::Store(left[over_column], d, means);
  for (std::size_t lane = 0; lane < figures.size(); ++lane) figures[lane]->mean = means[lane];
  if (moments == nullptr) return;
  // The square of a game's length is the sum over its moves of twice the moves left, less one.
  for (std::size_t row = over_column; row < plays.columns(); ++row) {
    const Vector sum = moments->add_products(moments->get(row, moves_column), row, first_snake,
                                             plays.columns(), left);
    second[row] = sum + sum - plays.get(row, moves_column);
  }
  plays.accumulate(second);
  hn::Store(second[over_column], d, squares);
  for (std::size_t lane = 0; lane < figures.size(); ++lane) {
    const double variance = squares[lane] - means[lane] * means[lane];
    // Or else the subtraction has lost too many digits.
    if (64 * variance > squares[lane]) figures[lane]->deviation = std::sqrt(variance);
  }
}

}  // namespace

void find_means(std::span<const BoardView> boards, bool with_deviations,
                std::span<SmallMeans> figures) {
  if (boards.front().squares > most_squares) return;
  thread_local const auto workspace = std::make_unique<Workspace>();
  auto& [sweeper, plays, all_moments] = *workspace;
  Systems* const moments = with_deviations ? &all_moments : nullptr;
  sweeper.set_rules(boards.front());
  for (std::size_t next = 0; next < boards.size();) {
    std::array<std::size_t, lanes> chosen{};
    std::size_t count = 0;
    std::size_t columns = 0;
    for (; next < boards.size() && count < lanes; ++next) {
      const std::size_t own_columns = first_snake + boards[next].snakes();
      if (own_columns > most_columns) continue;
      chosen[count++] = next;
      columns = std::max(columns, own_columns);
    }
    plays.reset(columns);
    all_moments.reset(columns);
    std::array<SmallMeans*, lanes> filled{};
    std::size_t lane = 0;
    for (const std::size_t i : std::span(chosen).first(count)) {
      if (!sweeper.set_board(boards[i])) continue;
      sweeper.fill(lane, plays, moments);
      filled[lane++] = &figures[i];
    }
    if (lane > 0) solve_lanes(plays, moments, std::span(filled).first(lane));
  }
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(find_means);

void find_small_means(std::span<const BoardView> boards, bool with_deviations,
                      std::span<SmallMeans> figures) {
  const Rules& rules = *boards.front().rules;
  if (!uses_only(start_off_board | start_past_first | any_overshoot, rules) ||
      rules.overshoot == Overshoot::bounce) {
    return;
  }
  HWY_DYNAMIC_DISPATCH(find_means)(boards, with_deviations, figures);
}

}  // namespace ladders
#endif
