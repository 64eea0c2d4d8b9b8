#include "formats/meaning/fields.hpp"

#include <fmt/core.h>

#include <utility>

namespace ladders {

JumpKind EndPair::kind(JumpKind otherwise) const {
  return either(first.meaning.kind, either(second.meaning.kind, otherwise));
}

void EndPair::read(const Literal& from, const Literal& to, JumpKind kind, const char* place,
                   Draft& draft) const {
  std::int64_t start = from.square();
  if (to.is_nothing()) return draft.doubts.push_back({start, std::nullopt, place});
  std::int64_t end = to.square();
  const Role role = first.meaning.role;
  if (role == Role::lower && kind == JumpKind::any) {
    throw TextError(place,
                    "a lower and an upper end do not say which way a jump goes; give its kind, as "
                    "ladder or snake");
  }
  // A snake's top and a ladder's head name places, not a direction: the kind gives that.
  const bool is_low = role == Role::bottom || role == Role::lower;
  if (start < end ? kind == JumpKind::snake && is_low
                  : kind == JumpKind::ladder && role == Role::head && end > 0)
    std::swap(start, end);
  draft.add_jump(start, end, kind, place);
}

bool JumpFields::add(Field field) {
  const Meaning meaning = field.meaning;
  // "snake" beside a square holds where it leads.
  if (is_end(meaning.role) || (meaning.role == Role::jumps && meaning.kind != JumpKind::any)) {
    ends.reserve(2);
    ends.push_back(field);
  } else if (meaning.role == Role::square || meaning.is_serial) {
    if (!square || meaning.role == Role::square) square = field;
  } else if (meaning.names_board) {
    if (!board || meaning.role == Role::board) board = field;
  } else if (meaning.role == Role::kind) {
    kind = field;
  } else {
    return false;
  }
  return true;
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

void EndLists::add(Meaning meaning, const Literal& list) {
  fields_.add({lists_.size(), meaning});
  lists_.push_back(&list);
}

const Literal* EndLists::read(JumpKind kind, Draft& draft) {
  fields_.pair_up();
  for (const EndPair& pair : fields_.pairs) {
    const Literal& starts = *lists_[pair.first.position];
    const Literal& ends = *lists_[pair.second.position];
    if (starts.size() != ends.size()) {
      throw TextError(ends.place(),
                      fmt::format("{} jumps start, and {} end; make the two lists equally long",
                                  starts.size(), ends.size()),
                      starts.place());
    }
    for (auto start = starts.begin(), end = ends.begin(); end != ends.end(); ++start, ++end)
      pair.read(*start, *end, pair.kind(kind), (*start).place(), draft);
  }
  return fields_.ends.empty() ? nullptr : lists_[fields_.ends.front().position];
}

void EndLists::reject_unpaired(const Literal* list) {
  if (list == nullptr) return;
  throw TextError(
      list->place(),
      "this list has no partner that holds the other ends of its jumps; name two lists such as "
      "snake_heads and snake_tails, or give each jump as a pair, such as snakes = [(17, 7)]");
}

}  // namespace ladders
