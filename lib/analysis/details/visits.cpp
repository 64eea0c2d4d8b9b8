#include "analysis/details/visits.hpp"

#include <map>

#include "analysis/chain/passage.hpp"
#include "analysis/game.hpp"
#include "analysis/limits.hpp"
#include "analysis/progress.hpp"

namespace ladders {
namespace {

bool is_endless(const Passage& passage, Square square) {
  return passage.is_reachable[square] && passage.loops[square] != no_loop;
}

}  // namespace

std::vector<Value> expected_visits(const BoardView& board) {
  const Passage passage(board);
  std::vector<Value> visits(board.squares + 1);
  for (Square square = 0; square < board.squares; ++square) {
    visits[square] = is_endless(passage, square) ? infinite() : passage.visits[square].value();
  }
  visits.back() = Game(board).finish_probability();
  return visits;
}

std::vector<Value> visit_probabilities(const BoardView& board) {
  std::vector<Value> chances(board.squares + 1,
                             Value::empty("visit_probability is given while squares × (2 × squares "
                                          "× rolls + snakes²) is at most 2e10"));
  const std::size_t hubs = most_hubs(board);
  const std::size_t sweep = board.squares * board.rules->die.rolls().size();
  if (2 * sweep + hubs * hubs > 20'000'000'000 / board.squares) return chances;
  Passage passage(board);
  std::map<Square, Wide> by_loop;
  std::vector<double> origins(board.squares + 1);
  for (Square square = 0; square < board.squares; ++square) {
    ThreadControls::report("returning to each square", square, board.squares);
    Wide chance = 0;
    if (is_endless(passage, square)) {
      const Square loop = passage.loops[square];
      if (!by_loop.contains(loop)) by_loop[loop] = passage.chance_of_entering(loop);
      chance = by_loop[loop];
    } else if (passage.is_reachable[square]) {
      // A piece that comes once makes as many visits as one that starts there.
      origins[square] = 1;
      const auto own_visits = [&](auto& play) { return Wide(play.visits(origins)[square]); };
      chance = passage.visits[square] / passage.expectations.with(own_visits);
      origins[square] = 0;
    }
    chances[square] = std::min<Wide>(chance, 1).value();
  }
  chances.back() = Game(board).finish_probability();
  return chances;
}

std::vector<double> relative_visits(const BoardView& board) {
  Passage passage(board);
  passage.visits.back() = Game(board).finish_probability().approximate();
  const Wide greatest = *std::max_element(passage.visits.begin(), passage.visits.end());
  std::vector<double> shares(board.squares + 1);
  for (Square square = 0; square <= board.squares; ++square) {
    if (greatest > 0) shares[square] = (passage.visits[square] / greatest).approximate();
    if (is_endless(passage, square)) shares[square] = 1;
  }
  return shares;
}

std::vector<Value> expected_moves_left(const BoardView& board) {
  require_analysis_limit(board);
  const SquareSet sure = sure_to_finish(board);
  Expectations expectations;
  expectations.solve(board, sure);
  std::vector<Value> moves;
  for (const Wide& left : expectations.moves_left()) {
    moves.push_back(sure[moves.size()] ? left.value() : infinite());
  }
  return moves;
}

}  // namespace ladders
