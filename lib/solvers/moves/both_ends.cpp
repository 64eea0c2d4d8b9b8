// Random jumps make a small world, so two searches meet after some √N squares where one alone
// visits most of the board. The smaller frontier grows by a level, with the number of games to each
// of its squares. When the frontiers first share squares, the products of their counts add up to
// shortest_paths. Most of the time goes to filling the tables.
#include "solvers/moves/both_ends.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

#include "board/read_ahead.hpp"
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
    Count* const counts = counts_.data() + margin_;
    const Square* seen = seen_.data();
    std::size_t left = seen_size_;
    for (; left >= 4; left -= 4, seen += 4) {  // Read ahead, as in read_ahead.hpp.
      for (const Square square : {seen[0], seen[1], seen[2], seen[3]}) counts[square] = 0;
    }
    for (const Square square : std::span(seen, left)) counts[square] = 0;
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
    // No square is seen twice.
    const std::size_t most =
        std::min<std::size_t>(seen_size_ + sources.size() * rolls.size(), last_ + 1);
    if (seen_.size() <= most) seen_.resize(2 * most);
    Count* const counts = counts_.data() + margin_;
    Square* seen = seen_.data() + seen_size_;
    if (rolls.size() == 6 && rolls.back() == 6) {
      for (const Source source : sources) seen = arrive<6>(source, 1, step, counts, seen);
    } else {
      for (const Source source : sources) {
        for (const Roll roll : rolls) seen = arrive<1>(source, roll, step, counts, seen);
      }
    }
    level_starts_.push_back(seen_size_ = seen - seen_.data());
  }

 private:
  void fill_margins(Count value) {
    std::fill_n(counts_.begin(), margin_ + 1, value);
    std::fill_n(counts_.begin() + margin_ + last_ + 1, margin_, value);
  }

  // Each stage is done for all the rolls before the next, for the reason in read_ahead.hpp.
  template <Roll Rolls, class Step>
  static Square* arrive(Source source, Roll first_roll, const Step& step, Count* counts,
                        Square* seen) {
    std::array<std::ptrdiff_t, Rolls> squares;
    std::array<Count, Rolls> before;
    for (Roll k = 0; k < Rolls; ++k) squares[k] = step(source.square, first_roll + k);
    for (Roll k = 0; k < Rolls; ++k) {
      before[k] = counts[squares[k]];
      counts[squares[k]] = std::min(before[k] + source.count, saturated);
    }
    for (Roll k = 0; k < Rolls; ++k) {
      *seen = static_cast<Square>(squares[k]);
      seen += before[k] == 0 ? 1 : 0;
    }
    return seen;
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
    for (Count met = board.rules->start == board.squares ? 1 : 0; met == 0;) {
      const bool forwards = ahead_.frontier().size() <= behind_.frontier().size();
      forwards ? grow_forwards(board) : grow_backwards(board);
      const std::span<const Square> frontier = (forwards ? ahead_ : behind_).frontier();
      if (frontier.empty()) return -1;
      const Side& other = forwards ? behind_ : ahead_;
#pragma GCC unroll 4
      for (const Square square : frontier) met |= other.count(square);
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
  // One of the jumps that end in a stretch of squares.
  struct Link {
    Jump jump;
    std::uint32_t next;
  };

  // A square, and the next link that may end on it.
  struct Lookup {
    Square square;
    std::uint32_t link;
  };

  // An overshooting roll is a jump from a square past the end, and a spent one leads to the start.
  void prepare(const BoardView& board) {
    const Rules& rules = *board.rules;
    if (!leaps_.empty()) {
      ahead_.clear();
      behind_.clear();
    }
    ahead_.begin(board, rules.start);
    behind_.begin(board, board.squares);
    const std::size_t size = board.squares + rules.die.highest();
    // On a large board, a list for each square would outgrow the cache.
    const int stretch_bits = stretch_bits_ = size > 30'000 ? 4 : 0;
    const std::size_t lists = (size >> stretch_bits) + 1;
    leaps_.resize(std::max(leaps_.size(), size));
    first_links_.resize(std::max(first_links_.size(), lists));
    std::memset(leaps_.data(), 0, size * sizeof leaps_[0]);
    std::memset(first_links_.data(), no_link, lists * sizeof first_links_[0]);
    links_.resize(1 + board.jumps.size() + rules.die.highest());
    std::uint32_t used = no_link;
    const auto link = [&, leaps = leaps_.data(), links = links_.data(),
                       first = first_links_.data()](Square from, Square to) {
      leaps[from] = to - from;
      links[++used] = {{from, to}, first[to >> stretch_bits]};
      first[to >> stretch_bits] = used;
    };
    for_each_jump(board.jumps, link);
    for (Roll excess = 1; excess < rules.die.highest(); ++excess) {
      const Square past = board.squares + excess;
      if (rules.overshoot == Overshoot::stay) {
        leaps_[past] = rules.start - past;
      } else {
        link(past, end_of(landing_square(board.squares, rules.overshoot, board.squares, excess)));
      }
    }
  }

  Square end_of(Square landing) const { return landing + leaps_[landing]; }

  Side::Source* room_for_sources(std::size_t count) {
    if (sources_.size() < count) sources_.resize(2 * count);
    return sources_.data();
  }

  void grow_forwards(const BoardView& board) {
    Side::Source* out = room_for_sources(ahead_.frontier().size());
    for (const Square square : ahead_.frontier()) *out++ = {square, ahead_.count(square)};
    ahead_.grow({sources_.data(), out},
                ahead_.depth() == 0 ? first_rolls(*board.rules) : board.rules->die.rolls(),
                [leaps = leaps_.data()](std::size_t from, std::size_t roll) -> Square {
                  return from + roll + leaps[from + roll];
                });
  }

  // No branch asks whether a square has a jump, which would be a guess.
  void grow_backwards(const BoardView& board) {
    const std::span<const Square> frontier = behind_.frontier();
    Side::Source* out = room_for_sources(frontier.size() + links_.size());
    lookups_.resize(std::max(lookups_.size(), frontier.size()));
    std::size_t waiting = 0;
    for (const Square square : frontier) {
      const bool is_plain = leaps_[square] == 0;
      const std::uint32_t link = first_links_[square >> stretch_bits_];
      *out = {square, behind_.count(square)};
      lookups_[waiting] = {square, link};
      out += is_plain ? 1 : 0;
      waiting += link != no_link ? 1 : 0;
    }
    while (waiting > 0) {
      for (const auto [square, number] : std::span(lookups_).first(std::exchange(waiting, 0))) {
        const Link link = links_[number];
        *out = {link.jump.from, behind_.count(square)};
        lookups_[waiting] = {square, link.next};
        out += link.jump.to == square ? 1 : 0;
        waiting += link.next != no_link ? 1 : 0;
      }
    }
    behind_.grow({sources_.data(), out}, board.rules->die.rolls(),
                 [](std::ptrdiff_t landing, Roll roll) { return landing - roll; });
  }

  // There is one.
  Move first_move(const BoardView& board, std::span<const Square> origins,
                  std::span<const Square> targets) const {
    for (const Square from : origins) {
      for (const Roll roll : board.rules->die.rolls()) {
        const Square landing = landing_square(board.squares, *board.rules, from, roll);
        if (landing != 0 && std::count(targets.begin(), targets.end(), end_of(landing)) != 0) {
          return {from, roll, landing, end_of(landing)};
        }
      }
    }
    return {};
  }

  std::vector<Square> leaps_;  // From the square landed on to the move's end, modulo 2^32.
  std::vector<std::uint32_t> first_links_;  // By the stretch that a jump ends in.
  int stretch_bits_ = 0;
  std::vector<Lookup> lookups_;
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

void solve_from_both_ends(const Task& task, TaskRows& rows) {
  SearchFromBothEnds& search = thread_search();
  std::int64_t* const moves = integers_or_spare(task, "min_moves");
  const ColumnPart shortest_paths = task.column("shortest_paths");
  std::erase_if(rows, [&](std::uint32_t row) {
    moves[row] = search.search(task.boards()[row]);
    if (!shortest_paths) return true;
    const auto games = moves[row] < 0 ? 0 : search.count_games();
    if (games) shortest_paths.integers()[row] = *games;
    return games.has_value();
  });
}

std::optional<std::vector<Move>> shortest_game_from_both_ends(const BoardView& board) {
  SearchFromBothEnds& search = thread_search();
  if (search.search(board) < 0) return std::nullopt;
  return search.first_game(board);
}

}  // namespace ladders
