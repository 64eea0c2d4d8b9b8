// Small things done to the words that users type and read.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ladders {

std::string_view trimmed(std::string_view text);
// Of the letters A to Z alone, whatever the locale.
std::string lower_case(std::string_view text);
// Each piece is trimmed; empty pieces are kept.
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
// Digits, perhaps after a sign.
bool is_integer(std::string_view text);

// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);
// "1 board", "1,000 boards".
std::string counted(std::uint64_t number, std::string_view noun);

// The candidate that `word` is likely a slip for; empty if none is near.
std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates);
// Throws InputError: "unknown metric 'x'. Did you mean 'y'? The choices are ...".
[[noreturn]] void reject_unknown(std::string_view what, std::string_view word,
                                 const std::vector<std::string>& choices);

// The row of a table with this `name`, or else reject_unknown().
template <class Table>
const auto& find_by_name(const Table& table, std::string_view what, std::string_view name) {
  for (const auto& row : table) {
    if (row.name == name) return row;
  }
  std::vector<std::string> names;
  names.reserve(std::size(table));
  for (const auto& row : table) names.emplace_back(row.name);
  reject_unknown(what, name, names);
}

}  // namespace ladders
