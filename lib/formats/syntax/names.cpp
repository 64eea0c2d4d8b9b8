#include "formats/syntax/names.hpp"

#include <algorithm>

#include "formats/syntax/numerals.hpp"

namespace ladders {

std::string squashed(std::string_view name) {
  std::string letters;
  for (const char byte : name) {
    if (is_letter(byte) || is_digit(byte)) letters += static_cast<char>(byte | 0x20);
  }
  return letters;
}

std::vector<std::string> words_of(std::string_view name) {
  const auto is_upper = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
  std::vector<std::string> words;
  char last = ' ';
  for (const char byte : name) {
    if (is_letter(byte) || is_digit(byte)) {
      const bool continues = is_digit(byte)   ? is_digit(last)
                             : is_upper(byte) ? is_upper(last)
                                              : is_letter(last);
      if (!continues) words.emplace_back();
      words.back() += static_cast<char>(byte | 0x20);
    }
    last = byte;
  }
  return words;
}

bool is_among(std::string_view word, std::string_view list) {
  for (std::size_t begin = 0, end = 0; !word.empty() && begin < list.size(); begin = ++end) {
    while (end < list.size() && list[end] != ' ') ++end;
    if (list[begin] == word.front() && list.substr(begin, end - begin) == word) return true;
  }
  return false;
}

bool has_word_among(std::string_view name, std::string_view list) {
  const std::vector<std::string> words = words_of(name);
  return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
}

}  // namespace ladders
