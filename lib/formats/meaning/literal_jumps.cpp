#include "formats/meaning/literal_jumps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/meaning/literal_board.hpp"
#include "formats/meaning/written_jumps.hpp"

namespace ladders {
namespace {

using Kind = Literal::Kind;

bool is_number(const Literal& value) { return value.number().has_value(); }
bool is_nothing(const Literal& value) {
  return value.is_scalar() && stands_for_nothing(value.text());
}

bool holds_digits(const Literal& value) {
  return std::any_of(&value, value.next(), [](const Literal& inner) {
    return inner.is_scalar() && numbers_in(inner.text()) > 0;
  });
}

JumpKind agreed_kind(JumpKind known, JumpKind named, const Literal& word) {
  if (named == JumpKind::any) return known;
  if (known != JumpKind::any && known != named) {
    throw TextError(word.place(), quoted_text(word.text()) +
                                      " is among jumps of the other kind; move it or rename it");
  }
  return named;
}

// The members of an object that may be one jump.
struct JumpObject {
  struct End {
    Meaning meaning = {};
    const Literal* value = nullptr;
  };

  explicit JumpObject(const Literal& map) {
    map.for_each_member([&](const Literal& key, const Literal& value) {
      if (key.number()) {
        unexplained = holds_digits(value) ? &value : unexplained;
        return;
      }
      const Meaning meaning = meaning_of(key.unescaped());
      const Role role = meaning.role;
      holds_a_board = holds_a_board || (!value.is_scalar() && role != Role::none);
      if (is_first_end(role)) {
        offer(first, {meaning, &value});
      } else if (is_second_end(role)) {
        offer(second, {meaning, &value});
      } else if (role == Role::square || names_a_serial(key.text())) {
        if (square == nullptr || role == Role::square) square = &value;
        names_square = names_square || role == Role::square;
      } else if (value.is_scalar() && names_its_board(key.text())) {
        board = &value;
      } else if (role == Role::kind) {
        kind = &value;
      } else if (role == Role::jumps && meaning.kind != JumpKind::any && value.is_scalar() &&
                 !key.text().ends_with('s')) {
        offer(by_kind, {{Role::to, meaning.kind}, &value});  // "snake": 7
      } else if (holds_digits(value)) {
        unexplained = &value;
      }
    });
    if (first.value != nullptr || square == nullptr) return;
    first = {{Role::from}, square};
    if (second.value == nullptr) second = by_kind;
  }

  // A number is the end, rather than a "source" that is an address, or a null.
  void offer(End& end, const End& offered) {
    if (end.value == nullptr || !is_number(*end.value)) {
      end = offered;
    } else if (is_number(*offered.value) && number_of(*offered.value) != number_of(*end.value) &&
               number_of(*offered.value) > 0) {
      rival = number_of(*end.value) > 0 ? offered.value : rival;
      end = offered;
    }
  }

  bool has_both_ends() const { return first.value != nullptr && second.value != nullptr; }

  End first, second, by_kind;
  const Literal* square = nullptr;
  const Literal* kind = nullptr;
  const Literal* board = nullptr;
  const Literal* rival = nullptr;
  const Literal* unexplained = nullptr;
  bool names_square = false;
  bool holds_a_board = false;
};

[[noreturn]] void reject_object(const char* place) {
  throw TextError(
      place,
      R"(this object does not name a jump's two squares (a length, or one for each square with other keys, is not read); list the jumps, as {"from":4,"to":14})");
}

void read_jump_object(const Literal& map, const JumpObject& object, JumpKind kind, Draft& draft) {
  if (object.rival != nullptr) {
    throw TextError(
        object.rival->place(),
        "this object has more than a jump's two ends; give each jump an object of its own");
  }
  if (object.board != nullptr && !is_nothing(*object.board)) {
    draft.owners.push_back({object.board->unescaped(), draft.jumps.size()});
  } else if (!draft.owners.empty()) {
    throw TextError(map.place(), "this jump names no board, as those before it do; name it");
  }
  const std::int64_t from = number_of(*object.first.value);
  if (object.second.value == nullptr || is_nothing(*object.second.value)) {
    if (object.second.value == nullptr && object.unexplained != nullptr)
      reject_object(object.unexplained->place());
    return draft.doubts.push_back({from, std::nullopt, map.place()});
  }
  if (object.kind != nullptr)
    kind = agreed_kind(kind, kind_named(object.kind->unescaped()), *object.kind);
  for (const JumpObject::End& end : {object.first, object.second})
    kind = agreed_kind(kind, end.meaning.kind, *end.value);
  draft.add_jump({object.first.meaning.role, from},
                 {object.second.meaning.role, number_of(*object.second.value)}, kind, map.place());
}

// `key` is the square that a map files it under, which may be its only start.
void read_pair(const Literal& list, JumpKind kind, Draft& draft,
               std::optional<std::int64_t> key = {}) {
  std::int64_t ends[2] = {};
  std::size_t found = 0;
  const bool may_have_words = list.size() > 2 || key;
  for (const Literal& item : list) {
    if (may_have_words && item.is_scalar() && !is_number(item) &&
        !is_digit(item.text().empty() ? 0 : item.text().front())) {
      kind = agreed_kind(kind, kind_named(item.text()), item);
    } else if (found == 1 && !key && is_nothing(item)) {
      return draft.doubts.push_back({ends[0], std::nullopt, list.place()});
    } else if (const std::int64_t square = number_of(item); found++ < 2) {
      ends[found - 1] = square;
    }
  }
  if (found == 1 && key) return draft.add_jump(*key, ends[0], kind, list.place());
  if (found != 2) throw TextError(list.place(), "a jump is a pair of squares, such as [4,14]");
  draft.add_jump(ends[0], ends[1], kind, list.place());
}

// Two long rows, unless they are two jumps with a serial number each.
bool has_rows_of_ends(const Literal& list) {
  if (list.size() != 2) return false;
  const auto is_row = [](const Literal& row) {
    return row.is(Kind::list) && row.size() > 2 && std::all_of(&row + 1, row.next(), is_number);
  };
  const Literal& first = list.front();
  const Literal& second = *first.next();
  return is_row(first) && is_row(second) &&
         number_of(second.front()) != number_of(first.front()) + 1;
}

void read_map(const Literal& map, JumpKind kind, const ReadContext& context, Draft& draft) {
  const JumpObject object(map);
  if (object.first.value != nullptr && object.first.value->is_scalar() &&
      (object.has_both_ends() || object.square != nullptr)) {
    return read_jump_object(map, object, kind, draft);
  }
  EndLists ends;
  map.for_each_member([&](const Literal& key, const Literal& value) {
    if (is_number(key)) return read_numbered_member(key, value, kind, draft);
    const Meaning meaning = meaning_of(key.unescaped());
    if (is_end(meaning.role) && value.is(Kind::list)) {
      ends.add(meaning, value);
    } else if ((meaning.role == Role::jumps && !is_number(value)) ||
               (is_one_jump(value) && numbers_in(key.text()) < 2)) {
      read_literal_jumps(value, agreed_kind(kind, meaning.kind, key), context, draft);
    } else {
      reject_object(key.place());
    }
  });
  if (const Literal* unpaired = ends.read(kind, draft)) EndLists::reject_unpaired(*unpaired);
}

}  // namespace

std::int64_t number_of(const Literal& value) {
  const std::optional<std::int64_t> number = value.number();
  return number && *number <= max_squares && *number >= -1 ? *number : number_in(value.text());
}

void read_numbered_member(const Literal& key, const Literal& value, JumpKind kind, Draft& draft) {
  const std::int64_t from = number_of(key);
  if (is_nothing(value)) return draft.doubts.push_back({from, std::nullopt, key.place()});
  if (value.is_scalar()) return draft.add_jump(from, number_of(value), kind, key.place());
  if (value.is(Kind::list)) return read_pair(value, kind, draft, from);
  JumpObject object(value);
  if (object.first.value == nullptr) object.first = {{Role::from}, &key};
  read_jump_object(value, object, kind, draft);
}

bool is_pair(const Literal& value) {
  constexpr std::size_t most_items = 6;
  if (!value.is(Kind::list) || value.size() < 2 || value.size() > most_items) return false;
  std::size_t numbers = 0;
  for (const Literal& item : value) {
    if (!item.is_scalar() || (value.size() > 2 && is_nothing(item))) return false;
    numbers += is_number(item) ? 1 : 0;
  }
  return numbers == 2;
}

bool is_jump_object(const Literal& value) {
  if (!value.is(Kind::map)) return false;
  const JumpObject object(value);
  return (object.has_both_ends() || object.names_square) && !object.holds_a_board;
}

bool lists_jump_objects(const Literal& value) {
  if (value.size() == 0) return false;
  const Literal& item = value.is(Kind::map) ? *value.front().next() : value.front();
  if (!item.is(Kind::map)) return false;
  const JumpObject object(item);
  return object.has_both_ends() && is_number(*object.first.value) &&
         is_number(*object.second.value);
}

bool names_several_boards(const Literal& value) {
  const Literal* last = nullptr;
  return std::any_of(&value, value.next(), [&](const Literal& inner) {
    if (!inner.is(Kind::map)) return false;
    const JumpObject object(inner);
    if (!object.has_both_ends() || object.board == nullptr) return false;
    const Literal* const before = std::exchange(last, object.board);
    return before != nullptr && before->text() != last->text();
  });
}

bool looks_like_jumps(const Literal& value) {
  if (value.size() == 0) return false;
  if (value.is(Kind::list)) {
    const Literal& first = value.front();
    return is_one_jump(first) ||
           (first.is(Kind::map) && first.size() == 2 && looks_like_jumps(first));
  }
  const Literal& member = *value.front().next();
  if (is_number(value.front())) return is_number(member) || is_one_jump(member);
  const JumpObject object(value);
  return object.has_both_ends() && object.first.value->is(Kind::list) &&
         object.first.meaning.kind == JumpKind::any;
}

void read_literal_jumps(const Literal& value, JumpKind kind, const ReadContext& context,
                        Draft& draft) {
  if (value.is_scalar()) return read_written_jumps(value.text(), kind, draft);
  if (value.is(Kind::map)) return read_map(value, kind, context, draft);
  if (is_pair(value)) return read_pair(value, kind, draft);
  if (value.size() > 0 && is_number(value.front())) {
    if (context.shape == Shape::any) EndLists::reject_unpaired(value);
    return read_literal_numbers(value, context.shape, context, draft);
  }
  if (kind != JumpKind::any && has_rows_of_ends(value)) {
    EndLists ends;
    ends.add({Role::from, kind}, value.front());
    ends.add({Role::to, kind}, *value.front().next());
    ends.read(kind, draft);
    return;
  }
  for (const Literal& item : value) {
    if (item.is(Kind::list)) {
      read_pair(item, kind, draft);
    } else {
      read_literal_jumps(item, kind, context, draft);
    }
  }
}

const Literal* EndLists::read(JumpKind kind, Draft& draft) const {
  std::vector<bool> is_paired(lists_.size());
  for (std::size_t i = 0; i < lists_.size(); ++i) {
    const auto& [first, starts] = lists_[i];
    for (std::size_t j = 0; j < lists_.size() && is_first_end(first.role) && !is_paired[i]; ++j) {
      const auto& [second, ends] = lists_[j];
      if (is_paired[j] || !is_second_end(second.role) || second.kind != first.kind) continue;
      is_paired[i] = is_paired[j] = true;
      if (starts->size() != ends->size()) {
        throw TextError(ends->place(),
                        fmt::format("{} jumps start, and {} end; make the two lists equally long",
                                    starts->size(), ends->size()),
                        starts->place());
      }
      const Literal* end = ends + 1;
      for (const Literal& start : *starts) {
        const std::int64_t from = number_of(start);
        draft.add_jump({first.role, from}, {second.role, number_of(*end)},
                       first.kind == JumpKind::any ? kind : first.kind, start.place());
        end = end->next();
      }
    }
  }
  const auto unpaired = std::find(is_paired.begin(), is_paired.end(), false);
  return unpaired == is_paired.end() ? nullptr : lists_[unpaired - is_paired.begin()].squares;
}

void EndLists::reject_unpaired(const Literal& list) {
  throw TextError(
      list.place(),
      "this list has no partner that holds the other ends of its jumps; name two lists such as "
      "snake_heads and snake_tails, or give each jump as a pair, such as snakes = [(17, 7)]");
}

}  // namespace ladders
