#include "analysis/chain/passage.hpp"

#include "analysis/limits.hpp"
#include "ladders/graph.hpp"
#include "solvers/moves/distances.hpp"

namespace ladders {

Passage::Passage(const BoardView& board) {
  require_analysis_limit(board);
  loops = endless_loops(board);
  SquareSet in_play;
  for (const std::int32_t moves : moves_from_start(BoardGraph(board))) {
    is_reachable.push_back(moves != unreachable);
    in_play.push_back(moves != unreachable && loops[in_play.size()] == no_loop);
  }
  std::vector<double> origins(in_play.size());
  origins[board.rules->start] = 1;
  expectations.solve(board, in_play);
  visits = expectations.visits(origins);
  for (Square square = 0; square < board.squares; ++square) {
    if (in_play[square] && visits[square] < Expectations::smallest_safe && expectations.widen()) {
      visits = expectations.visits(origins);
    }
  }
}

Wide Passage::chance_of_entering(Square loop) {
  if (loops[expectations.chain().start()] == loop) return 1;
  const auto enters = [&](const Move& move) { return loops[move.to] == loop; };
  return expectations.with([&](auto& play) {
    return Wide(play.total([&](Square from) { return chance_of(play, from, enters); }));
  });
}

}  // namespace ladders
