// What the rest of a program does to the constants that were chosen for its boards.
#include <fmt/core.h>

#include <map>
#include <set>

#include "formats/code/candidates.hpp"
#include "formats/code/values.hpp"

namespace ladders::code {
namespace {

// A call whose result is not used is made for what it does, which is harmless if it has one of
// these words in its name.
constexpr std::string_view harmless_words =
    "print println printf puts pprint log write dump save draw show display render plot view str "
    "summary len get contains has each map sort sorted freeze items keys values assert check test "
    "validate solve simulate play run start game main find count compute calculate min minimum "
    "shortest info debug warn warning error create turn move roll";

// Follows the board's variables through the program, under the other names that it gives them.
class Watcher {
 public:
  Watcher(const std::vector<const Part*>& chosen, const Tokens& tokens)
      : tokens_(tokens), is_understood_(tokens.all().end + 1) {
    for (const Part* part : chosen) {
      // Its name stands before it on its line, or ends the line above.
      std::size_t begin = part->span.begin - 1;
      while (begin > tokens.all().begin && !tokens[begin].starts_line && !is_understood_[begin] &&
             !tokens.is(begin, ";"))
        --begin;
      if (tokens[part->span.begin].starts_line && !tokens.is(part->span.begin - 1, "= <- := ( ,"))
        begin = part->span.begin;
      understand({begin, part->span.end});
      names_.insert(part->name);
    }
    find_functions();
  }

  bool is_open_word(std::size_t token) const {
    return tokens_.is_word(token) && !is_understood_[token];
  }

  std::string cause(std::size_t token) const {
    return fmt::format(
        "code that builds or changes a board, as this may through {}, is not run; give the "
        "finished board, as the program would print it",
        quoted_text(tokens_.text(token)));
  }
  [[noreturn]] void reject(std::size_t token) const {
    throw TextError(tokens_.place(token), cause(token));
  }

  // Whether the word there names a parameter of the function that it is in.
  bool is_parameter(std::size_t token) const {
    return std::ranges::any_of(functions_, [&](const auto& function) {
      const Span parameters = tokens_.inside(function.second);
      return parameters.end < token &&
             tokens_.find(parameters, tokens_.text(token)) < parameters.end &&
             token < body_of(function.second).end;
    });
  }

  // Throws if the variable there, or something in it, may be changed.
  void check(std::size_t token) {
    const std::size_t first = start_of_name(token);
    std::size_t end = token + 1;
    while (!tokens_[end].starts_line && tokens_.is(end, "[") && tokens_.opens(end))
      end = tokens_.after(end);
    if (tokens_.is(first - 1, "del delete")) reject(token);
    if (tokens_.is(end, ". ->") && tokens_.opens(end + 2)) {
      const std::string_view method = tokens_.text(end + 1);
      if (adds_items(method) && is_half(tokens_.inside(end + 2))) return;
      if (adds_items(method) || removes_items(method) ||
          acts({first, tokens_.after(end + 2)}, method))
        reject(token);
      return;
    }
    // Some languages remove by a function: `delete(snakes, 17)`, `unset($snakes[17])`.
    if (tokens_.is(first - 1, "(") && !tokens_.is(first - 3, ". ->") &&
        tokens_.is(first - 2, "delete clear unset array_pop array_shift array_splice"))
      reject(token);
    if (tokens_.is(end, ". ->")) end += 2;
    const bool is_whole = end == token + 1;
    // `snakes += 1` counts them.
    const bool is_set = is_whole ? tokens_.is(end, "+= -= *= |= <<") && !tokens_.is_number(end + 1)
                                 : tokens_.is(end, "+= -= *= |= << ++ = <-");
    if ((is_set && starts_statement(first)) ||
        (tokens_.is(end, "- /") && tokens_.is(end + 1, "- =")))
      reject(token);
    if (is_whole && tokens_.is(first - 1, "= :=") && ends_statement(end))
      follow(first - 2, {end, tokens_.all().end});
    if (is_whole && tokens_.is(first - 1, "( ,") && tokens_.is(end, ") ,")) check_argument(token);
  }

  // Of `self.snakes`, `$snakes` or `&mut snakes`.
  std::size_t start_of_name(std::size_t token) const {
    while (tokens_.is(token - 1, ". ->") && tokens_.is_word(token - 2)) token -= 2;
    while (!tokens_[token].starts_line && tokens_.is(token - 1, "$ & mut ref") &&
           !(tokens_.is(token - 1, "&") && tokens_.closes(token - 2)))
      --token;
    return token;
  }
  bool starts_statement(std::size_t token) const {
    return tokens_[token].starts_line || tokens_.is(token - 1, "; { } ) :");
  }

 private:
  // `snakes.update(ladders)` makes no other board.
  bool is_half(Span argument) const {
    return start_of_name(argument.end - 1) == argument.begin &&
           names_.contains(tokens_.text(argument.end - 1));
  }
  bool ends_statement(std::size_t end) const {
    return tokens_[end].starts_line || tokens_.is(end, ";");
  }
  bool acts(Span call, std::string_view name) const {
    return starts_statement(call.begin) && !tokens_.is(call.begin - 1, ": = ( [ , +") &&
           ends_statement(call.end) && !has_word_among(name, harmless_words) &&
           squashed(name) != "snakesandladders";
  }

  void understand(Span span) {
    std::fill_n(is_understood_.begin() + span.begin, span.size(), true);
  }

  void find_functions() {
    std::map<std::string_view, std::size_t> mentions;
    for (std::size_t i = tokens_.all().begin; i < tokens_.all().end; ++i) {
      if (!tokens_.is_word(i)) continue;
      ++mentions[tokens_.text(i)];
      if (tokens_.is(i + 1, "(") && tokens_.opens(i + 1) &&
          (tokens_.is(i - 1, "def function func fn fun") || tokens_.is(tokens_.after(i + 1), "{")))
        functions_.try_emplace(tokens_.text(i), i + 1);
    }
    // `def add_snake(self, head, tail)` adds none if nothing calls it.
    for (const auto& [name, opener] : functions_) {
      if (mentions[name] == 1 && meaning_of_call(name).role == Role::jumps &&
          tokens_.inside(opener).size() > 2)
        understand(body_of(opener));
    }
  }

  Span body_of(std::size_t parameters) const {
    Span body{tokens_.after(parameters), tokens_.after(parameters)};
    if (tokens_.is(body.begin, "{") && tokens_.opens(body.begin)) return tokens_.inside(body.begin);
    while (body.end < tokens_.all().end && !tokens_.closes(body.end) &&
           (!tokens_[body.end].starts_line ||
            tokens_.line_of(body.end).indent > tokens_.line_of(parameters).indent))
      body.end = tokens_.after(body.end);
    return body;
  }

  // Checks the uses, within the span, of another name for the board.
  void follow(std::size_t name, Span span) {
    constexpr std::size_t most_names = 100;
    if (!tokens_.is_word(name) || !followed_.emplace(tokens_.text(name), span.end).second) return;
    if (followed_.size() > most_names) reject(name);
    for (std::size_t i = span.begin; i < span.end; ++i) {
      if (is_open_word(i) && tokens_.text(i) == tokens_.text(name)) check(i);
    }
  }

  void check_argument(std::size_t token) {
    constexpr std::size_t most_arguments = 20;
    std::size_t opener = token, position = 0;
    while (opener > tokens_.all().begin && !tokens_.opens(--opener) && position < most_arguments) {
      if (tokens_.closes(opener)) opener = tokens_[opener].partner;
      position += tokens_.is(opener, ",") ? 1 : 0;
    }
    if (!tokens_.is(opener, "(") || !tokens_.is_word(opener - 1)) return;
    const std::string_view callee = tokens_.text(opener - 1);
    // `game.setUp(snakes, ladders)` changes the game, but `Collections.addAll(snakes, more)` not.
    const bool is_target = position == 0 && tokens_.is(token + 1, ",") &&
                           meaning_of(tokens_.text(token + 2)).role != Role::jumps;
    const bool is_given =
        tokens_.is(opener - 2, ". ->") && !is_target &&
        has_word_among(callee,
                       "set setup add put push append update extend init initialize populate");
    if (is_given || !acts({start_of_name(opener - 1), tokens_.after(opener)}, callee)) return;
    const auto function = functions_.find(callee);
    // The user may know that it changes nothing.
    if (function == functions_.end()) throw UnknownLayout(tokens_.place(token), cause(token));
    Span parameter = tokens_.inside(function->second);
    position += tokens_.is(parameter.begin, "self") ? 1 : 0;
    while (position-- > 0) parameter.begin = tokens_.find(parameter, ",") + 1;
    for (std::size_t i = parameter.begin; i < tokens_.find(parameter, ", : ="); ++i)
      follow(i, body_of(function->second));
  }

  const Tokens& tokens_;
  std::vector<bool> is_understood_;
  std::set<std::string_view> names_;
  std::map<std::string_view, std::size_t> functions_;  // Where the parameters of each open.
  std::set<std::pair<std::string_view, std::size_t>> followed_;
};

// `snakes = np.array(snakes)`, or `snakes={snakes}` in JSX.
bool gets_itself(const Tokens& tokens, std::size_t variable) {
  if (tokens.is(variable + 2, "{"))
    return tokens.is_word(variable + 3) && tokens.is(variable + 4, "}");
  Span rest{variable + 2, tokens.all().end};
  const std::vector<Literal> value = value_of(tokens, take_statement(tokens, rest));
  return value.front().text() == tokens.text(variable);
}

// `addSnake(HEAD, TAIL)`
bool adds_unread_jump(const Tokens& tokens, std::size_t opener) {
  return tokens.is(opener, "(") && tokens.opens(opener) &&
         tokens.find(tokens.inside(opener), ",") < tokens[opener].partner &&
         tokens.count_numbers(tokens.inside(opener)) == 0 &&
         !tokens.is(tokens.after(opener), ": { ->") &&
         meaning_of_call(tokens, opener).role == Role::jumps;
}

}  // namespace

void check_uses(const std::vector<const Part*>& chosen, const Tokens& tokens) {
  std::map<std::string_view, const Part*> first_named;
  std::set<std::size_t> blocks_of_calls;
  Span whole = chosen.front()->span;
  for (const Part* part : chosen) {
    if (part->use == Part::Use::operand) reject_code(tokens.place(part->span.begin));
    const auto [entry, is_new] = first_named.try_emplace(part->variable(), part);
    if (part->span.begin < entry->second->span.begin) entry->second = part;
    if (part->name.empty() && part->use == Part::Use::addition) blocks_of_calls.insert(part->block);
    whole = {std::min(whole.begin, part->span.begin), std::max(whole.end, part->span.end)};
  }
  for (const char* condition : tokens.conditions()) {
    if (condition < tokens.place(whole.begin) || condition > tokens.place(whole.end - 1)) continue;
    throw TextError(
        condition, "the preprocessor is not run to see which jumps count; keep those of one board");
  }
  Watcher watcher(chosen, tokens);
  for (std::size_t i = tokens.all().begin; i < tokens.all().end; ++i) {
    if (!watcher.is_open_word(i)) continue;
    const std::size_t block = tokens.line_of(i).parent;
    if (blocks_of_calls.contains(block) && adds_unread_jump(tokens, i + 1)) watcher.reject(i);
    const auto named = first_named.find(tokens.text(i));
    if (named == first_named.end()) continue;
    const Part& first = *named->second;
    if (i < first.span.begin) {
      const bool adds = tokens.is(i + 1, ". ->") && adds_items(tokens.text(i + 2));
      if (adds && block == first.block && first.use == Part::Use::addition) watcher.reject(i);
      continue;
    }
    watcher.check(i);
    // Elsewhere, the same name may be a variable or a field of its own.
    const bool is_emptied = tokens.opens(i + 2) && tokens.inside(i + 2).size() == 0;
    const std::size_t target = tokens.is(i - 1, ",") ? i - 2 : i;  // `ladders, snakes = load()`
    if (tokens.is(i + 1, "= <-") && watcher.starts_statement(target) &&
        (is_emptied || (block == first.block && !tokens.is(i - 1, ") {"))) &&
        !watcher.is_parameter(i) && !gets_itself(tokens, i))
      watcher.reject(i);
  }
}

}  // namespace ladders::code
