// Jumps in a literal: pairs, objects, maps, or two lists side by side. These throw TextError.
#pragma once

#include <vector>

#include "formats/meaning/draft.hpp"
#include "formats/syntax/literal.hpp"

namespace ladders {

// One jump or many, all of `kind`.
void read_literal_jumps(const Literal& value, JumpKind kind, const ReadContext& context,
                        Draft& draft);
// The member of a map whose key is the square that its jump starts on.
void read_numbered_member(const Literal& key, const Literal& value, JumpKind kind, Draft& draft);

std::int64_t number_of(const Literal& value);
// [4,14], or with words among them: ["ladder",4,14].
bool is_pair(const Literal& value);
// {"from":4,"to":14}, or an object for one square.
bool is_jump_object(const Literal& value);
inline bool is_one_jump(const Literal& value) { return is_pair(value) || is_jump_object(value); }
// Whether it looks like a collection of jumps, whatever their numbers are.
bool looks_like_jumps(const Literal& value);

// Whether its items name both their ends, so that they are jumps under any key.
bool lists_jump_objects(const Literal& value);
// Whether jumps in it say that they are on different boards.
bool names_several_boards(const Literal& value);

// Lists of the jumps' ends, each under a name such as "from" or "snake_tails".
class EndLists {
 public:
  void add(Meaning meaning, const Literal& list) { lists_.push_back({meaning, &list}); }
  // Returns the first list that has no partner, or null.
  const Literal* read(JumpKind kind, Draft& draft) const;
  bool is_empty() const { return lists_.empty(); }
  [[noreturn]] static void reject_unpaired(const Literal& list);

 private:
  struct List {
    Meaning meaning;
    const Literal* squares;
  };
  std::vector<List> lists_;
};

}  // namespace ladders
