// The players do not meet, so the chance that nobody has won is a product over the seats. It is
// summed round by round, and then in closed form once all of their tails shrink at one rate.
#include "analysis/lengths/race.hpp"

#include <fmt/core.h>

#include <map>

#include "analysis/progress.hpp"

namespace ladders {
namespace {

// One player's game alone, in turns.
struct Seat {
  Lengths lengths = {.ends_at = {0}, .tail = {}};
  std::vector<double> later = {0};  // By turn: the chance of finishing after it.
  double trapped = 1;
  bool can_be_trapped = true;
  Value expected_turns;

  Wide last_listed() const { return static_cast<double>(later.size() - 1); }
  double finishes_after(const Wide& turn) const {
    if (turn <= last_listed()) return later[static_cast<std::size_t>(turn.approximate())];
    const Tail& tail = lengths.tail;
    return tail.finishing - tail.gain_after(turn - last_listed());
  }
  double finishes_at(std::size_t turn) const {
    if (turn < later.size()) return lengths.ends_at[turn];
    return (finishes_after(static_cast<double>(turn - 1)) / lengths.tail.mean_moves).approximate();
  }
  double unfinished_after(const Wide& turn) const {
    return turn < 0 ? 1 : trapped + finishes_after(turn);
  }
};

using Seats = std::vector<const Seat*>;

std::optional<Seat> seat_on(const Board& board, Square start, std::optional<Lengths> lengths) {
  Rules rules = board.rules();
  if (start != rules.start || !rules.again.empty()) lengths.reset();
  rules.start = start;
  if (start != 0) rules.enter = {};
  BoardView view = board;
  view.rules = &rules;
  Game game(view);
  Seat seat;
  seat.expected_turns = game.expected_turns();
  if (!game.can_finish()) return seat;
  if (!lengths) lengths = rules.again.empty() ? find_lengths(game) : find_lengths_in_turns(game);
  if (!lengths) return std::nullopt;
  seat.lengths = std::move(*lengths);
  seat.trapped = game.trap_probability().approximate();
  seat.can_be_trapped = game.can_be_trapped();
  // From the last turn back, so that each is a sum, not a difference.
  seat.later.assign(seat.lengths.ends_at.size(), seat.lengths.tail.finishing);
  for (std::size_t turn = seat.later.size() - 1; turn > 0; --turn) {
    seat.later[turn - 1] = seat.later[turn] + seat.lengths.ends_at[turn];
  }
  return seat;
}

// The mean of the geometric tails that still matter after a round, if they have one in common.
std::optional<Wide> common_tail_mean(const Seats& seats, double round) {
  std::optional<Wide> mean;
  for (const Seat* seat : seats) {
    if (round < seat->last_listed()) return std::nullopt;
    if (seat->finishes_after(round) <= 1e-15 * seat->lengths.finish_chance) continue;
    const Wide& own = seat->lengths.tail.mean_moves;
    if (mean && abs(own - *mean) > 1e-10 * own) return std::nullopt;
    mean = own;
  }
  return mean.value_or(1);
}

// Lowest power first.
void multiply(std::vector<double>& polynomial, double constant, double slope) {
  polynomial.push_back(0);
  for (std::size_t power = polynomial.size(); power-- > 0;) {
    polynomial[power] =
        constant * polynomial[power] + (power > 0 ? slope * polynomial[power - 1] : 0);
  }
}

// 1 + ratio + ratio² + ..., to this many terms.
double geometric_sum(double ratio, std::size_t terms) {
  double sum = 0;
  while (terms-- > 0) sum = sum * ratio + 1;
  return sum;
}

// By seat. The turns mean nothing if every player can be trapped.
struct RaceSums {
  std::vector<double> wins;
  std::vector<Wide> turns;
};

void add_round(RaceSums& sums, const Seats& seats, std::size_t round) {
  const auto now = static_cast<double>(round);
  std::vector<double> waiting(seats.size() + 1, 1);  // That no seat from this one on has finished.
  for (std::size_t i = seats.size(); i-- > 0;) {
    waiting[i] = waiting[i + 1] * seats[i]->unfinished_after(now - 1);
  }
  double moved = 1;  // That none before it has.
  for (std::size_t i = 0; i < seats.size(); ++i) {
    sums.wins[i] += moved * seats[i]->finishes_at(round) * waiting[i + 1];
    if (round > 0) sums.turns[i] += moved * waiting[i];
    moved *= seats[i]->unfinished_after(now);
  }
}

// If a share x of the tails is left before a round, the chance that a seat's rivals are unfinished
// at its turn is a polynomial in x; and x shrinks by `ratio` each round.
void add_rounds_after(RaceSums& sums, const Seats& seats, double round, const Wide& mean) {
  const double ratio = 1 - (1 / mean).approximate();
  for (std::size_t i = 0; i < seats.size(); ++i) {
    std::vector<double> polynomial = {1};
    for (std::size_t rival = 0; rival < seats.size(); ++rival) {
      if (rival == i) continue;
      multiply(polynomial, seats[rival]->trapped,
               seats[rival]->finishes_after(round) * (rival < i ? ratio : 1));
    }
    const double own = seats[i]->finishes_after(round);
    for (std::size_t power = 0; power < seats.size(); ++power) {
      sums.wins[i] += own * polynomial[power] / geometric_sum(ratio, power + 1);
    }
    multiply(polynomial, seats[i]->trapped, own);
    for (std::size_t power = 1; power <= seats.size(); ++power) {
      sums.turns[i] += mean * polynomial[power] / geometric_sum(ratio, power);
    }
  }
}

// The fewest turns, by all the players, within which this share of races has been won.
Value total_quantile(const Seats& seats, Level level, double no_winner) {
  const double most_left = 1 - level.threshold();
  if (no_winner >= 1 - level.share()) return infinite();
  const auto is_enough = [&](const Wide& round, std::size_t moved) {
    double left = 1;
    for (std::size_t i = 0; i < seats.size(); ++i) {
      left *= seats[i]->unfinished_after(i < moved ? round + 1 : round);
    }
    return left <= most_left;
  };
  if (is_enough(0, 0)) return Value::real(0);
  Wide step = 1;
  while (!is_enough(step, 0)) step *= 2;
  Wide rounds = 0;  // The most that are too few.
  for (; step >= 1; step = step / 2) {
    if (!is_enough(rounds + step, 0)) rounds += step;
  }
  std::size_t moved = 1;
  while (moved < seats.size() && !is_enough(rounds, moved)) ++moved;
  return (rounds * static_cast<double>(seats.size()) + static_cast<double>(moved)).value();
}

Race race_of(const Seats& seats, const RaceSums& sums) {
  Race race;
  race.win_chances = sums.wins;
  race.no_winner_chance = 1;
  Value quickest = infinite();
  Wide total = 0;
  for (std::size_t i = 0; i < seats.size(); ++i) {
    race.no_winner_chance *= seats[i]->trapped;
    if (!(seats[i]->expected_turns >= quickest)) quickest = seats[i]->expected_turns;
    total += sums.turns[i];
  }
  const auto may_not_end = [](const Seat* seat) { return seat->can_be_trapped; };
  if (seats.size() == 1 || std::all_of(seats.begin(), seats.end(), may_not_end)) {
    race.expected_rounds = race.expected_total = quickest;
  } else if (quickest <= (1e6 * sums.turns[0]).value()) {
    // Lengths may leave out games so rare that they matter only if they are immensely long.
    race.expected_rounds = sums.turns[0].value();
    race.expected_total = total.value();
  }
  for (const int thousandths : percentile_thousandths) {
    race.total_percentiles.push_back(
        {thousandths / 10.0, total_quantile(seats, {thousandths, 1000}, race.no_winner_chance)});
    if (!race.total_percentiles.back().moves.is_measured()) break;
  }
  return race;
}

}  // namespace

std::vector<Square> starts_of(const Board& board, const AnalysisOptions& options) {
  if (!options.players && options.starts.empty()) return {};
  const std::uint64_t players = options.players.value_or(options.starts.size());
  if (players < 1 || players > most_players) {
    throw InputError(fmt::format("a game has 1 to {} players, not {}", most_players, players));
  }
  std::vector<Square> starts = options.starts;
  if (starts.empty()) starts.assign(players, board.rules().start);
  if (starts.size() != players) {
    throw InputError(fmt::format("--players is {}, but --starts seats {}", players, starts.size()));
  }
  for (const Square start : starts) {
    if (start <= board.squares()) continue;
    throw InputError(
        fmt::format("--starts: square {} is past the last, {}", start, board.squares()));
  }
  return starts;
}

std::optional<Race> find_race(const Board& board, const std::vector<Square>& starts,
                              const std::optional<Lengths>& known) {
  constexpr std::size_t most_rounds = 1 << 23;
  std::map<Square, Seat> by_start;
  Seats seats;
  for (const Square start : starts) {
    if (!by_start.contains(start)) {
      std::optional<Seat> seat = seat_on(board, start, known);
      if (!seat) return std::nullopt;
      by_start[start] = std::move(*seat);
    }
    seats.push_back(&by_start[start]);
  }
  RaceSums sums = {std::vector<double>(seats.size()), std::vector<Wide>(seats.size())};
  for (std::size_t round = 0; round < most_rounds; ++round) {
    if (round % 1024 == 1023) ThreadControls::report("following the race");
    add_round(sums, seats, round);
    if (const std::optional<Wide> mean = common_tail_mean(seats, static_cast<double>(round))) {
      add_rounds_after(sums, seats, static_cast<double>(round), *mean);
      return race_of(seats, sums);
    }
  }
  return std::nullopt;
}

}  // namespace ladders
