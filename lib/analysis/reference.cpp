#include "analysis/reference.hpp"

#include <utility>

#include "analysis/wide.hpp"
#include "board/exact.hpp"
#include "ladders/graph.hpp"

namespace ladders {
namespace {

bool is_affordable(const BoardView& board) {
  return board.squares <= 1024 && board.squares * board.rules->die.rolls().size() <= 16'384;
}

struct Reach {
  std::vector<bool> in_play;  // Can be reached, and can still finish.
  bool can_be_trapped = false;
};

// Spreads marks along the moves until none changes, and so shares no search with the tuned code.
Reach reach_of(const BoardView& board) {
  const BoardGraph graph(board);
  std::vector<bool> reached(num_vertices(graph));
  std::vector<bool> finishes(num_vertices(graph));
  reached[graph.start()] = true;
  finishes[graph.goal()] = true;
  const auto spread_at = [&](Square from) {
    bool changed = false;
    for (const Roll roll : graph.rolls_from(from)) {
      const Square to = graph.move(from, roll).to;
      if (reached[from] && !reached[to]) changed = reached[to] = true;
      if (finishes[to] && !finishes[from]) changed = finishes[from] = true;
    }
    return changed;
  };
  for (bool changed = true; std::exchange(changed, false);) {
    for (Square from = 0; from < graph.goal(); ++from) changed |= spread_at(from);
    for (Square from = graph.goal(); from-- > 0;) changed |= spread_at(from);
  }
  Reach reach{std::vector<bool>(reached.size())};
  for (Square square = 0; square < graph.goal(); ++square) {
    reach.in_play[square] = reached[square] && finishes[square];
    if (reached[square] && !finishes[square]) reach.can_be_trapped = true;
  }
  return reach;
}

// The expected sum of the rewards of the squares on which the piece rests, from each square,
// with nothing earned after a square that is out of play. Squares are removed one by one.
std::vector<Wide> expected_sums(const BoardView& board, const std::vector<bool>& in_play,
                                std::vector<Wide> rewards) {
  const BoardGraph graph(board);
  const Square size = num_vertices(graph);
  std::vector<std::vector<Wide>> chances(size, std::vector<Wide>(size));
  std::vector<Wide> out(size);
  for (Square from = 0; from < size; ++from) {
    if (!in_play[from]) continue;
    for (const Roll roll : graph.rolls_from(from)) {
      const Square to = graph.move(from, roll).to;
      const double chance = board.rules->die.probability(roll);
      (in_play[to] ? chances[from][to] : out[from]) += chance;
      if (!in_play[to]) rewards[from] += chance * rewards[to];
    }
  }
  for (Square gone = size; gone-- > 0;) {
    if (!in_play[gone]) continue;
    Wide leaving = out[gone];
    for (Square to = 0; to < gone; ++to) leaving += chances[gone][to];
    for (Square to = 0; to < gone; ++to) chances[gone][to] *= 1 / leaving;
    out[gone] *= 1 / leaving;
    rewards[gone] *= 1 / leaving;
    for (Square from = 0; from < gone; ++from) {
      const Wide chance = chances[from][gone];
      if (chance == 0) continue;
      for (Square to = 0; to < gone; ++to) chances[from][to] += chance * chances[gone][to];
      out[from] += chance * out[gone];
      rewards[from] += chance * rewards[gone];
    }
  }
  for (Square from = 0; from < size; ++from) {
    for (Square to = 0; to < from; ++to) rewards[from] += chances[from][to] * rewards[to];
  }
  return rewards;
}

std::vector<Wide> moves_left(const BoardView& board, const std::vector<bool>& in_play) {
  return expected_sums(board, in_play, {in_play.begin(), in_play.end()});
}

bool are_within(const Value& answer, const Value& reference, const mpq_class& tolerance) {
  return abs(to_fraction(answer) - to_fraction(reference)) <= tolerance;
}

}  // namespace

Value reference_finish_probability(const BoardView& board) {
  if (!is_affordable(board)) return {};
  const Reach reach = reach_of(board);
  if (!reach.can_be_trapped) return Value::real(1);
  std::vector<Wide> rewards(board.squares + 1);
  rewards.back() = 1;
  return expected_sums(board, reach.in_play, rewards)[board.rules->start].value();
}

Value reference_expected_moves(const BoardView& board) {
  if (!is_affordable(board)) return {};
  const Reach reach = reach_of(board);
  if (reach.can_be_trapped) return infinite();
  return moves_left(board, reach.in_play)[board.rules->start].value();
}

// Each turn but the first follows a roll that gives no other and does not end the game.
Value reference_expected_turns(const BoardView& board) {
  if (!is_affordable(board)) return {};
  const Reach reach = reach_of(board);
  if (reach.can_be_trapped) return infinite();
  if (board.rules->start == board.squares) return Value::real(0);
  const BoardGraph graph(board);
  std::vector<Wide> new_turns(board.squares + 1);
  for (Square from = 0; from < board.squares; ++from) {
    for (const Roll roll : graph.rolls_from(from)) {
      if (board.rules->again.contains(roll) || graph.move(from, roll).to == graph.goal()) continue;
      new_turns[from] += board.rules->die.probability(roll);
    }
  }
  return (1 + expected_sums(board, reach.in_play, new_turns)[board.rules->start]).value();
}

Value reference_stddev_moves(const BoardView& board) {
  if (!is_affordable(board)) return {};
  const Reach reach = reach_of(board);
  if (reach.can_be_trapped) return infinite();
  const std::vector<Wide> left = moves_left(board, reach.in_play);
  const Wide mean = left[board.rules->start];
  // The moves left, summed over a game of length T, are T(T + 1)/2.
  const Wide triangle = expected_sums(board, reach.in_play, left)[board.rules->start];
  return sqrt(std::max<Wide>(0, 2 * triangle - mean - mean * mean)).value();
}

Value reference_median_moves(const BoardView& board) {
  constexpr double doubt = 1e-9;
  if (!is_affordable(board)) return {};
  if (reference_finish_probability(board).approximate() < 0.5 - doubt) return infinite();
  const BoardGraph graph(board);
  const std::size_t most_moves = 4'000'000 / (board.squares * board.rules->die.rolls().size());
  std::vector<double> now(num_vertices(graph));
  now[graph.start()] = 1;
  for (std::size_t moves = 0; moves <= std::min<std::size_t>(most_moves, 100'000); ++moves) {
    if (now.back() > 0.5 + doubt) return Value::real(static_cast<double>(moves));
    if (now.back() > 0.5 - doubt) break;
    std::vector<double> next(now.size());
    next.back() = now.back();
    for (Square from = 0; from < graph.goal(); ++from) {
      for (const Roll roll : graph.rolls_from(from)) {
        next[graph.move(from, roll).to] += now[from] * board.rules->die.probability(roll);
      }
    }
    now = std::move(next);
  }
  return {};
}

bool reals_agree(const BoardView& /*board*/, const Value& answer, const Value& reference) {
  return answer.is_measured() && reference.is_measured() &&
         are_within(answer, reference, to_fraction(reference) * 1e-10);
}

// The reference takes a difference of moments, so near 0 it is good only to a share of the mean.
bool deviations_agree(const BoardView& board, const Value& answer, const Value& reference) {
  if (reals_agree(board, answer, reference)) return true;
  const Value mean = reference_expected_moves(board);
  if (!answer.is_measured() || !reference.is_measured() || !mean.is_measured()) return false;
  const mpq_class sum = to_fraction(answer) + to_fraction(reference);
  return are_within(answer, reference, to_fraction(mean) * to_fraction(mean) * 1e-11 / sum);
}

}  // namespace ladders
