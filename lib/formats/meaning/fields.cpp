#include "formats/meaning/fields.hpp"

#include <fmt/core.h>

#include <utility>

namespace ladders {

void EndPair::read(const Literal& from, const Literal& to, JumpKind kind, Draft& draft) const {
  std::int64_t start = from.square();
  if (to.is_nothing()) return draft.doubts.push_back({start, std::nullopt, from.place()});
  std::int64_t end = to.square();
  const Role role = first.meaning.role;
  if (role == Role::lower && kind == JumpKind::any) {
    throw TextError(from.place(),
                    "a lower and an upper end do not say which way a jump goes; give its kind, as "
                    "ladder or snake");
  }
  const bool is_low = role == Role::bottom || role == Role::lower;
  if (start < end ? kind == JumpKind::snake && is_low
                  : kind == JumpKind::ladder && role == Role::head && end > 0)
    std::swap(start, end);
  draft.add_jump(start, end, kind, from.place());
}

void JumpFields::add(Field field) {
  const Meaning meaning = field.meaning;
  const Role role = meaning.role;
  // "snake" beside a square holds where it leads.
  if (is_end(role) || (role == Role::jumps && meaning.kind != JumpKind::any)) {
    ends.reserve(2);
    ends.push_back(field);
  } else if (role == Role::square || meaning.is_serial) {
    if (!square || role == Role::square) square = field;
  } else if (meaning.names_board) {
    if (!board || role == Role::board) board = field;
  } else if (role == Role::kind) {
    kind = field;
  } else {
    ((is_size(role) && role != Role::goal) || role == Role::rule ? settings : others)
        .push_back(field);
  }
}

void JumpFields::pair_up() {
  const auto is_first = [](const Field& end) { return is_first_end(end.meaning.role); };
  const auto pair = [&](const Field& one, const Field& other) {
    pairs.push_back(is_first(one) ? EndPair{one, other} : EndPair{other, one});
  };
  // An end goes with the one of its kind just before it.
  Field waiting[3];
  std::vector<Field> by_kind;
  for (const Field& end : std::exchange(ends, {})) {
    Field& last = waiting[static_cast<int>(end.meaning.kind)];
    if (end.meaning.role == Role::jumps) {
      by_kind.push_back(end);
    } else if (last && is_first(last) != is_first(end)) {
      pair(std::exchange(last, {}), end);
    } else if (const Field lone = std::exchange(last, end)) {
      ends.push_back(lone);
    }
  }
  std::ranges::copy_if(waiting, std::back_inserter(ends), &Field::operator bool);
  if (pairs.empty() && ends.size() == 2 && is_first(ends[0]) != is_first(ends[1]) &&
      ends[0].meaning.kind == JumpKind::any) {
    pair(ends[0], ends[1]);  // "snake_head,tail"
    ends.clear();
  } else if (pairs.empty() && square) {
    if (ends.empty()) ends.swap(by_kind);
    for (const Field& end : std::exchange(ends, {}))
      is_first(end) ? ends.push_back(end) : pair({square.position, {Role::from}}, end);
  }
  ends.insert(ends.end(), by_kind.begin(), by_kind.end());
}

// By the field for it; else by a name, "Snake 1"; else by "direction": "down" or "is_snake": true.
JumpKind JumpFields::kind_in(Record record) const {
  if (kind && !record[kind.position].is_nothing())
    return kind_named(record[kind.position].unescaped());
  for (const auto& [position, meaning, name] : others) {
    const std::string_view value = record[position].text();
    JumpKind named = meaning.role == Role::name ? meaning_of(value).kind : JumpKind::any;
    if (pairs.front().names_places()) {
      const JumpKind flag = name.starts_with("is") ? kind_named(name.substr(2)) : JumpKind::any;
      named = either(named, is_among(squashed(value), "true yes 1")   ? flag
                            : is_among(squashed(value), "false no 0") ? opposite(flag)
                                                                      : kind_named(value));
    }
    if (named != JumpKind::any) return named;
  }
  return JumpKind::any;
}

void JumpFields::read_jumps(Record record, JumpKind otherwise, Draft& draft) const {
  for (const EndPair& pair : pairs) {
    const Literal &from = record[pair.first.position], &to = record[pair.second.position];
    if (from.is_nothing() && to.is_nothing()) continue;
    if (to.is_nothing() && pair.first.position == square.position && pairs.size() > 1) {
      draft.doubts.push_back({from.square(), std::nullopt, from.place(), true});
      continue;
    }
    pair.read(from, to, either(pair.kind(), either(kind_in(record), otherwise)), draft);
  }
}

void JumpFields::read(Record record, JumpKind otherwise, Draft& draft) const {
  for (const auto& [position, meaning, name] : settings)
    draft.set(meaning.role, name, record[position].text());
  read_jumps(record, otherwise, draft);
}

void JumpFields::read_mixed(Record record, JumpKind otherwise, Draft& draft) const {
  const bool is_owned = board && !record[board.position].is_nothing();
  Draft& own = is_owned ? draft.board_named(record[board.position].unescaped()) : draft;
  for (const auto& [position, meaning, name] : settings) {
    const Role role = meaning.role;
    if (!record[position].is_scalar()) continue;
    if (role == Role::rule || (role == Role::squares && is_owned)) {
      own.set(role, name, record[position].text());
    } else if (role == Role::squares || (role == Role::size && is_owned)) {
      own.set(Role::goal, name, record[position].text());
    }
  }
  for (const Field& other : others) {
    if (!is_owned && other.meaning.may_name_board)
      draft.note(
          other.name.data(),
          quoted_text(other.name) + " was ignored; if it tells boards apart, rename it board_id");
  }
  read_jumps(record, otherwise, own);
}

void JumpLists::add(Meaning meaning, const Literal& list, std::string_view name) {
  fields_.add({lists_.size(), meaning, name});
  lists_.push_back(&list);
}

const Literal* JumpLists::read(JumpKind kind, Draft& draft) {
  fields_.pair_up();
  std::size_t rows = 0;
  for (const EndPair& pair : fields_.pairs) {
    const Literal &starts = *lists_[pair.first.position], &ends = *lists_[pair.second.position];
    rows = std::max(rows, starts.size());
    if (starts.size() == ends.size()) continue;
    throw TextError(ends.place(),
                    fmt::format("{} jumps start, and {} end; make the two lists equally long",
                                starts.size(), ends.size()),
                    starts.place());
  }
  std::vector<Literal::Iterator> items;
  items.reserve(lists_.size());
  for (const Literal* list : lists_) items.push_back(list->begin());
  for (std::vector<Literal> record; rows-- > 0; record.clear()) {
    for (std::size_t i = 0; i < lists_.size(); ++i) {
      const bool has_ended = items[i] == lists_[i]->end();
      record.push_back(has_ended ? Literal("") : *items[i]);
      if (!has_ended) ++items[i];
    }
    fields_.read_mixed(record, kind, draft);
  }
  return fields_.ends.empty() ? nullptr : lists_[fields_.ends.front().position];
}

void JumpLists::reject_unpaired(const Literal* list) {
  if (list == nullptr) return;
  throw TextError(
      list->place(),
      "this list has no partner that holds the other ends of its jumps; name two lists such as "
      "snake_heads and snake_tails, or give each jump as a pair, such as snakes = [(17, 7)]");
}

}  // namespace ladders
