// The standard set for a judge's problem. Boards are drawn at random within its constraints, and
// each tag keeps those on which one usual mistake gives another answer.
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "compare/boards/extremes.hpp"
#include "compare/boards/standard_set.hpp"
#include "generators/random_stream.hpp"

namespace ladders::comparing {
namespace {

constexpr std::uint32_t purpose = 1000;  // Apart from every generator's.
constexpr std::uint64_t most_draws = 100'000;

enum class Use : std::uint8_t { taken, optional, avoided };

// A way to play that may be mistaken.
struct Play {
  Square start = 1;
  Square short_of_goal = 0;
  Roll lowest_roll = 1;
  Roll highest_roll = 6;
  Use ladders = Use::taken;
  Use snakes = Use::taken;
  bool is_greedy = false;  // Only the roll that goes furthest.
  bool needs_goal_rolled = false;
};

int fewest_moves(const Board& board, const Play& play) {
  const Square goal = board.squares();
  std::vector<Square> end_of(goal + 1);
  for (const Jump& jump : board.jumps()) end_of[jump.from] = jump.to;
  std::vector<int> moves(goal + 1, -1);
  std::vector<Square> queue = {play.start};
  moves[play.start] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Square from = queue[next];
    if (from + play.short_of_goal >= goal) return moves[from];
    std::vector<Square> ends;
    for (Square at = from + play.lowest_roll; at <= std::min(from + play.highest_roll, goal);
         ++at) {
      const Use use = end_of[at] > at ? play.ladders : play.snakes;
      if (end_of[at] == 0 || use == Use::optional) ends.push_back(at);
      if (play.needs_goal_rolled && end_of[at] == goal) continue;
      if (end_of[at] != 0 && use != Use::avoided) ends.push_back(end_of[at]);
    }
    if (play.is_greedy && !ends.empty()) ends = {*std::max_element(ends.begin(), ends.end())};
    for (const Square end : ends) {
      if (moves[end] >= 0) continue;
      moves[end] = moves[from] + 1;
      queue.push_back(end);
    }
  }
  return -1;
}

struct Theme {
  std::string_view tag;
  std::function<bool(const Board&)> keeps;
  std::size_t boards = 4;
  Square most_runs = 3;
  Square reach = 100;
  bool has_detour = false;
};

// A ladder that passes the foot of a better one, and a snake that leads back to it.
std::vector<Jump> detour(RandomStream& random, Square highest) {
  const Square top = random.between(20, highest - 7);
  return {{random.between(2, 7), top},
          {top + random.between(1, 3), top - random.between(2, 4)},
          {top - 1, highest}};
}

// Runs of jumps that start side by side, and then jumps anywhere. No two ends share a square.
Board draw(const Problem& problem, RandomStream& random, const Theme& theme) {
  const Square reach = theme.reach;
  const Square last = problem.squares;
  const Square margin = problem.may_end_on_first_or_last ? 0 : 1;
  const std::size_t wanted = random.between(1, problem.most_jumps);
  std::vector<bool> is_used(last + 1);
  std::vector<Jump> jumps;
  if (theme.has_detour) jumps = detour(random, last - margin);
  for (const Jump& jump : jumps) is_used[jump.from] = is_used[jump.to] = true;
  const auto add = [&](Square from, bool is_ladder) {
    const Square low = is_ladder ? from + 1 : std::max(from, reach + 1 + margin) - reach;
    const Square high = is_ladder ? std::min(from + reach, last - margin) : from - 1;
    const auto is_alike = [&](const Jump& jump) { return jump.is_ladder() == is_ladder; };
    const std::size_t alike = std::count_if(jumps.begin(), jumps.end(), is_alike);
    if (from >= last || is_used[from] || low > high || jumps.size() >= wanted) return;
    if (problem.most_of_a_kind != 0 && alike == problem.most_of_a_kind) return;
    for (int tries = 0; tries < 8; ++tries) {
      const Square to = random.between(low, high);
      if (is_used[to]) continue;
      is_used[from] = is_used[to] = true;
      jumps.push_back({from, to});
      return;
    }
  };
  for (Square runs = random.below(theme.most_runs + 1); runs > 0; --runs) {
    const Square first = random.between(2, last - 1);
    const Square end = first + random.between(3, 6);
    const bool is_ladder = random.below(3) == 0;
    for (Square from = first; from < end; ++from) add(from, is_ladder);
  }
  for (std::size_t tries = 0; tries < 4 * wanted; ++tries) {
    const Square from = random.between(2, last - 1);
    add(from, random.below(2) == 0);
  }
  return {last, std::move(jumps)};
}

std::vector<Theme> themes_for(const Problem& problem) {
  const auto exposes = [](Play mistake) {
    return [mistake](const Board& board) {
      const int right = fewest_moves(board, {});
      return right >= 0 && fewest_moves(board, mistake) != right;
    };
  };
  const auto is_solvable = [](const Board& board) { return fewest_moves(board, {}) >= 0; };
  const auto has_jumps = [is_solvable](std::size_t least, std::size_t most) {
    return [=](const Board& board) {
      return board.jumps().size() >= least && board.jumps().size() <= most && is_solvable(board);
    };
  };
  const auto snakes_to_start = [is_solvable](const Board& board) {
    const auto ends_there = [](const Jump& jump) { return jump.to == 1; };
    return std::any_of(board.jumps().begin(), board.jumps().end(), ends_there) &&
           is_solvable(board);
  };
  std::vector<Theme> themes = {
      {"fewest-jumps", has_jumps(1, 2)},
      {"start-on-square-one", exposes({.start = 0})},
      {"last-square-needed", exposes({.short_of_goal = 1})},
      {"roll-of-six", exposes({.highest_roll = 5})},
      {"no-roll-of-seven", exposes({.highest_roll = 7})},
      {"roll-of-one-needed", exposes({.lowest_roll = 2})},
      {"short-roll-beats-long", exposes({.is_greedy = true})},
      {"ladder-must-be-climbed", exposes({.ladders = Use::optional})},
      {"snake-must-be-taken", exposes({.snakes = Use::optional})},
      {"snake-is-the-short-way", exposes({.snakes = Use::avoided}), 4, 3, 100, true},
      {"most-jumps", has_jumps(problem.most_jumps, problem.most_jumps)}};
  if (problem.may_end_on_first_or_last) {
    themes.push_back({"ladder-onto-goal", exposes({.needs_goal_rolled = true})});
    themes.push_back({"snakes-to-start", snakes_to_start});
  }
  if (problem.defines_unsolvable) themes.push_back({"unsolvable", std::not_fn(is_solvable)});
  themes.push_back({"random-short-jumps", is_solvable, 20, 1, 12});
  themes.push_back({"random-walls", is_solvable, 20});
  themes.push_back({"random-ordinary", is_solvable, 20, 0});
  return themes;
}

void add_themes(const Problem& problem, std::uint64_t seed, Corpus& corpus) {
  constexpr Square least_for_mistakes = 30;  // A smaller board has no room to show them all.
  // A program starts once for each input, so an input of many cases affords more boards.
  const std::size_t scale = problem.most_cases > 1 ? 4 : 1;
  std::uint64_t stream = seed << 8;
  for (const Theme& theme : themes_for(problem)) {
    ++stream;
    if (problem.squares < least_for_mistakes && !theme.tag.starts_with("random-")) continue;
    const std::size_t end = corpus.batch.size() + scale * theme.boards;
    for (std::uint64_t index = 0; index < most_draws && corpus.batch.size() < end; ++index) {
      RandomStream random(stream, purpose, index);
      const Board board = draw(problem, random, theme);
      if (!theme.keeps(board) || !problem.defines(board)) continue;
      corpus.batch.add(board);
      corpus.batch.label_last({.tag = std::string(theme.tag)});
    }
  }
  add_extremes(problem, 4 * scale, {stream + 1, purpose, 0}, corpus);
}

}  // namespace

Corpus problem_corpus(const std::vector<const Problem*>& forms, std::uint64_t seed) {
  Corpus corpus = {
      .name = name_with_seed(fmt::format("the standard set for {}", forms[0]->name), seed)};
  corpus.start_part({});
  for (const Problem* form : forms) {
    if (form->squares != 0) {
      add_themes(*form, seed, corpus);
      continue;
    }
    for (const Square side : {3, 4, 5, 6, 10, 13, 20}) {
      Problem sized = *form;
      sized.squares = side * side;
      sized.most_jumps = std::min(sized.squares / 3, 3 * side);
      add_themes(sized, seed, corpus);
    }
  }
  return corpus;
}

}  // namespace ladders::comparing
