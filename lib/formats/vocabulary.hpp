// Numbers and names as people write them in board files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ladders {

inline bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
inline bool is_letter(int byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

// The length of the blank that `text` starts with, or 0. No-break and zero-width spaces count.
std::size_t blank_length(std::string_view text);
// Without the blanks and quotes around it.
std::string_view unwrapped(std::string_view text);

// "3", "+3", "3.0", "3e0", "−3", "1,000", quoted or not. One past 10^18 comes back as 10^18.
std::optional<std::int64_t> unusual_number(std::string_view text);
inline std::optional<std::int64_t> whole_number(std::string_view text) {
  const bool negative = text.starts_with('-');
  const std::string_view digits = text.substr(negative ? 1 : 0);
  if (digits.empty() || digits.size() > 9) return unusual_number(text);
  std::int64_t value = 0;
  for (const char digit : digits) {
    if (!is_digit(digit)) return unusual_number(text);
    value = 10 * value + (digit - '0');
  }
  return negative ? -value : value;
}
// "", "-", ".", "None", "null", "NaN" and their like.
bool stands_for_nothing(std::string_view text);

enum class JumpKind : std::uint8_t { any, ladder, snake };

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
  top,
  kind,
  jumps,
  board,  // A grid, or in a CSV file the name of a row's board.
  offsets,
  flat,
  squares,
  size,  // Squares, or perhaps the side.
  columns,
  rows,
  rule,
  rules,
  index,
  name,
  tag,
};

struct Meaning {
  Role role = Role::none;
  JumpKind kind = JumpKind::any;  // Of "snakes" or "ladder_start".
};

// In lower case, with only its letters and digits.
std::string squashed(std::string_view name);
Meaning meaning_of(std::string_view name);
// Also "easy_ladders", which is jumps, and "snake_heads", which is ends.
Meaning meaning_of_variable(std::string_view name);

// Whether the role names where a jump starts, or where it ends, when no kind says otherwise.
inline bool is_first_end(Role role) {
  return role == Role::from || role == Role::start || role == Role::head || role == Role::bottom;
}
inline bool is_second_end(Role role) {
  return role == Role::to || role == Role::tail || role == Role::top;
}

}  // namespace ladders
