#include "formats/code/settings.hpp"

#include <algorithm>

#include "board/rule_table.hpp"
#include "support/text.hpp"

namespace ladders::code {
namespace {

using Standing = Setting::Standing;

constexpr std::string_view board_holders =
    "board game config configuration settings options rules self this";

Standing standing_of(const Tokens& tokens, std::size_t variable, std::size_t mark,
                     const Around& around) {
  const Span above = line_above(tokens, variable);
  const bool is_under_condition =
      tokens.find(above, conditions) < above.end && tokens.find(above, "__name__") == above.end;
  if (is_under_condition || tokens.is(around.statement.begin, conditions) ||
      tokens.is(mark, "+= |= <<"))
    return Standing::weak;
  const bool is_argument =
      tokens.is(around.brackets, "(") && !tokens.is(around.brackets - 1, "const var");
  if (is_argument || (around.brackets != 0 && tokens.is(mark, ": =>")))
    return has_word_among(around.owner.text, board_holders) ? Standing::firm : Standing::member;
  const auto is_small_letter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
  const bool is_constant =
      std::ranges::none_of(tokens.text(variable), is_small_letter) ||
      tokens.find(around.statement, "final static constexpr") < around.statement.end;
  return is_constant || tokens.is(variable - 1, ". ->") ? Standing::firm : Standing::statement;
}

// `side * side`, `int(input())`
bool is_reckoned(const Tokens& tokens, Span value) {
  return !tokens.opens(value.begin) &&
         (tokens.find(value, "* **") < value.end || tokens.find(value, "int pow len") < value.end);
}

}  // namespace

void Settings::add_assigned(const Tokens& tokens, const Name& name, std::size_t variable,
                            std::size_t mark, Span value, const Around& around) {
  if (tokens.is(variable - 1, ". ->") && !has_word_among(tokens.text(variable - 2), board_holders))
    return;
  const Role role = name.meaning.kind == JumpKind::any ? name.meaning.role : Role::none;
  const std::size_t opener = tokens.closes(value.end - 1) ? tokens[value.end - 1].partner : npos;
  const bool is_list = (role == Role::rule || (role == Role::size && value.size() == 5)) &&
                       opener <= value.begin + 1;
  if (is_list || (value.size() == 3 && opener == value.begin && tokens.is(opener, "(")))
    value = tokens.inside(opener);
  const bool is_word =
      value.size() == 1 && (tokens.is(value.begin, Token::Kind::string) ||
                            tokens.is(value.begin, "true false True False TRUE FALSE"));
  if (value.size() == 0 ||
      !(tokens.is_number(value.begin) || is_word || (is_size(role) && is_reckoned(tokens, value))))
    return;
  if (is_list && role == Role::size) {
    // `board_size = (6, 8)`, and not a window's.
    if (!tokens.is(value.begin + 1, ",") || whole_number(tokens.text(value.begin)) > 40) return;
    push_back({name.text, Role::rows, tokens.text(value.begin), variable});
    return push_back({name.text, Role::columns, tokens.text(value.end - 1), variable});
  }
  const bool is_too_long = is_list && value.size() > 1 && !find_rule(squashed(name.text)).is_list;
  push_back({name.text, role, tokens.text(value), variable,
             is_too_long ? Standing::weak : standing_of(tokens, variable, mark, around),
             around.brackets});
}

void Settings::add_arguments(const Tokens& tokens, std::size_t opener) {
  const std::string_view callee = tokens.text(opener - 1);
  const auto is_alone = [&](std::size_t i) {
    return i < tokens[opener].partner && tokens.is_number(i) && tokens.is(i + 1, ", )");
  };
  const std::size_t first = opener + 1;
  if (!is_alone(first) || !has_word_among(callee, "board game") ||
      has_word_among(callee, "draw print show render"))
    return;
  const bool has_two =
      is_alone(first + 2) && !is_alone(first + 4) && whole_number(tokens.text(first)) <= 20;
  push_back({callee, has_two ? Role::rows : Role::goal, tokens.text(first), first});
  if (has_two) push_back({callee, Role::columns, tokens.text(first + 2), first});
}

void Settings::add_spoken(const Tokens& tokens, Span statement, bool is_before_jumps) {
  for (std::size_t i = statement.begin; i < statement.end; i = tokens.after(i)) {
    if (!tokens.is_number(i)) continue;
    if (i + 1 < statement.end && meaning_of(tokens.text(i + 1)).role == Role::squares)
      push_back({tokens.text({i, i + 2}), Role::goal, tokens.text(i), i});
    if (statement.size() == 1 && is_before_jumps)
      push_back({"the first number", Role::size, tokens.text(i), i, Standing::firm});
  }
}

}  // namespace ladders::code
