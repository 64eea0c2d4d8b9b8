// The words within a name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ladders {

// In lower case, with only its letters and digits.
std::string squashed(std::string_view name);
// In lower case: "numOfRows2" has "num", "of", "rows" and "2".
std::vector<std::string> words_of(std::string_view name);
// `list` has a space between its words.
bool is_among(std::string_view word, std::string_view list);
bool has_word_among(std::string_view name, std::string_view list);

}  // namespace ladders
