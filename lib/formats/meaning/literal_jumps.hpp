// Jumps in a literal: pairs, objects, maps, or two lists side by side. These throw TextError.
#pragma once

#include "formats/meaning/fields.hpp"

namespace ladders {

// One jump or many, all of `kind`.
void read_literal_jumps(const Literal& value, JumpKind kind, const ReadContext& context,
                        Draft& draft);
// The member of a map whose key is the square that its jump starts on.
void read_numbered_member(const Literal& key, const Literal& value, JumpKind kind, Draft& draft);

// Whether the object's member has an item for each jump: "from", or "board_id" beside that.
bool is_column(const Literal& object, Meaning meaning, const Literal& value);
// [4,14], or with words among them: ["ladder",4,14].
bool is_pair(const Literal& value);
// {"from":4,"to":14}, or an object for one square.
bool is_jump_object(const Literal& value);
inline bool is_one_jump(const Literal& value) { return is_pair(value) || is_jump_object(value); }
// Whether it looks like a collection of jumps, whatever their numbers are.
bool looks_like_jumps(const Literal& value);
// Whether its items name both their ends, so that they are jumps under any key.
bool lists_jump_objects(const Literal& value);
// Whether jumps in it say which board they are on.
bool names_its_boards(const Literal& value);

}  // namespace ladders
