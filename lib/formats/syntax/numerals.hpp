// Numbers and blanks as people type them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ladders {

inline bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
inline bool is_letter(int byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
inline bool is_in_word(int byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; }
inline bool is_opener(int byte) { return byte == '[' || byte == '{' || byte == '('; }
inline bool is_closer(int byte) { return byte == ']' || byte == '}' || byte == ')'; }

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
inline bool is_whole_number(std::string_view text) { return whole_number(text).has_value(); }
// 48, of "6x8", "6 × 8" or "6 * 8".
std::optional<std::int64_t> product_in(std::string_view text);
// "27" of "27u8" or "27L".
std::string_view without_type_suffix(std::string_view number);
// "", "-", ".", "None", "null", "NaN" and their like.
bool stands_for_nothing(std::string_view text);

std::size_t numbers_in(std::string_view text);  // Runs of digits.

}  // namespace ladders
