#include "formats/code/candidates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "formats/meaning/literal_board.hpp"
#include "formats/meaning/literal_jumps.hpp"

namespace ladders::code {
namespace {

using Kind = Literal::Kind;
using Rank = Candidate::Rank;
using Use = Part::Use;

bool is_flat(const Literal& value) {
  return value.is(Kind::list) && value.size() > 0 && value.front().is_scalar();
}
bool holds_ends(const Part& part) { return is_end(part.meaning.role) && is_flat(part.value()); }

// Beside `snake_tails`, a bare list of `snakes` holds their heads.
Meaning as_an_end(const Part& part) {
  return {part.meaning.role == Role::jumps ? Role::from : part.meaning.role, part.meaning.kind};
}

bool are_partners(const Part& one, const Part& other) {
  JumpFields fields;
  for (const Part* part : {&one, &other}) {
    if (!is_flat(part->value()) || part->use != Use::value || !is_end(as_an_end(*part).role))
      return false;
    fields.add({0, as_an_end(*part)});
  }
  fields.pair_up();
  return !fields.pairs.empty() && one.meaning.kind == other.meaning.kind &&
         qualifier_of(one.name) == qualifier_of(other.name);
}

// In two blocks or functions, or on two objects: `easy.addSnake(17, 7)`, `hard.addSnake(54, 34)`.
bool are_apart(const Part& one, const Part& other, const Tokens& tokens, bool has_code) {
  const std::size_t first = one.around.statement.begin, second = other.around.statement.begin;
  const bool are_on_two_objects = one.name.empty() && tokens.is(first + 1, ". ->") &&
                                  tokens.is(second + 1, ". ->") &&
                                  tokens.text(first) != tokens.text(second);
  return are_on_two_objects ||
         (has_code && (one.block != other.block || one.around.function != other.around.function));
}

std::vector<Candidate> gather(const Findings& found, const Tokens& tokens) {
  std::vector<Candidate> candidates;
  // The latest under each name. Jumps with none, as `addSnake(17, 7)` is, go by their kind.
  std::map<std::pair<std::string_view, JumpKind>, std::size_t> latest;
  for (const Part& part : found.parts) {
    const auto key = std::pair{part.name, part.meaning.kind};
    Candidate* earlier = latest.contains(key) ? &candidates[latest[key]] : nullptr;
    if (earlier != nullptr && part.use == Use::addition) {
      const Part& last = *earlier->parts.back();
      const bool is_filled = last.value().size() > 0;
      if (is_filled && part.meaning.role == Role::jumps &&
          are_apart(last, part, tokens, found.has_code)) {
        throw TextError(tokens.place(part.span.begin),
                        "jumps are added in two places, and code is not run to see which are "
                        "reached; keep those of one board, in one place",
                        tokens.place(last.span.begin));
      }
      if (!is_filled) earlier->parts.clear();
      earlier->parts.push_back(&part);
      continue;
    }
    const auto recent = candidates.end() - std::min<std::ptrdiff_t>(std::ssize(candidates), 6);
    const auto partner = std::find_if(recent, candidates.end(), [&](const Candidate& other) {
      return other.parts.size() == 1 && are_partners(other.first(), part);
    });
    if (partner != candidates.end()) {
      partner->parts.push_back(&part);
      continue;
    }
    latest[key] = candidates.size();
    candidates.push_back({{&part}});
  }
  return candidates;
}

// `board_id = [1, 1, 2]`
void reject_list_of_owners(const Tokens& tokens) {
  for (std::size_t i = tokens.all().begin; i < tokens.all().end; ++i) {
    if (!tokens.is(i + 1, "= <-") || !tokens.is(i + 2, "[ { c")) continue;
    if (!meaning_of(tokens.text(i)).names_board || words_of(tokens.text(i)).size() < 2) continue;
    throw TextError(tokens.place(i),
                    "lists of ends are read as one board; give each board lists of its own");
  }
}

// Whether unnamed pairs could be a board's, and not directions or edges of a graph.
bool are_plausible(const std::vector<Jump>& jumps, const ReadContext& context) {
  std::set<Square> starts;
  std::size_t zeros = 0;
  for (const Jump& jump : jumps) {
    if (jump.from == 0 || jump.from == jump.to || !starts.insert(jump.from).second) return false;
    if (context.squares && std::max(jump.from, jump.to) > *context.squares) return false;
    zeros += jump.to == 0 ? 1 : 0;
  }
  return 2 * zeros < jumps.size();
}

// As the grid that a game draws does: each square once.
bool only_numbers_squares(const Literal& grid) {
  std::set<std::int64_t> seen;
  return std::ranges::all_of(grid.all(), [&](const Literal& cell) {
    const std::int64_t number = whole_number(cell.text()).value_or(0);
    return !cell.is_scalar() || (number > 0 && seen.insert(number).second);
  });
}

void rank_whole(Candidate& candidate, bool has_code) {
  const Part& part = candidate.first();
  const Literal& value = part.value();
  const bool is_named = is_grid(part.meaning.role) || part.meaning.role == Role::jumps;
  const Census census(value);
  candidate.is_whole = true;
  if (value.is(Kind::map)) {
    candidate.rank = Rank::named_jumps;
  } else if (only_numbers_squares(value)) {
    candidate.rank = Rank::numbers;
  } else if (!census.shows_a_grid() || names_decoration(part.name)) {
    candidate.rank = is_named && !has_code ? Rank::named_board : Rank::numbers;
  } else if (census.jumps > 0) {
    const bool is_short = has_code && part.store.size() < 10;
    candidate.rank = is_named || !has_code ? Rank::named_board
                     : is_short            ? Rank::numbers
                                           : Rank::shaped;
  } else {
    // An empty board, or one that the program will fill.
    const bool is_matrix = !is_flat(value) && part.store.back().text() == "-1";
    candidate.rank = (is_named ? is_matrix || !has_code : is_matrix && !has_code)
                         ? Rank::named_board
                         : Rank::numbers;
  }
}

// `{1: 0, 2: 0}`
bool is_tally(const Literal& value) {
  bool are_zeros = value.is(Kind::map) && value.size() > 2;
  if (are_zeros)
    value.for_each_member([&](const Literal&, const Literal& count) {
      are_zeros = are_zeros && count.text() == "0";
    });
  return are_zeros && whole_number(value.front().text()) <= 1;
}

void rank(Candidate& candidate, bool has_code, const ReadContext& context) {
  const Part& part = candidate.first();
  const Literal& value = part.value();
  const bool has_kind = part.meaning.kind != JumpKind::any;
  const bool is_named = part.meaning.role == Role::jumps ||
                        (holds_ends(part) && (has_kind || candidate.parts.size() == 2));
  const bool reads_grids = context.shape == Shape::matrix || context.shape == Shape::offsets;
  if (part.use != Use::addition && candidate.parts.size() == 1 && value.size() > 0) {
    const bool has_pairs =
        looks_like_jumps(value) &&
        !(value.is(Kind::list) && (Census(value).shows_a_grid() || (reads_grids && !is_named)));
    if (holds_a_board(value) || (!has_pairs && (Census(value).shows_a_grid() || !is_named ||
                                                (!has_kind && value.is(Kind::list))))) {
      rank_whole(candidate, has_code);
      return;
    }
  }
  Draft trial;
  bool is_sound = true;
  try {
    candidate.read(context, trial);
    trial.close();
    candidate.jumps = trial.jumps;
  } catch (const TextError&) {
    is_sound = false;
  }
  candidate.kind = has_kind || !is_sound ? part.meaning.kind : trial.direction();
  const bool is_plausible =
      is_sound && (!trial.boards.empty() || are_plausible(trial.jumps, context));
  if (value.size() == 0) {
    candidate.rank = is_named && !has_code ? Rank::named_jumps : Rank::none;
  } else if (is_named) {
    // `edges` may be of some other graph, and `snakes_met = {1: 0, 2: 0}` is a tally.
    const bool is_doubtful = is_tally(value) || (!has_kind && !is_plausible &&
                                                 has_word_among(part.name, "edges transitions"));
    candidate.rank = is_doubtful ? Rank::none : Rank::named_jumps;
  } else if (is_grid(part.meaning.role) && (is_plausible || !has_code)) {
    candidate.rank = Rank::named_board;
  } else {
    const bool is_enough = !has_code || !trial.boards.empty() || trial.jumps.size() >= 2;
    candidate.rank = is_plausible && is_enough && !names_decoration(part.name) ? Rank::shaped
                     : is_tally(value)                                         ? Rank::none
                                                                               : Rank::numbers;
  }
}

[[noreturn]] void reject_rivals(const Candidate& one, const Candidate& other) {
  for (const Candidate* rival : {&one, &other}) {
    if (rival->first().use == Use::operand) reject_code(rival->first().value().place());
  }
  if (one.label() == other.label() && !one.first().name.empty()) {
    throw TextError(
        other.first().value().place(),
        one.label() + " is given twice, and code is not run to see which counts; keep one",
        one.first().value().place());
  }
  throw TextError(
      other.first().value().place(),
      fmt::format("{} and {} could each be the board; keep one, or name the two halves of one "
                  "board ladders and snakes, or number several boards, as board1 and board2",
                  one.label(), other.label()),
      one.first().value().place());
}

std::string stem_of(std::string_view name) {
  const std::string letters = squashed(name);
  return letters.substr(0, letters.find_last_not_of("0123456789") + 1);
}

bool are_halves(const Candidate& one, const Candidate& other) {
  return one.kind != JumpKind::any && other.kind != JumpKind::any && one.kind != other.kind;
}

// Whether `whole` only repeats the jumps of the others.
bool is_their_union(const Candidate& whole, const Choice& pool) {
  std::set<Jump> others;
  for (const Candidate* candidate : pool) {
    if (candidate != &whole) others.insert(candidate->jumps.begin(), candidate->jumps.end());
  }
  return !whole.jumps.empty() && others == std::set<Jump>(whole.jumps.begin(), whole.jumps.end());
}

// `easy_snakes` goes with `easy_ladders`; a name that comes again starts another board.
std::vector<Choice> pair_halves(const Choice& pool) {
  std::vector<Choice> boards;
  std::map<std::string, std::size_t> waiting;
  for (const Candidate* half : pool) {
    const auto [entry, is_first] =
        waiting.try_emplace(qualifier_of(half->first().name), boards.size());
    if (is_first) boards.emplace_back();
    Choice& board = boards[entry->second];
    if (!is_first && !are_halves(*board.front(), *half)) reject_rivals(*board.front(), *half);
    board.push_back(half);
    if (!is_first) waiting.erase(entry);
  }
  if (waiting.empty()) return boards;
  const Candidate* lone = boards[waiting.begin()->second].front();
  const auto rival = std::ranges::find_if(
      pool, [&](const Candidate* other) { return other != lone && other->kind == lone->kind; });
  reject_rivals(
      rival != pool.end() ? **rival : *(pool.front() != lone ? pool.front() : pool.back()), *lone);
}

}  // namespace

std::string Candidate::label() const {
  if (!first().name.empty()) return quoted_text(first().name);
  if (is_whole && !first().around.owner.text.empty())
    return "an item of " + quoted_text(first().around.owner.text);
  return first().use == Use::addition ? "a run of single jumps" : "a value with no name";
}

void Candidate::read(const ReadContext& context, Draft& draft) const {
  const Part& head = first();
  if (is_whole && head.value().is(Kind::map)) {
    // An object's own size and rules win over the program's.
    const Draft above = std::exchange(draft, {});
    return read_literal_board(head.value(), context, draft, &above);
  }
  if (is_whole) {
    const Role role = context.shape == Shape::any ? head.meaning.role : Role::none;
    return read_named_board(role, head.value(), context, draft);
  }
  const JumpKind own = either(head.meaning.kind, context.kind);
  const bool has_ends =
      std::ranges::any_of(parts, [](const Part* part) { return holds_ends(*part); });
  JumpLists ends;
  for (const Part* part : parts) {
    if (has_ends) {
      ends.add({is_end(part->meaning.role) ? part->meaning.role : Role::from}, part->value());
    } else if (part->use == Use::value && is_pair(part->value()) && part->value().size() == 2 &&
               context.shape == Shape::any) {
      JumpLists::reject_unpaired(&part->value());
    } else {
      read_literal_jumps(part->value(), own, context, draft);
    }
  }
  JumpLists::reject_unpaired(ends.read(own, draft));
}

std::vector<Candidate> candidates_of(const Findings& found, const Tokens& tokens,
                                     const ReadContext& context) {
  std::vector<Candidate> candidates = gather(found, tokens);
  if (std::ranges::any_of(found.parts, holds_ends)) reject_list_of_owners(tokens);
  for (Candidate& candidate : candidates) rank(candidate, found.has_code, context);
  // Beside `snakes = {...}`, neither `snake_pos` nor a test's `Snake(30, 10)` is the board's.
  for (const JumpKind kind : {JumpKind::ladder, JumpKind::snake}) {
    const auto is_exact = [&](const Candidate& candidate) {
      return candidate.kind == kind && !candidate.jumps.empty() &&
             is_among(squashed(candidate.first().name), "ladders snakes chutes");
    };
    const auto exact = std::ranges::find_if(candidates, is_exact);
    if (exact == candidates.end()) continue;
    for (Candidate& other : candidates) {
      const Part& part = other.first();
      const bool is_elsewhere =
          part.name.empty() && part.use == Use::addition && part.block != exact->first().block;
      if (other.kind == kind && other.rank == Rank::named_jumps &&
          (is_elsewhere || has_word_among(part.name, "pos positions points locations")))
        other.rank = Rank::shaped;
    }
  }
  return candidates;
}

std::vector<Choice> choose_boards(const std::vector<Candidate>& candidates, const Findings& found,
                                  const ReadContext& context) {
  Rank best = Rank::numbers;
  for (const Candidate& candidate : candidates) best = std::max(best, candidate.rank);
  // Mere numbers are a board only if there is nothing else in the file, or the user says so.
  if (best == Rank::numbers && found.has_code && context.shape == Shape::any) return {};
  Choice pool;
  for (const Candidate& candidate : candidates) {
    if (candidate.rank == best) pool.push_back(&candidate);
  }
  const auto is_named_half = [](const Candidate* half) {
    return !half->is_whole && half->first().meaning.kind != JumpKind::any;
  };
  if (pool.size() == 3) {
    const Choice all = pool;
    std::erase_if(pool, [&](const Candidate* whole) {
      return whole->kind == JumpKind::any && is_their_union(*whole, all);
    });
    if (pool.empty()) pool = all;
  }
  if (pool.size() == 1 && !pool.front()->is_whole && pool.front()->kind != JumpKind::any &&
      best > Rank::shaped) {
    // The other half may be under a name that we do not know.
    for (const Candidate& other : candidates) {
      if (other.rank >= Rank::shaped && other.rank < best && !other.is_whole &&
          other.kind != pool.front()->kind)
        reject_rivals(*pool.front(), other);
    }
  }
  if (pool.size() <= 1) return pool.empty() ? std::vector<Choice>{} : std::vector<Choice>{pool};
  if (pool.size() == 2 && are_halves(*pool[0], *pool[1]) &&
      !names_a_numbered_board(pool[1]->first().name))
    return {pool};
  const bool has_one_kind =
      !found.has_code && std::ranges::all_of(pool, [&](const Candidate* half) {
        return half->kind == pool.front()->kind;
      });
  if (!has_one_kind && std::ranges::all_of(pool, is_named_half)) return pair_halves(pool);
  std::vector<Choice> boards;
  for (const Candidate* candidate : pool) {
    const Candidate& first = *pool.front();
    const bool is_numbered = (has_one_kind || !is_named_half(candidate)) &&
                             candidate->first().use == Use::value &&
                             stem_of(candidate->first().name) == stem_of(first.first().name) &&
                             (!found.has_code || !first.first().name.empty() || first.is_whole);
    const bool are_whole = candidate->is_whole && first.is_whole && best > Rank::shaped;
    if (candidate != &first && !is_numbered && !are_whole) {
      reject_rivals(first, are_halves(first, *candidate) ? *pool.back() : *candidate);
    }
    boards.push_back({candidate});
  }
  return boards;
}

void reject_code(const char* place) {
  throw UnknownLayout(place,
                      "code that builds or changes a board is not run; give the finished board, as "
                      "the program would print it, such as snakes = {17: 7}");
}

}  // namespace ladders::code
