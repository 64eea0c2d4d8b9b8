#include "formats/code/uses.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/code/values.hpp"
#include "formats/syntax/text_error.hpp"

namespace ladders::code {
namespace {

constexpr std::string_view changing_marks = "= <- += -= *= |= << ++";

// Whether the variable at `token`, or something in it, is assigned, deleted or told to do
// something.
bool may_change(const Tokens& tokens, std::size_t token, bool is_in_program, bool is_beside) {
  std::size_t first = token;
  while (tokens.is(first - 1, ". ->") && tokens.is_word(first - 2)) first -= 2;
  if (tokens.is(first - 1, "del delete")) return true;
  // Some languages remove by a function: `delete(snakes, 17)`, `unset($snakes[17])`.
  const std::size_t opener = first - (tokens.is(first - 1, "$") ? 2 : 1);
  if (tokens.is(opener, "(") && !tokens.is(opener - 2, ". ->") &&
      tokens.is(opener - 1, "delete clear unset array_pop array_shift array_splice"))
    return true;
  std::size_t end = token + 1;
  while (!tokens[end].starts_line && tokens.is(end, "[") && tokens.opens(end))
    end = tokens.after(end);
  const bool starts_statement = tokens[first].starts_line || tokens.is(first - 1, "; { } ) :");
  if (tokens.is(end, ". ->") && tokens.opens(end + 2)) {
    const std::string_view method = tokens.text(end + 1);
    if (adds_items(method) || removes_items(method)) return true;
    // A call whose result is not used is made for what it does.
    const std::size_t after = tokens.after(end + 2);
    return starts_statement && !tokens.is(first - 1, ":") &&
           (tokens[after].starts_line || tokens.is(after, ";")) &&
           !has_word_among(
               method, "each map sort draw print show render get contains has items keys values");
  }
  if (tokens.is(end, ". ->")) end += 2;
  if (tokens.is(end, "- /") && tokens.is(end + 1, "- =")) return true;
  if (!tokens.is(end, changing_marks) || !starts_statement) return false;
  if (end > token + 1 || !tokens.is(end, "= <-")) return true;
  // Elsewhere, the same name may be a parameter or a field of its own. In data, it is the next
  // board.
  const bool is_emptied = tokens.opens(end + 1) && tokens.inside(end + 1).size() == 0;
  return is_in_program && first == token &&
         (is_emptied || (is_beside && !tokens.is(first - 1, ") {")));
}

}  // namespace

void check_uses(const std::vector<const Part*>& chosen, const Findings& found,
                const Tokens& tokens) {
  std::map<std::string_view, const Part*> first_named;
  std::set<std::size_t> blocks_of_calls;
  Span whole = chosen.front()->span;
  std::vector<bool> is_understood(tokens.all().end + 1);
  for (const Part* part : chosen) {
    const auto [entry, is_new] = first_named.try_emplace(part->name, part);
    if (part->span.begin < entry->second->span.begin) entry->second = part;
    if (part->name.empty() && part->use == Part::Use::addition) blocks_of_calls.insert(part->block);
    whole = {std::min(whole.begin, part->span.begin), std::max(whole.end, part->span.end)};
    // Its name stands before it on its line, or ends the line above.
    std::size_t begin = part->span.begin - 1;
    while (begin > tokens.all().begin && !tokens[begin].starts_line && !is_understood[begin] &&
           !tokens.is(begin, ";"))
      --begin;
    if (tokens[part->span.begin].starts_line && !tokens.is(part->span.begin - 1, "= <- := ( ,"))
      begin = part->span.begin;
    for (std::size_t i = begin; i < part->span.end; ++i) is_understood[i] = true;
  }
  for (const char* condition : tokens.conditions()) {
    if (condition < tokens.place(whole.begin) || condition > tokens.place(whole.end - 1)) continue;
    throw TextError(
        condition, "the preprocessor is not run to see which jumps count; keep those of one board");
  }
  for (std::size_t i = tokens.all().begin; i < tokens.all().end; ++i) {
    if (!tokens.is_word(i) || is_understood[i]) continue;
    const std::size_t block = tokens.line_of(i).parent;
    const auto named = first_named.find(tokens.text(i));
    const Part* const first = named == first_named.end() ? nullptr : named->second;
    const bool is_beside = first != nullptr && block == first->block;
    const bool is_changed =
        first != nullptr &&
        (i > first->span.begin ? may_change(tokens, i, found.has_code, is_beside)
                               : is_beside && first->use == Part::Use::addition &&
                                     tokens.is(i + 1, ". ->") && adds_items(tokens.text(i + 2)));
    // `addSnake(HEAD, TAIL)` among calls with numbers.
    const bool is_unread_call = blocks_of_calls.contains(block) && tokens.is(i + 1, "(") &&
                                tokens.opens(i + 1) &&
                                tokens.find(tokens.inside(i + 1), ",") < tokens[i + 1].partner &&
                                tokens.count_numbers(tokens.inside(i + 1)) == 0 &&
                                !tokens.is(tokens.after(i + 1), ": { ->") &&
                                meaning_of_call(tokens, i + 1).role == Role::jumps;
    if (!is_changed && !is_unread_call) continue;
    throw TextError(
        tokens.place(i),
        fmt::format(
            "code that builds or changes a board, as this may through {}, is not run; give the "
            "finished board, as the program would print it",
            quoted_text(tokens.text(i))));
  }
}

}  // namespace ladders::code
