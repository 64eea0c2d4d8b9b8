// The names that people give to keys, columns and variables.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/syntax/names.hpp"
#include "formats/syntax/numerals.hpp"

namespace ladders {

enum class JumpKind : std::uint8_t { any, ladder, snake };
inline JumpKind either(JumpKind kind, JumpKind otherwise) {
  return kind == JumpKind::any ? otherwise : kind;
}
inline JumpKind opposite(JumpKind kind) {
  return kind == JumpKind::any     ? kind
         : kind == JumpKind::snake ? JumpKind::ladder
                                   : JumpKind::snake;
}

// "ladder", "Snakes", "chute", "L", "s", "up"; `any` for other words.
JumpKind kind_named(std::string_view word);

// What a key, a column or a variable holds.
enum class Role : std::uint8_t {
  none,
  from,
  to,
  start,  // The start of a jump, or the rule of that name.
  head,
  tail,
  bottom,
  lower,  // Of either kind of jump, so the kind must be given.
  top,
  square,  // The one that a row or an object is about.
  kind,
  jumps,
  board,  // A grid, or in a CSV file the name of a row's board.
  offsets,
  flat,
  squares,
  size,  // Squares, or perhaps the side.
  columns,
  rows,
  goal,  // The last square, or perhaps something else.
  rule,
  rules,
  index,
  name,
  tag,
};

struct Meaning {
  Role role = Role::none;
  JumpKind kind = JumpKind::any;  // Of "snakes" or "ladder_start".
  bool names_board = false;  // Beside a jump, it says which board that is on: "board_id", "game".
  bool may_name_board = false;  // Or it may say how hard the jump is: "level".
  bool is_serial = false;       // It numbers rows, which may be squares: "index", "id".

  bool holds_jumps() const { return role == Role::jumps || kind != JumpKind::any; }
};

Meaning meaning_of(std::string_view name);
// A variable's name may say more: "easy_ladders", "test_board".
Meaning meaning_of_variable(std::string_view name);
// What it says besides: "easy" for "easy_ladders", and "2" for "snakeMap2".
std::string qualifier_of(std::string_view name);
bool names_boards(std::string_view name);            // "boards", "levels"
bool names_a_numbered_board(std::string_view name);  // "board2"
bool mentions_jumps(std::string_view text);
// Whether it counts squares moved: "snake_lengths", "offset".
bool names_a_distance(std::string_view name);
// Whether it is half of a square's place: "from_row", "y1".
bool names_a_coordinate(std::string_view name);
// Whether it names something drawn: "snake_colors", "cell_size".
bool names_decoration(std::string_view name);
// Whether an unknown name sounds like a rule's, or is a slip for one: "dice_faces", "overshot".
bool sounds_like_a_rule(std::string_view name);

// Whether the role names where a jump starts, or where it ends, when no kind says otherwise.
inline bool is_start(Role role) { return role == Role::from || role == Role::start; }
inline bool is_first_end(Role role) {
  return is_start(role) || role == Role::head || role == Role::bottom || role == Role::lower;
}
inline bool is_second_end(Role role) {
  return role == Role::to || role == Role::tail || role == Role::top;
}
inline bool is_end(Role role) { return is_first_end(role) || is_second_end(role); }
inline bool is_grid(Role role) {
  return role == Role::board || role == Role::offsets || role == Role::flat;
}
inline bool is_size(Role role) { return role >= Role::squares && role <= Role::goal; }
inline bool is_rule(Role role) { return role == Role::rule || role == Role::start; }

}  // namespace ladders
