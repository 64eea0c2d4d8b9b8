#include "formats/meaning/literal_jumps.hpp"

#include <utility>

#include "formats/meaning/number_grid.hpp"
#include "formats/meaning/typed_lines.hpp"

namespace ladders {
namespace {

using Kind = Literal::Kind;

JumpKind agreed_kind(JumpKind known, JumpKind named, const Literal& word) {
  if (known == JumpKind::any || named != opposite(known)) return either(named, known);
  throw TextError(word.place(), quoted_text(word.text()) +
                                    " is among jumps of the other kind; move it or rename it");
}

[[noreturn]] void reject_object(const char* place) {
  throw UnknownLayout(
      place,
      R"(this object does not name a jump's two squares (a length, or one for each square with other keys, is not read); list the jumps, as {"from":4,"to":14})");
}

// An object as a record. Its key, in a map of squares, may be its start.
class JumpObject : public JumpFields {
 public:
  explicit JumpObject(const Literal& map, bool is_numbered = false)
      : record_(is_numbered ? &map - 1 : &map, map.next()) {
    map.for_each_member([&](const Literal& key, const Literal& value) {
      Meaning meaning = meaning_of(key);
      holds_a_board = holds_a_board || (!value.is_scalar() && meaning.role != Role::none);
      // "snake": 7 is an end, but "snakes": 7 is a count.
      if (meaning.role == Role::jumps && (!value.is_scalar() || key.text().ends_with('s')))
        meaning = {};
      meaning.names_board = meaning.names_board && (value.size() == 0 || value.is(Kind::list));
      add({static_cast<std::size_t>(&value - record_.data()), meaning, key.text()});
      drop_spare_end();
    });
    if (is_numbered && !square) add({0, {Role::square}});
    pair_up();
  }

  const Literal& operator[](const Field& field) const { return record_[field.position]; }
  bool holds_a_board = false;

  // Becomes the map if that has the same keys and plain values, which saves looking the keys up.
  bool become(const Literal& map) {
    if (!map.is(Kind::map) || map.size() + 1 != record_.size() ||
        map.all().size() != record_.size() || has_dropped_ || holds_a_board)
      return false;
    for (std::size_t key = 1; key < record_.size(); key += 2) {
      if (map.all()[key].text() != record_[key].text()) return false;
    }
    record_ = map.all();
    return true;
  }

  void read(JumpKind known, Draft& draft) const {
    const auto is_spare = [&](const Field& end) {
      return is_end(end.meaning.role) && (*this)[end].is_number();
    };
    if (pairs.size() > 1 || (!pairs.empty() && std::ranges::any_of(ends, is_spare))) {
      throw TextError(
          record_.front().place(),
          "this object has more than a jump's two ends; give each jump an object of its own");
    }
    if (!pairs.empty()) return read_mixed(record_, known, draft);
    const auto has_digits = [](const Literal& inner) { return numbers_in(inner.text()) > 0; };
    for (const std::vector<Field>* unused : {&settings, &others}) {
      for (const Field& field : *unused) {
        if (std::ranges::any_of((*this)[field].all(), has_digits))
          reject_object((*this)[field].place());
      }
    }
    draft.doubts.push_back(
        {(*this)[ends.empty() ? square : ends.front()].square(), {}, record_.front().place()});
  }

 private:
  // Of two names for one end, a "source" that is an address goes, or a null, or a repetition.
  void drop_spare_end() {
    const auto side = [](const Field& end) {
      return end.meaning.role == Role::jumps ? 2 : is_first_end(end.meaning.role) ? 0 : 1;
    };
    if (ends.size() < 2 || ends.size() > 8) return;
    const auto last = ends.end() - 1;
    const auto rival = std::ranges::find(ends.begin(), last, side(*last), side);
    if (rival == last) return;
    has_dropped_ = true;
    const auto old = (*this)[*rival].number(), offered = (*this)[*last].number();
    if (old && (offered <= 0 || offered == old)) {
      ends.erase(last);
    } else if (old <= 0) {
      ends.erase(rival);
    }
  }

  Record record_;
  bool has_dropped_ = false;
};

// `key` is the square that a map files it under, which may be its only start.
void read_pair(const Literal& list, JumpKind kind, Draft& draft,
               std::optional<std::int64_t> key = {}) {
  std::int64_t ends[2] = {};
  std::size_t found = 0;
  const bool may_have_words = list.size() > 2 || key;
  for (const Literal& item : list) {
    if (may_have_words && item.is_scalar() && !item.is_number() &&
        !is_digit(item.text().empty() ? 0 : item.text().front())) {
      kind = agreed_kind(kind, kind_named(item.text()), item);
    } else if (found == 1 && !key && item.is_nothing()) {
      return draft.doubts.push_back({ends[0], std::nullopt, list.place()});
    } else if (const std::int64_t square = item.square(); found++ < 2) {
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
    return row.is(Kind::list) && row.size() > 2 &&
           std::ranges::all_of(row.all().subspan(1), &Literal::is_number);
  };
  const Literal& first = list.front();
  const Literal& second = *first.next();
  return is_row(first) && is_row(second) && second.front().square() != first.front().square() + 1;
}

void read_map(const Literal& map, JumpKind kind, const ReadContext& context, Draft& draft) {
  const JumpObject object(map);
  if (object.pairs.empty() ? object.square && object[object.square].is_scalar()
                           : object[object.pairs.front().first].is_scalar())
    return object.read(kind, draft);
  JumpLists lists;
  map.for_each_member([&](const Literal& key, const Literal& value) {
    if (key.is_number()) return read_numbered_member(key, value, kind, draft);
    const Meaning meaning = meaning_of(key);
    if (is_column(map, meaning, value)) {
      lists.add(meaning, value, key.text());
    } else if ((meaning.role == Role::jumps && !value.is_number()) ||
               (is_one_jump(value) && numbers_in(key.text()) < 2)) {
      read_literal_jumps(value, agreed_kind(kind, meaning.kind, key), context, draft);
    } else if (numbers_in(key.text()) == 2) {
      reject_places(key.place());
    } else {
      reject_object(key.place());
    }
  });
  JumpLists::reject_unpaired(lists.read(kind, draft));
}

}  // namespace

void read_numbered_member(const Literal& key, const Literal& value, JumpKind kind, Draft& draft) {
  if (value.is_scalar()) return EndPair().read(key, value, kind, draft);
  if (value.is(Kind::list)) return read_pair(value, kind, draft, key.square());
  JumpObject(value, true).read(kind, draft);
}

bool is_column(const Literal& object, Meaning meaning, const Literal& value) {
  if (!value.is(Kind::list) || (value.size() > 0 && !value.front().is_scalar())) return false;
  if (is_end(meaning.role)) return true;
  const bool may_be_per_jump = meaning.names_board || meaning.role == Role::kind ||
                               meaning.role == Role::squares || meaning.role == Role::rule;
  if (!may_be_per_jump) return false;
  const JumpObject table(object);
  const auto are_alike = [&](const Literal& item) { return item.text() == value.front().text(); };
  return !table.pairs.empty() && table[table.pairs.front().first].size() == value.size() &&
         (meaning.role != Role::rule || table.board ||
          std::ranges::all_of(value.all().subspan(1), are_alike));
}

bool is_pair(const Literal& value) {
  constexpr std::size_t most_items = 6;
  if (!value.is(Kind::list) || value.size() < 2 || value.size() > most_items) return false;
  std::size_t numbers = 0;
  for (const Literal& item : value) {
    if (!item.is_scalar() || (value.size() > 2 && item.is_nothing())) return false;
    numbers += item.is_number() ? 1 : 0;
  }
  return numbers == 2;
}

bool is_jump_object(const Literal& value) {
  if (!value.is(Kind::map)) return false;
  const JumpObject object(value);
  return (!object.pairs.empty() || object.square.meaning.role == Role::square) &&
         !object.holds_a_board;
}

bool lists_jump_objects(const Literal& value) {
  if (value.size() == 0) return false;
  const Literal& item = value.is(Kind::map) ? *value.front().next() : value.front();
  if (!item.is(Kind::map)) return false;
  const JumpObject object(item);
  return !object.pairs.empty() && object[object.pairs.front().first].is_number() &&
         object[object.pairs.front().second].is_number();
}

bool names_its_boards(const Literal& value) {
  return std::ranges::any_of(value.all(), [](const Literal& inner) {
    if (!inner.is(Kind::map)) return false;
    const JumpObject object(inner);
    return !object.pairs.empty() && object.board;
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
  if (value.front().is_number()) return member.is_number() || is_one_jump(member);
  const JumpObject object(value);
  return !object.pairs.empty() && object[object.pairs.back().first].is(Kind::list) &&
         object.pairs.back().first.meaning.kind == JumpKind::any;
}

void read_literal_jumps(const Literal& value, JumpKind kind, const ReadContext& context,
                        Draft& draft) {
  if (value.is_scalar()) return read_written_jumps(value.text(), kind, draft);
  if (value.is(Kind::map)) return read_map(value, kind, context, draft);
  if (is_pair(value)) return read_pair(value, kind, draft);
  if (value.size() > 0 && value.front().is_number()) {
    if (context.shape == Shape::any) JumpLists::reject_unpaired(&value);
    return NumberGrid(value).read_into(draft, context.shape, context);
  }
  if (kind != JumpKind::any && has_rows_of_ends(value)) {
    JumpLists ends;
    ends.add({Role::from, kind}, value.front());
    ends.add({Role::to, kind}, *value.front().next());
    ends.read(kind, draft);
    return;
  }
  std::optional<JumpObject> object;
  if (lists_jump_objects(value)) object.emplace(value.front());
  for (const Literal& item : value) {
    if (item.is(Kind::list)) {
      read_pair(item, kind, draft);
    } else if (object && object->become(item)) {
      object->read(kind, draft);
    } else {
      read_literal_jumps(item, kind, context, draft);
    }
  }
}

}  // namespace ladders
