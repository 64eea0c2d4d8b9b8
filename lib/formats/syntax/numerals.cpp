#include "formats/syntax/numerals.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

#include "formats/syntax/names.hpp"

namespace ladders {
namespace {

constexpr std::string_view wide_blanks[] = {"\u00A0", "\u2009", "\u200B", "\u202F", "\uFEFF"};
constexpr std::string_view wrappers[] = {" ",      "\t",     "\r",     "\n",     "\"",
                                         "'",      "\u00A0", "\u2009", "\u200B", "\u202F",
                                         "\uFEFF", "\u201C", "\u201D", "\u2018", "\u2019"};
constexpr std::string_view minus_signs[] = {"-", "\u2212", "\u2013", "\u2010", "\u2011"};
constexpr std::string_view group_marks[] = {",", "_", "'", " ", "\u00A0", "\u2009", "\u202F"};

template <class Pieces>
bool drop_prefix(std::string_view& text, const Pieces& pieces) {
  for (const std::string_view piece : pieces) {
    if (!text.starts_with(piece)) continue;
    text.remove_prefix(piece.size());
    return true;
  }
  return false;
}

template <class Pieces>
bool drop_suffix(std::string_view& text, const Pieces& pieces) {
  for (const std::string_view piece : pieces) {
    if (!text.ends_with(piece)) continue;
    text.remove_suffix(piece.size());
    return true;
  }
  return false;
}

std::size_t leading_digits(std::string_view text) {
  return std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
}

// Without thousands marks, and with a point for a decimal comma.
std::string plain_decimal(std::string_view text) {
  std::string plain(text.substr(0, leading_digits(text)));
  text.remove_prefix(plain.size());
  const bool may_be_grouped = plain.size() <= 3 && plain != "0";
  for (std::string_view rest = text;
       may_be_grouped && drop_prefix(rest, group_marks) && leading_digits(rest) == 3; text = rest) {
    plain += rest.substr(0, 3);
    rest.remove_prefix(3);
  }
  plain += text;
  std::replace(plain.begin(), plain.end(), ',', '.');
  return plain;
}

// East Asian keyboards type U+FF01 to U+FF3F for ASCII's ! to _, the digits and signs among them.
std::string narrowed(std::string_view text) {
  std::string narrow;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_wide = text.substr(i).starts_with("\xEF\xBC") && i + 2 < text.size();
    i += is_wide ? 2 : 0;
    narrow += is_wide ? static_cast<char>(text[i] - 0x60) : text[i];
  }
  return narrow;
}

}  // namespace

std::size_t blank_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < 0x80) return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0x1A ? 1 : 0;
  const std::size_t size = text.size();
  return drop_prefix(text, wide_blanks) ? size - text.size() : 0;
}

std::string_view unwrapped(std::string_view text) {
  const auto is_plain = [](char byte) { return byte > '\'' && byte < 0x7F; };
  while (!text.empty() && !is_plain(text.front()) && drop_prefix(text, wrappers)) {
  }
  while (!text.empty() && !is_plain(text.back()) && drop_suffix(text, wrappers)) {
  }
  return text;
}

std::optional<std::int64_t> unusual_number(std::string_view written) {
  constexpr std::size_t longest = 400;
  written = unwrapped(written);
  if (written.size() > longest || (!written.empty() && is_letter(written.front())))
    return std::nullopt;
  const std::string narrow = narrowed(written);
  std::string_view text = narrow;
  const bool negative = drop_prefix(text, minus_signs);
  if (!negative && text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || !is_digit(text.front())) return std::nullopt;
  const std::string plain = plain_decimal(text);
  double value = 0;
  const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
  if (error != std::errc() || end != plain.data() + plain.size() || value != std::floor(value)) {
    return std::nullopt;
  }
  const auto whole = static_cast<std::int64_t>(std::min(value, 1e18));
  return negative ? -whole : whole;
}

std::optional<std::int64_t> product_in(std::string_view text) {
  for (const std::string_view mark : {"x", "X", "*", "\u00D7"}) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos) continue;
    const auto first = whole_number(text.substr(0, at));
    const auto second = whole_number(text.substr(at + mark.size()));
    if (first > 0 && second > 0 && first <= INT32_MAX && second <= INT32_MAX)
      return first.value_or(0) * second.value_or(0);
  }
  return std::nullopt;
}

std::string_view without_type_suffix(std::string_view number) {
  if (std::ranges::none_of(number, is_letter)) return number;
  const std::size_t suffix = std::min(number.find_first_not_of("+-0123456789."), number.size());
  const bool is_typed = is_among(squashed(number.substr(suffix)),
                                 "l ll u ul ull f n u8 u16 u32 u64 i8 i16 i32 i64 usize isize");
  return is_typed ? number.substr(0, suffix) : number;
}

bool stands_for_nothing(std::string_view text) {
  if (!text.empty() && is_digit(text.back())) return false;
  text = unwrapped(text);
  if (text.size() > 4 || (!text.empty() && is_digit(text.back()))) return false;
  if (text.empty() || text == "." || text == "-" || text == "_") return true;
  const std::string word = squashed(text);
  return word == "none" || word == "null" || word == "nil" || word == "nan" ||
         (word == "na" && text.front() != '#');
}

std::size_t numbers_in(std::string_view text) {
  std::size_t numbers = 0;
  for (std::size_t i = 0; i < text.size(); ++i)
    numbers += is_digit(text[i]) && (i == 0 || !is_digit(text[i - 1])) ? 1 : 0;
  return numbers;
}

}  // namespace ladders
