#include "ladders/path_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "board/destinations.hpp"
#include "board/exact.hpp"
#include "generators/random_stream.hpp"
#include "ladders/graph.hpp"
#include "solvers/moves/distances.hpp"
#include "solvers/paths/path_rules.hpp"

namespace ladders {

struct PathTable::State {
  State(const BoardView& view, PathKind path_kind)
      : board(view), kind(path_kind), ends(destinations(view)), counts(view.squares + 1) {
    constexpr std::size_t most_limbs = 1 << 25;
    if (kind == PathKind::shortest) moves_left = moves_to_goal(BoardGraph(board));
    counts.back() = 1;
    std::size_t limbs = 0;
    for (const Square from : squares_from_the_end()) {
      for (const Roll roll : rolls()) {
        if (const Move next = move(from, roll); is_step(next)) counts[from] += counts[next.to];
      }
      limbs += mpz_size(counts[from].get_mpz_t());
      if (limbs > most_limbs) {
        throw InputError(
            "this board's table of paths would take over 256 MiB; the limit is "
            "near 250×250 squares");
      }
    }
  }

  // Those that a path may leave, each after all that it leads to.
  std::vector<Square> squares_from_the_end() const {
    std::vector<Square> order;
    for (Square square = board.squares(); square-- > 0;) order.push_back(square);
    if (kind != PathKind::shortest) return order;
    const std::vector<std::int32_t> moves_made = moves_from_start(BoardGraph(board));
    std::erase_if(order, [&](Square square) {
      return moves_made[square] == unreachable || moves_left[square] == unreachable ||
             moves_made[square] + moves_left[square] != moves_left[start()];
    });
    std::sort(order.begin(), order.end(),
              [&](Square a, Square b) { return moves_left[a] < moves_left[b]; });
    return order;
  }

  Square start() const { return board.rules().start; }
  std::span<const Roll> rolls() const { return board.rules().die.rolls(); }
  Move move(Square from, Roll roll) const {
    const Square landing = landing_square(board.squares(), board.rules(), from, roll);
    return {from, roll, landing, landing == 0 ? from : ends[landing]};
  }
  bool is_step(const Move& next) const {
    return kind == PathKind::shortest ? moves_left[next.to] == moves_left[next.from] - 1
                                      : is_path_move(board, next);
  }

  std::vector<Move> path(mpz_class number) const {
    std::vector<Move> moves;
    for (Square from = start(); from != board.squares(); from = moves.back().to) {
      for (const Roll roll : rolls()) {
        const Move next = move(from, roll);
        if (!is_step(next)) continue;
        if (number < counts[next.to]) {
          moves.push_back(next);
          break;
        }
        number -= counts[next.to];
      }
    }
    return moves;
  }

  Board board;
  PathKind kind;
  std::vector<Square> ends;
  std::vector<std::int32_t> moves_left;  // Only for the shortest.
  std::vector<mpz_class> counts;         // By square, the paths from there.
};

PathTable::PathTable(const BoardView& board, PathKind kind)
    : state_(std::make_shared<State>(board, kind)) {}

Value PathTable::count() const { return to_value(state_->counts[state_->start()]); }

std::vector<Move> PathTable::path(const Value& number) const {
  const mpq_class exact = number.is_measured() ? to_fraction(number) : mpq_class(-1);
  if (exact < 0 || exact.get_den() != 1 || exact.get_num() >= state_->counts[state_->start()]) {
    throw InputError(fmt::format("there is no path {}: this board has {}, numbered from 0",
                                 number.text(), count().text()));
  }
  return state_->path(exact.get_num());
}

std::vector<Move> PathTable::draw(std::uint64_t seed, std::uint64_t index) const {
  constexpr std::uint32_t purpose = 1U << 31;  // No generator's.
  const mpz_class& total = state_->counts[state_->start()];
  if (total == 0) throw InputError("this board has no path to draw");
  RandomStream random(seed, purpose, index);
  const std::size_t bits = mpz_sizeinbase(total.get_mpz_t(), 2);
  std::vector<std::uint32_t> words((bits + 31) / 32);
  mpz_class number;
  do {
    for (std::uint32_t& word : words) word = random.word();
    mpz_import(number.get_mpz_t(), words.size(), -1, sizeof(words[0]), 0, 0, words.data());
    number >>= 32 * words.size() - bits;
  } while (number >= total);
  return state_->path(number);
}

std::map<std::uint64_t, Value> PathTable::by_length(const Controls& controls) const {
  const State& table = *state_;
  const Square goal = table.board.squares();
  if (table.counts[table.start()] == 0) return {};
  if (table.kind == PathKind::shortest) return {{table.moves_left[table.start()], count()}};
  if (std::pow(goal, 3) * static_cast<double>(table.rolls().size()) > 1e12) {
    throw InputError(
        "paths are counted by length while squares³ × rolls is at most 1e12: "
        "74×74 with a six-sided die");
  }
  std::map<std::uint64_t, Value> lengths;
  std::vector<mpz_class> ways(goal + 1);  // To each square, in this many moves.
  ways[table.start()] = 1;
  for (std::uint64_t moves = 0; moves <= goal; ++moves) {
    if (controls.should_stop && controls.should_stop()) throw Stopped();
    if (ways[goal] != 0) lengths[moves] = to_value(ways[goal]);
    ways[goal] = 0;
    // A path only climbs, so from the top down one array serves for both moves.
    for (Square from = goal; from-- > 0;) {
      if (ways[from] == 0) continue;
      for (const Roll roll : table.rolls()) {
        const Move next = table.move(from, roll);
        if (table.is_step(next)) ways[next.to] += ways[from];
      }
      ways[from] = 0;
    }
  }
  return lengths;
}

}  // namespace ladders
