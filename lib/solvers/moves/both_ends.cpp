// Random jumps make a small world, so two searches meet after some √N squares where one alone
// visits most of the board. The smaller frontier grows by a level, with the number of games to each
// of its squares. When the frontiers first share squares, the products of their counts add up to
// shortest_paths. Most of the time goes to filling the tables.
#include "solvers/moves/both_ends.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "board/destinations.hpp"
#include "board/read_ahead.hpp"
#include "solvers/moves/queue.hpp"
#include "solvers/rolls.hpp"

namespace ladders {
namespace {

using Count = std::uint32_t;
constexpr Count saturated = INT32_MAX;  // Two can be added.

// The squares that one of the searches has seen, level by level.
class Side {
 public:
  // What lies within a roll of the board counts as seen, so no step needs a test. That takes in
  // square 0: only the first step, which is forwards, may leave it.
  void begin(const BoardView& board, Square origin) {
    margin_ = board.rules->die.highest();
    const std::size_t size = board.squares + 1 + 2 * margin_;
    if (counts_.size() < size) counts_.resize(size);
    last_ = board.squares;
    fill_margins(1);
    counts_[margin_ + origin] = 1;
    seen_[0] = origin;
    seen_size_ = 1;
    level_starts_ = {0, 1};
  }

  void clear() {
    fill_margins(0);
    for (const Square square : std::span(seen_).first(seen_size_)) counts_[margin_ + square] = 0;
  }

  std::size_t depth() const { return level_starts_.size() - 2; }
  std::span<const Square> level(std::size_t moves) const {
    return {seen_.data() + level_starts_[moves], seen_.data() + level_starts_[moves + 1]};
  }
  std::span<const Square> frontier() const { return level(depth()); }
  // 0 if the square is unseen. Exact only on the frontier: older counts go on growing.
  Count count(Square square) const { return counts_[margin_ + square]; }

  struct Source {
    Square square;
    Count count;
  };

  // Makes the next level of step(source, roll), which is negative below square 0.
  template <class Step>
  void grow(std::span<const Source> sources, std::span<const Roll> rolls, const Step& step) {
    const bool is_usual = rolls.size() == 6 && rolls.back() == 6;
    for (const Source source : sources) {
      if (seen_.size() <= seen_size_ + rolls.size()) seen_.resize(2 * (seen_size_ + rolls.size()));
      if (is_usual) {
        arrive<6>(source, 1, step);
      } else {
        for (const Roll roll : rolls) arrive<1>(source, roll, step);
      }
    }
    level_starts_.push_back(seen_size_);
  }

 private:
  void fill_margins(Count value) {
    std::fill_n(counts_.begin(), margin_ + 1, value);
    std::fill_n(counts_.begin() + margin_ + last_ + 1, margin_, value);
  }

  // Each stage is done for all the rolls before the next, for the reason in read_ahead.hpp.
  template <Roll Rolls, class Step>
  void arrive(Source source, Roll first_roll, const Step& step) {
    Count* const counts = counts_.data() + margin_;
    Square* const seen = seen_.data();
    std::array<std::ptrdiff_t, Rolls> squares;
    std::array<Count, Rolls> before;
    for (Roll k = 0; k < Rolls; ++k) squares[k] = step(source.square, first_roll + k);
    for (Roll k = 0; k < Rolls; ++k) {
      before[k] = counts[squares[k]];
      counts[squares[k]] = std::min(before[k] + source.count, saturated);
    }
    std::size_t size = seen_size_;
    for (Roll k = 0; k < Rolls; ++k) {
      seen[size] = static_cast<Square>(squares[k]);
      size += before[k] == 0 ? 1 : 0;
    }
    seen_size_ = size;
  }

  std::vector<Count> counts_;  // All 0 between searches.
  std::size_t margin_ = 0;
  Square last_ = 0;
  std::vector<Square> seen_{0};
  std::size_t seen_size_ = 0;
  std::vector<std::size_t> level_starts_;
};

class SearchFromBothEnds {
 public:
  // Returns min_moves.
  std::int64_t search(const BoardView& board) {
    prepare(board);
    for (bool met = board.rules->start == board.squares; !met;) {
      const bool forwards = ahead_.frontier().size() <= behind_.frontier().size();
      forwards ? grow_forwards(board) : grow_backwards(board);
      const std::span<const Square> frontier = (forwards ? ahead_ : behind_).frontier();
      if (frontier.empty()) return -1;
      const Side& other = forwards ? behind_ : ahead_;
      for (const Square square : frontier) met |= other.count(square) != 0;
    }
    return static_cast<std::int64_t>(ahead_.depth() + behind_.depth());
  }

  // These follow a search that met.

  // Nothing if a count has saturated.
  std::optional<std::int64_t> count_games() const {
    std::int64_t games = 0;
    for (const Square square : ahead_.frontier()) {
      const std::int64_t before = ahead_.count(square);
      const std::int64_t after = behind_.count(square);
      if (after == 0) continue;
      if (before == saturated || after == saturated) return std::nullopt;
      if (__builtin_add_overflow(games, before * after, &games)) return std::nullopt;
    }
    return games;
  }

  // A level forwards lists its squares in the order of the first games that reach them.
  std::vector<Move> first_game(const BoardView& board) const {
    std::vector<Move> game(ahead_.depth());
    const std::span<const Square> frontier = ahead_.frontier();
    const Square middle = *std::find_if(frontier.begin(), frontier.end(),
                                        [&](Square square) { return behind_.count(square) != 0; });
    Square square = middle;
    for (std::size_t moves = ahead_.depth(); moves-- > 0; square = game[moves].from) {
      game[moves] = first_move(board, ahead_.level(moves), {&square, 1});
    }
    square = middle;
    for (std::size_t moves = behind_.depth(); moves-- > 0; square = game.back().to) {
      game.push_back(first_move(board, {&square, 1}, behind_.level(moves)));
    }
    return game;
  }

 private:
  static constexpr std::uint32_t no_link = 0;
  // One of the jumps that end on a square.
  struct Link {
    Square from;
    std::uint32_t next;
  };

  // An overshooting roll is a jump from a square past the end, and a spent one leads to the start.
  void prepare(const BoardView& board) {
    const Rules& rules = *board.rules;
    if (!ends_.empty()) {
      ahead_.clear();
      behind_.clear();
    }
    ahead_.begin(board, rules.start);
    behind_.begin(board, board.squares);
    ends_.reserve(board.squares + rules.die.highest());
    fill_destinations(board, ends_);
    ends_.resize(board.squares + rules.die.highest(), rules.start);
    first_links_.assign(board.squares + 1, no_link);
    links_.resize(1 + board.jumps.size() + rules.die.highest());
    std::uint32_t used = no_link;
    const auto link = [&, links = links_.data(), first = first_links_.data()](Square from,
                                                                              Square to) {
      links[++used] = {from, first[to]};
      first[to] = used;
    };
    for_each_jump(board.jumps, link);
    if (rules.overshoot == Overshoot::stay) return;
    for (Roll excess = 1; excess < rules.die.highest(); ++excess) {
      const Square end =
          ends_[landing_square(board.squares, rules.overshoot, board.squares, excess)];
      ends_[board.squares + excess] = end;
      link(board.squares + excess, end);
    }
  }

  void grow_forwards(const BoardView& board) {
    sources_.clear();
    for (const Square square : ahead_.frontier())
      sources_.push_back({square, ahead_.count(square)});
    ahead_.grow(sources_,
                ahead_.depth() == 0 ? first_rolls(*board.rules) : board.rules->die.rolls(),
                [ends = ends_.data()](Square from, Roll roll) { return ends[from + roll]; });
  }

  void grow_backwards(const BoardView& board) {
    sources_.clear();
    for (const Square square : behind_.frontier()) {
      const Count count = behind_.count(square);
      if (ends_[square] == square) sources_.push_back({square, count});
      for (std::uint32_t link = first_links_[square]; link != no_link; link = links_[link].next) {
        sources_.push_back({links_[link].from, count});
      }
    }
    behind_.grow(sources_, board.rules->die.rolls(),
                 [](std::ptrdiff_t landing, Roll roll) { return landing - roll; });
  }

  // There is one.
  Move first_move(const BoardView& board, std::span<const Square> origins,
                  std::span<const Square> targets) const {
    for (const Square from : origins) {
      for (const Roll roll : board.rules->die.rolls()) {
        const Square landing = landing_square(board.squares, *board.rules, from, roll);
        if (landing != 0 && std::count(targets.begin(), targets.end(), ends_[landing]) != 0) {
          return {from, roll, landing, ends_[landing]};
        }
      }
    }
    return {};
  }

  std::vector<Square> ends_;                // By the square landed on.
  std::vector<std::uint32_t> first_links_;  // By the square that a jump ends on.
  std::vector<Link> links_;
  std::vector<Side::Source> sources_;
  Side ahead_;
  Side behind_;
};

SearchFromBothEnds& thread_search() {
  thread_local SearchFromBothEnds search;
  return search;
}

}  // namespace

void solve_from_both_ends(const Task& task) {
  SearchFromBothEnds& search = thread_search();
  const ColumnPart min_moves = task.column("min_moves");
  const ColumnPart shortest_paths = task.column("shortest_paths");
  for (std::size_t i = 0; i < task.boards().size(); ++i) {
    const std::int64_t moves = search.search(task.boards()[i]);
    if (min_moves) min_moves.integers()[i] = moves;
    if (!shortest_paths) continue;
    if (const auto games = moves < 0 ? 0 : search.count_games()) {
      shortest_paths.integers()[i] = *games;
    } else {
      solve_with_queue(task.part(i, 1));
    }
  }
}

std::optional<std::vector<Move>> shortest_game_from_both_ends(const BoardView& board) {
  SearchFromBothEnds& search = thread_search();
  if (search.search(board) < 0) return std::nullopt;
  return search.first_game(board);
}

}  // namespace ladders
