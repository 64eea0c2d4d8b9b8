#include "analysis/jump_effects.hpp"

#include "analysis/game.hpp"
#include "analysis/limits.hpp"
#include "analysis/passage.hpp"

namespace ladders {
namespace {

// The expected uses of a jump by a piece that rests on each of three squares.
struct Uses {
  Wide from_start;
  Wide from_its_start;
  Wide from_its_end;
};

Uses uses_of(Jump jump, Expectations& expectations) {
  return expectations.with([&](auto& play) {
    const auto takes_it = [&](const Move& move) { return move.landing == jump.from; };
    const auto uses = play.totals([&](Square from) { return chance_of(play, from, takes_it); });
    return Uses{uses[play.chain().start()], uses[jump.from], uses[jump.to]};
  });
}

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

Wide chance_of_entering(Square loop, Passage& passage) {
  if (passage.loops[passage.expectations.chain().start()] == loop) return 1;
  const auto enters = [&](const Move& move) { return passage.loops[move.to] == loop; };
  return passage.expectations.with([&](auto& play) {
    return Wide(play.total([&](Square from) { return chance_of(play, from, enters); }));
  });
}

void find_use(JumpEffect& effect, Passage& passage) {
  if (recurs_for_ever(effect.jump, passage)) {
    effect.use_probability = chance_of_entering(passage.loops[effect.jump.to], passage).value();
    effect.expected_uses = infinite();
    return;
  }
  // A game that uses it once goes on from its end.
  const Uses uses = uses_of(effect.jump, passage.expectations);
  effect.use_probability = (uses.from_start / (1 + uses.from_its_end)).value();
  effect.expected_uses = uses.from_start.value();
}

class Removals {
 public:
  explicit Removals(const Board& board) : board_(board) {
    const SquareSet sure = sure_to_finish(board);
    if (std::count(sure.begin() + board.rules().start, sure.end(), 0) > 0) return;
    everywhere_.solve(board);
    left_ = everywhere_.moves_left();
  }

  Value expected_moves_without(Jump jump) {
    const std::optional<Wide> moves = left_.empty() ? std::nullopt : by_update(jump);
    return moves ? moves->value() : by_solving(jump);
  }

 private:
  // Removing a jump is a change of rank one (Sherman and Morrison). That is quick, but subtracts,
  // and so gives nothing if too many digits would be lost.
  std::optional<Wide> by_update(Jump jump) {
    const Uses uses = uses_of(jump, everywhere_);
    const Wide divisor = 1 + uses.from_its_end - uses.from_its_start;
    const Wide loss = 1 + uses.from_its_end + uses.from_its_start;
    if (divisor < 1e-3 * loss) return std::nullopt;
    const Wide landings = uses.from_start / divisor;
    const Wide mean = left_[board_.rules().start];
    const Wide change = landings * (left_[jump.from] - left_[jump.to]);
    const Wide error =
        mean + landings * (left_[jump.from] + left_[jump.to]) + abs(change) * loss / divisor;
    if (error > 1e3 * (mean + change)) return std::nullopt;
    return mean + change;
  }

  Value by_solving(Jump jump) {
    constexpr double most_nanoseconds = 2e10;
    std::vector<Jump> others = board_.jumps();
    std::erase(others, jump);
    BoardView without = board_;
    without.jumps = others;
    if (nanoseconds_ > most_nanoseconds) {
      return Value::empty("too many jumps need the whole board solved again without them");
    }
    game_.reset(without);
    const auto hubs = static_cast<double>(game_.can_be_trapped() ? 0 : most_hubs(without));
    nanoseconds_ += 200.0 * without.squares + elimination_cost(without.squares, 2 * hubs);
    return game_.expected_moves();
  }

  const Board& board_;
  Expectations everywhere_;
  std::vector<Wide> left_;  // Empty if there is a trap anywhere.
  Game game_;
  double nanoseconds_ = 0;
};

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
    effects.push_back({jump, {}, {}, removals.expected_moves_without(jump)});
    find_use(effects.back(), passage);
  }
  return effects;
}

}  // namespace ladders
