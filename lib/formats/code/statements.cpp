#include "formats/code/statements.hpp"

#include "formats/meaning/typed_lines.hpp"

namespace ladders::code {
namespace {

bool ends_statement(const Tokens& tokens, Span so_far) {
  const std::size_t next = so_far.end;
  if (!tokens[next].starts_line || tokens.is(next, ". = |") ||
      tokens.is(next - 1, ". , + | = <- := += =>"))
    return false;
  return !(tokens.is(next, "{") && !tokens.is(next - 1, "}") && tokens.find(so_far, "new") < next);
}

}  // namespace

Span take_statement(const Tokens& tokens, Span& rest) {
  Span statement{rest.begin, rest.begin};
  while (statement.end < rest.end && !tokens.is(statement.end, ";") &&
         (statement.size() == 0 || !ends_statement(tokens, statement))) {
    statement.end = tokens.after(statement.end);
  }
  rest.begin = statement.end + (tokens.is(statement.end, ";") ? 1 : 0);
  while (statement.size() > 1 && tokens.is(statement.begin, "* - + > \u2022") &&
         tokens[statement.begin].starts_line)
    ++statement.begin;
  return statement;
}

std::vector<Span> phrases_of(const Tokens& tokens, Span statement, bool joins_brackets) {
  std::vector<Span> phrases;
  for (std::size_t begin = statement.begin; begin < statement.end;) {
    const std::size_t end = tokens.find({begin, statement.end}, ",");
    if (joins_brackets && !phrases.empty() && tokens.opens(begin) && tokens.closes(begin - 2)) {
      phrases.back().end = end;
    } else if (end > begin) {
      phrases.push_back({begin, end});
    }
    begin = end + 1;
  }
  return phrases;
}

Span line_above(const Tokens& tokens, std::size_t token) {
  std::size_t line = tokens.line_of(token).parent;
  std::size_t begin = token;
  while (line != 0 && token - begin < 400 && tokens[begin - 1].line >= line) --begin;
  if (tokens[begin].line != line) return {token, token};
  std::size_t end = begin;
  while (tokens[end].line == line && !tokens.opens(end)) ++end;
  return {begin, end};
}

Name name_in(const Tokens& tokens, Span span) {
  Name name;
  for (std::size_t i = span.begin; i < span.end; i = tokens.after(i)) {
    if (!tokens.is_word(i) || tokens.is(i + 1, ". :: ->")) continue;
    const Name word = name_from(tokens.text(i));
    if (!word.holds_a_board() || (name.holds_jumps() && !word.holds_jumps())) continue;
    const bool names_both = name.holds_jumps() && name.meaning.kind != word.meaning.kind &&
                            tokens.is(i - 1, "and And &");
    name = names_both ? Name{word.text, {Role::jumps}} : word;
  }
  return name;
}

std::size_t variable_in(const Tokens& tokens, Span target) {
  std::size_t last = 0;
  for (std::size_t i = target.begin; i < target.end; i = tokens.after(i)) {
    if (tokens.is_word(i) || tokens.is(i, Token::Kind::string)) last = i;
  }
  const std::size_t colon = tokens.find(target, ":");
  const std::size_t declared = tokens.find(target, "var const") + 1;
  for (const std::size_t i : {colon - 1, declared}) {
    const bool is_variable = i >= target.begin && i + 1 < target.end && tokens.is_word(i) &&
                             !tokens.is(target.begin, conditions);
    if (is_variable && (name_from(tokens.text(i)).meaning.role != Role::none ||
                        (i + 1 == colon && !tokens.is(i, "Input input") &&
                         !is_size(name_from(tokens.text(last)).meaning.role))))
      return i;
  }
  return last;
}

std::size_t stray_in(const Tokens& tokens, Span statement) {
  std::size_t numbers = 0;
  bool has_words = false, has_brackets = false;
  for (std::size_t i = statement.begin; i < statement.end; i = tokens.after(i)) {
    const bool is_near_numbers =
        tokens.is(i, "] }")
            ? tokens.is_number(i - 1) || tokens.is(i - 1, "]")
            : tokens.is(i, "[ {") && tokens.count_numbers({i, std::min(i + 6, statement.end)}) > 0;
    if (tokens.is(i, Token::Kind::mark) && is_near_numbers) return i;
    numbers += tokens.is_number(i) ? 1 : 0;
    has_words = has_words || tokens.is_word(i);
    has_brackets = has_brackets || tokens.opens(i);
  }
  if (numbers < 2 || has_brackets) return 0;
  TableLine line;
  line.split(tokens.text(statement));
  WrittenJumps jumps;
  return !has_words || (jumps.read(line) && jumps.is_marked) ? statement.begin : 0;
}

}  // namespace ladders::code
