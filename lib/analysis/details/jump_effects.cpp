#include "analysis/details/jump_effects.hpp"

#include "analysis/chain/passage.hpp"
#include "analysis/details/removals.hpp"
#include "analysis/limits.hpp"
#include "analysis/progress.hpp"

namespace ladders {
namespace {

// Whether a piece that takes the jump is in an endless loop, and will take it again.
bool recurs_for_ever(Jump jump, const Passage& passage) {
  const Chain& chain = passage.expectations.chain();
  const Square loop = passage.loops[jump.to];
  if (loop == no_loop || !passage.is_reachable[jump.to]) return false;
  for (Square from = 0; from < chain.goal(); ++from) {
    if (passage.loops[from] != loop) continue;
    for (const Roll roll : chain.die().rolls()) {
      if (chain.move(from, roll).landing == jump.from) return true;
    }
  }
  return false;
}

void find_use(JumpEffect& effect, Passage& passage) {
  if (recurs_for_ever(effect.jump, passage)) {
    effect.use_probability = passage.chance_of_entering(passage.loops[effect.jump.to]).value();
    effect.expected_uses = infinite();
    return;
  }
  // A game that uses it once goes on from its end.
  const Uses uses = uses_of(effect.jump, passage.expectations);
  effect.use_probability = (uses.from_start / (1 + uses.from_its_end)).value();
  effect.expected_uses = uses.from_start.value();
}

}  // namespace

std::vector<JumpEffect> find_jump_effects(const Board& board) {
  require_analysis_limit(board);
  const std::size_t hubs = most_hubs(board);
  const std::size_t sweep = board.squares() * board.rules().die.rolls().size();
  if (board.jumps().size() * (4 * sweep + hubs * hubs) > 20'000'000'000) {
    throw InputError(
        "the table of jumps is made while jumps × (4 × squares × rolls + snakes²) is at most 2e10");
  }
  Passage passage(board);
  Removals removals(board);
  std::vector<JumpEffect> effects;
  for (const Jump& jump : board.jumps()) {
    ThreadControls::report("removing each jump", effects.size(), board.jumps().size());
    JumpEffect& effect = effects.emplace_back();
    effect.jump = jump;
    find_use(effect, passage);
    removals.complete(effect);
  }
  return effects;
}

}  // namespace ladders
