#include "formats/meaning/setting_line.hpp"

#include <algorithm>

#include "board/rule_table.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::string_view digits = "0123456789";

// From the first digit through the last.
std::string_view figures_of(std::string_view line) {
  const std::size_t first = line.find_first_of(digits);
  return first == npos ? line.substr(line.size())
                       : line.substr(first, line.find_last_of(digits) + 1 - first);
}

bool is_product(std::string_view figures) {
  const std::size_t first = figures.find_first_not_of(digits);
  if (numbers_in(figures) != 2) return false;
  return is_among(trimmed(figures.substr(first, figures.find_last_not_of(digits) + 1 - first)),
                  "x X * \u00D7");
}

// Of "name: value" or "name,value".
std::string_view name_before_mark(std::string_view line) {
  return line.substr(0, line.find_first_of(":=,;\t"));
}

}  // namespace

bool read_setting_line(std::string_view line, Draft& draft) {
  const std::string_view value = figures_of(line);
  if (value.empty()) {
    // Only a rule that is one of a few words, since "start,end" is no setting.
    const std::string name = squashed(name_before_mark(line));
    const std::string word = squashed(line.substr(name_before_mark(line).size()));
    if (!is_rule_name(name) || word.empty() || find_rule(name).choices.empty() || name == "start")
      return false;
    draft.set_rule(name, word, line.data());
    return true;
  }
  const std::string_view before = line.substr(0, value.data() - line.data());
  const bool is_named_after = squashed(before).empty();
  const std::string_view name = is_named_after ? line.substr(before.size() + value.size()) : before;
  const Role role = meaning_of(name).role;
  if (is_rule(role) ? is_named_after
                    : !is_size(role) || !(whole_number(value) || is_product(value)))
    return false;
  return draft.set(role, trimmed(name_before_mark(name)), value);
}

void account_for_title(std::string_view line, Draft& draft) {
  const std::string_view figures = figures_of(line);
  const std::string_view name = name_before_mark(line);
  const bool has_value = name.size() < line.size() && !squashed(line.substr(name.size())).empty();
  const bool is_one = whole_number(figures) > 0 && whole_number(figures) <= max_squares;
  if (sounds_like_a_rule(name) && (has_value || !figures.empty())) {
    draft.note(line.data(),
               quoted_text(trimmed(line)) + " may be a rule, but was taken for a title");
  } else if (is_product(figures) && figures.size() < 10) {
    Draft product;
    product.set(Role::squares, line, figures);
    draft.claim_size(Role::goal, figures, product.claims.front().value, line.data());
  } else if (numbers_in(figures) >= 2) {
    draft.note(line.data(), quoted_text(trimmed(line)) + " was taken for a title");
  } else if (is_one) {
    const bool counts_squares = has_word_among(line, "square squares cells tiles spaces") ||
                                meaning_of(name).role == Role::to;
    draft.claim_size(counts_squares ? Role::goal : Role::none, trimmed(line), number_in(figures),
                     line.data());
  }
}

}  // namespace ladders
