// From named fields to jumps. The names may be a table's columns, an object's keys or a program's
// variables: a header with a row is an object, and so are two lists at one index.
#pragma once

#include <vector>

#include "formats/meaning/draft.hpp"
#include "formats/syntax/literal.hpp"

namespace ladders {

inline Meaning meaning_of(const Literal& key) {
  return key.text().find('\\') == npos ? meaning_of(key.text()) : meaning_of(key.unescaped());
}

struct Field {
  std::size_t position = npos;  // Among the names.
  Meaning meaning = {};

  explicit operator bool() const { return position != npos; }
};

// A record may hold several: one for ladders and one for snakes, say.
struct EndPair {
  Field first = {0, {Role::from}};
  Field second = {1, {Role::to}};

  JumpKind kind(JumpKind otherwise) const;
  // A start with no end is an empty square, or a fault. Throws TextError.
  void read(const Literal& from, const Literal& to, JumpKind kind, const char* place,
            Draft& draft) const;
};

struct JumpFields {
  std::vector<Field> ends;  // After pair_up(), those that found no partner.
  std::vector<EndPair> pairs;
  Field square;  // The one that the record is about, or its serial number.
  Field kind;
  Field board;

  // False if the name has no part in a jump.
  bool add(Field field);
  void pair_up();
};

// Lists of the jumps' ends, each under a name such as "from" or "snake_tails".
class EndLists {
 public:
  void add(Meaning meaning, const Literal& list);
  bool is_empty() const { return lists_.empty(); }
  // Returns a list that has no partner, or null. Throws TextError.
  const Literal* read(JumpKind kind, Draft& draft);
  static void reject_unpaired(const Literal* list);  // Unless it is null.

 private:
  JumpFields fields_;
  std::vector<const Literal*> lists_;
};

}  // namespace ladders
