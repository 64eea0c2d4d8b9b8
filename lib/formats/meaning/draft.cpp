#include "formats/meaning/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board/validation.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

[[noreturn]] void reject_negative(std::int64_t from, std::int64_t to, const char* place) {
  throw TextError(place,
                  fmt::format("a jump from {} to {}, but squares count from 1; if these are "
                              "distances, or offsets, give the square that each jump ends on",
                              from, to));
}

// The last square, if the jumps and the doubts name every one up to it, and most are empty.
std::optional<std::int64_t> last_of_every_square(const Draft& draft, Square lowest) {
  std::vector<std::int64_t> starts;
  starts.reserve(draft.jumps.size() + draft.doubts.size());
  for (const Jump& jump : draft.jumps) starts.push_back(jump.from);
  for (const Draft::Doubt& doubt : draft.doubts) starts.push_back(doubt.from);
  std::sort(starts.begin(), starts.end());
  starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
  const std::int64_t last = starts.back();
  const bool is_whole = starts.front() <= 1 && last - starts.front() + 1 == std::ssize(starts);
  if (!is_whole || last < 4 || 2 * std::ssize(draft.doubts) < last) return std::nullopt;
  // On a board that states its size and has a square 0, they are snakes to it.
  const auto holds_them = [&](const SizeClaim& claim) {
    return (claim.role == Role::squares || claim.role == Role::size) && claim.value >= last;
  };
  const auto falls_to_0 = [](const Draft::Doubt& doubt) { return doubt.to == 0 && doubt.from > 0; };
  if (lowest == 0 && std::ranges::all_of(draft.doubts, falls_to_0) &&
      (draft.squares >= last || std::ranges::any_of(draft.claims, holds_them)))
    return std::nullopt;
  // 0 to 99 is a board of 100.
  if (starts.front() == 0 && last % 10 == 9 && last != 9 && last != 49) {
    throw TextError(draft.doubts.front().place,
                    fmt::format("the squares run from 0 to {}; if 0 is the first square, count "
                                "from 1, and otherwise remove it",
                                last));
  }
  return last;
}

// A column of decimals has a point in every row, and a thousand needs a board that large.
void check_points(const Draft& draft, Square squares) {
  for (const std::string_view cell : draft.dotted) {
    if (draft.dotted.size() >= draft.jumps.size() && 1000 * number_in(cell) > squares) continue;
    throw TextError(cell.data(), fmt::format("{0} may be {1} or {1}000; write it with no point",
                                             quoted_text(cell), number_in(cell)));
  }
}

// Empty squares in a table that lists every square, and faults or jumps anywhere else.
void settle_doubts(Draft& draft, Square lowest) {
  draft.listed_squares = last_of_every_square(draft, lowest);
  const auto zeros =
      std::ranges::count_if(draft.doubts, [](const Draft::Doubt& doubt) { return doubt.to == 0; });
  for (const auto& [from, to, place, may_be_empty] : draft.doubts) {
    if (draft.listed_squares && from == 0) {
      draft.note(place,
                 "square 0 was taken for the place before the board; if it is the first square, "
                 "count from 1");
    }
    // Among empty squares that are marked in another way, a 0 is a snake's end.
    const bool is_snake = to == 0 && from != 0 && 4 * zeros <= std::ssize(draft.doubts);
    if (may_be_empty || (draft.listed_squares && !is_snake)) continue;
    if (!to) {
      throw TextError(place, fmt::format("a number is missing: a jump needs two squares, and the "
                                         "one from {} has no end; fill it in",
                                         from));
    }
    if (*to < 0) reject_negative(from, *to, place);
    if (*to == from) draft.note(place, fmt::format("a jump from {} to itself was ignored", from));
    draft.jumps.push_back({static_cast<Square>(from), static_cast<Square>(*to)});
    draft.places.push_back(place);
  }
  draft.doubts.clear();
}

void append(auto& items, const auto& more) { items.insert(items.end(), more.begin(), more.end()); }

}  // namespace

void Draft::clear() {
  squares = listed_squares = std::nullopt;
  claims.clear();
  columns = 0;
  jumps.clear();
  places.clear();
  doubts.clear();
  contradiction.reset();
  rules.reset();
  rule_texts.clear();
  label.index.reset();
  label.name.clear();
  label.tag.clear();
  notes.clear();
  boards.clear();
  board_numbers.clear();
  dropped_keys.clear();
  dotted.clear();
}

void Draft::note(const char* place, std::string text) {
  if (notes.size() <= most_notes) notes.push_back({place, std::move(text)});
}

void Draft::add_jump(std::int64_t from, std::int64_t to, JumpKind kind, const char* place) {
  if (from < 0 || to < -1) reject_negative(from, to, place);
  if (to <= 0 || to == from) {
    if (to == 0 && from != 0 && kind == JumpKind::ladder)
      return doubts.push_back({from, std::nullopt, place});
    return doubts.push_back({from, to, place});
  }
  if (kind == (to > from ? JumpKind::snake : JumpKind::ladder) && !contradiction) {
    contradiction.emplace(
        place, fmt::format("a {} from {} to {}; give the square that it starts on, then the one "
                           "that it ends on (not a distance), or change its kind",
                           to > from ? "snake that goes up," : "ladder that goes down,", from, to));
  }
  jumps.push_back({static_cast<Square>(from), static_cast<Square>(to)});
  places.push_back(place);
}

void Draft::add_jump(std::string_view from, std::string_view to, JumpKind kind, const char* place) {
  const std::int64_t start = number_in(from);
  add_jump(start, number_in(to), kind, place);
  for (const std::string_view end : {from, to}) check_point(end);
}

void Draft::check_point(std::string_view square) {
  if (square.ends_with(".000") && whole_number(square) > 0) dotted.push_back(square);
}

Draft& Draft::board_named(const std::string& name) {
  const auto [entry, is_new] = board_numbers.try_emplace(name, boards.size());
  return is_new ? boards.emplace_back() : boards[entry->second];
}

void Draft::claim_size(Role role, std::string_view name, std::int64_t value, const char* place) {
  // Two that differ are all that a message needs, and a column repeats its size on every row.
  constexpr int most_of_a_role = 8;
  value = std::clamp<std::int64_t>(value, INT32_MIN, INT32_MAX);  // So that it can be squared.
  int of_role = 0;
  for (const SizeClaim& claim : claims) {
    if (claim.role == role && (claim.value == value || ++of_role == most_of_a_role)) return;
  }
  claims.push_back({role, value, place, std::string(name)});
}

void Draft::set_rule(std::string_view name, std::string_view text, const char* place) {
  constexpr std::size_t longest = 1 << 16;
  if (text.size() > longest) throw TextError(place, "this is too long to be a rule");
  std::string plain = lower_case(printable(unwrapped(text)));
  try {
    const std::optional<std::int64_t> number = whole_number(plain);
    if (number && !find_rule(name).is_list) plain = std::to_string(*number);
    const auto earlier = std::ranges::find(rule_texts, name, &RuleTexts::value_type::first);
    if (earlier == rule_texts.end()) {
      (rules ? *rules : rules.emplace()).set(name, plain);
      rule_texts.emplace_back(find_rule(name).name, std::move(plain));
    } else if (earlier->second != plain &&
               rules_from(RuleTexts{*earlier}) != rules_from(RuleTexts{{earlier->first, plain}})) {
      throw InputError(fmt::format("one board has two values of {}, {} and {}; keep one", name,
                                   excerpt(earlier->second), excerpt(plain)));
    }
  } catch (const InputError& error) {
    throw TextError(place, error.what());
  }
}

bool Draft::set(Role role, std::string_view name, std::string_view text) {
  if (stands_for_nothing(text)) {
    if ((role == Role::squares || role == Role::size) && !squares && !has_size())
      note(text.data(), quoted_text(name) + " has no number here, so it gives no size");
  } else if (is_rule(role)) {
    set_rule(squashed(name), text, text.data());
  } else if (role == Role::to || role == Role::goal) {
    // Beside a board, "end" and "target" may be its last square.
    if (whole_number(text) <= 0 || whole_number(text) > max_squares) return false;
    claim_size(Role::goal, name, number_in(text), text.data());
  } else if (!is_size(role)) {
    return false;
  } else if (const auto product = product_in(text)) {
    claim_size(role == Role::size ? Role::squares : role, name, *product, text.data());
  } else {
    claim_size(role, name, number_in(text), text.data());
  }
  return true;
}

void Draft::close(Square lowest) {
  for (Draft& board : boards) board.close(lowest);
  if (boards.size() == 1) absorb(std::exchange(boards, {}).front());
  const auto is_step = [](const Jump& jump) { return jump.to == jump.from + 1; };
  if (!squares && claims.empty() && jumps.size() >= 16 &&
      2 * std::ranges::count_if(jumps, is_step) > std::ssize(jumps)) {
    throw TextError(places.empty() ? nullptr : places.front(),
                    "most of these lead to the next square, as a plain move does; list only the "
                    "jumps, or if they are ladders, give the size in the file");
  }
  if (!doubts.empty()) settle_doubts(*this, lowest);
  if (contradiction) throw TextError(*contradiction);
}

void Draft::absorb(const Draft& other) {
  const char* place = other.places.empty() ? nullptr : other.places.front();
  if (other.squares) claim_size(Role::squares, "squares", *other.squares, place);
  listed_squares = std::max(listed_squares, other.listed_squares);
  if (columns == 0) columns = other.columns;
  for (const auto& [name, text] : other.rule_texts) set_rule(name, text, place);
  if (label.name.empty()) label.name = other.label.name;
  if (label.tag.empty()) label.tag = other.label.tag;
  append(claims, other.claims);
  append(jumps, other.jumps);
  append(places, other.places);
  places.resize(jumps.size());
  append(notes, other.notes);
  append(dropped_keys, other.dropped_keys);
  append(dotted, other.dotted);
  append(boards, other.boards);
}

void Draft::inherit(const Draft& above) {
  // A rule of its own wins, and so does a die of its own over weights.
  const RuleTexts own = rule_texts;
  for (const auto& rule : above.rule_texts) {
    const auto replaces = [&](const auto& other) {
      return other.first == rule.first ||
             (is_among(other.first, "die weights") && is_among(rule.first, "die weights"));
    };
    if (std::ranges::none_of(own, replaces)) set_rule(rule.first, rule.second, nullptr);
  }
  if (!has_size()) append(claims, above.claims);
  append(notes, above.notes);
  append(dropped_keys, above.dropped_keys);
}

bool Draft::has_size() const {
  return std::ranges::any_of(claims, [](const SizeClaim& claim) {
    return claim.role == Role::squares || claim.role == Role::size || claim.role == Role::rows;
  });
}

Square Draft::highest_square() const {
  Square highest = 0;
  for (const Jump& jump : jumps) highest = std::max({highest, jump.from, jump.to});
  return highest;
}

JumpKind Draft::direction() const {
  const auto ladders =
      std::ranges::count_if(jumps, [](const Jump& jump) { return jump.is_ladder(); });
  if (jumps.empty() || (ladders > 0 && ladders < std::ssize(jumps))) return JumpKind::any;
  return ladders > 0 ? JumpKind::ladder : JumpKind::snake;
}

Rules Draft::rules_under(const ReadContext& context) const {
  return context.rules.applied_to(rules ? rules->applied_to({}) : Rules{});
}

void Draft::add_to(BoardBatch& batch, const ReadContext& context) {
  close(doubts.empty() && boards.empty() ? 1 : lowest_square(rules_under(context)));
  if (!boards.empty()) {
    throw TextError(
        nullptr, "these jumps name several boards; give them as one list, in a file of their own");
  }
  const Square count = settle_size(*this, context.squares);
  check_points(*this, count);
  try {
    batch.add(count, jumps, rules_under(context), columns);
  } catch (const JumpError& error) {
    if (places.empty()) throw TextError(nullptr, error.what());
    throw TextError(places[error.positions.back()], error.what(), places[error.positions.front()]);
  } catch (const InputError& error) {
    throw TextError(nullptr, error.what());
  }
  if (label.index || !label.name.empty() || !label.tag.empty()) batch.label_last(label);
}

}  // namespace ladders
