// From named fields to jumps. The names may be a table's columns, an object's keys or a program's
// variables: a header with a row is a record, and so are an object, and lists at one index.
#pragma once

#include <span>
#include <vector>

#include "formats/meaning/draft.hpp"
#include "formats/syntax/literal.hpp"

namespace ladders {

inline Meaning meaning_of(const Literal& key) {
  return key.text().find('\\') == npos ? meaning_of(key.text()) : meaning_of(key.unescaped());
}

using Record = std::span<const Literal>;

struct Field {
  std::size_t position = npos;  // Of its value in a record.
  Meaning meaning = {};
  std::string_view name = {};

  explicit operator bool() const { return position != npos; }
};

// A record may hold several: one for ladders and one for snakes, say.
struct EndPair {
  Field first = {0, {Role::from}};
  Field second = {1, {Role::to}};

  JumpKind kind() const { return either(first.meaning.kind, second.meaning.kind); }
  // "top" and "head" do not say which way a jump goes, as "from" does.
  bool names_places() const { return !is_start(first.meaning.role); }
  // A start with no end is an empty square, or a fault. Throws TextError.
  void read(const Literal& from, const Literal& to, JumpKind kind, Draft& draft) const;
};

struct JumpFields {
  std::vector<Field> ends;  // After pair_up(), those that found no partner.
  std::vector<EndPair> pairs;
  Field square;  // The one that the record is about, or its serial number.
  Field kind;
  Field board;
  std::vector<Field> settings;  // Sizes and rules.
  std::vector<Field> others;

  void add(Field field);
  void pair_up();

  // `otherwise` is the kind of the jumps that have no other. These throw TextError.
  void read(Record record, JumpKind otherwise, Draft& draft) const;
  // The same where records of several boards may be mixed, and a size may be the jump's own.
  void read_mixed(Record record, JumpKind otherwise, Draft& draft) const;

 private:
  JumpKind kind_in(Record record) const;
  void read_jumps(Record record, JumpKind otherwise, Draft& draft) const;
};

// Lists that stand side by side, each under a name such as "from" or "snake_tails".
class JumpLists {
 public:
  void add(Meaning meaning, const Literal& list, std::string_view name = {});
  bool is_empty() const { return lists_.empty(); }
  bool has_pairs() const { return !fields_.pairs.empty(); }  // After read().
  // Returns a list of ends that has no partner, or null. Throws TextError.
  const Literal* read(JumpKind kind, Draft& draft);
  static void reject_unpaired(const Literal* list);  // Unless it is null.

 private:
  JumpFields fields_;
  std::vector<const Literal*> lists_;
};

}  // namespace ladders
