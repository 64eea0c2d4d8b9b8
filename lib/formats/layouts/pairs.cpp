#include "formats/layouts/pairs.hpp"

#include <fmt/core.h>

#include "support/text.hpp"

namespace ladders {

std::string_view take_numeral(std::string_view& text) {
  const auto at = [&](std::size_t i) { return i < text.size() ? text[i] : ' '; };
  for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
    if (!is_in_word(text[begin])) continue;
    const bool is_numeral = is_digit(text[begin]);
    while (is_in_word(at(end)) || (is_numeral && at(end) == '.' && is_digit(at(end + 1)))) ++end;
    if (!is_numeral) continue;
    // The dash of "59-20" is no sign.
    if (begin > 1 && at(begin - 1) == '-' &&
        std::string_view(" \t\n,;:=([{").find(at(begin - 2)) != npos)
      --begin;
    const std::string_view numeral = text.substr(begin, end - begin);
    text.remove_prefix(end);
    return without_type_suffix(numeral);
  }
  return text = {};
}

void read_all_pairs(std::string_view text, JumpKind kind, Draft& draft) {
  if (std::string_view rest = text; take_numeral(rest).empty())
    throw TextError(nullptr, "the file holds no numbers, and so no boards");
  for (std::string_view from; !(from = take_numeral(text)).empty();) {
    const std::string_view to = take_numeral(text);
    if (to.empty()) {
      throw TextError(
          from.data(),
          fmt::format("the count of numbers is odd, so {} has no partner; pass only the lines "
                      "that hold jumps",
                      quoted_text(from)));
    }
    check_cell_count(draft.jumps.size() + draft.doubts.size(), from.data());
    draft.add_jump(from, to, kind, from.data());
  }
}

}  // namespace ladders
