// Files of bracketed boards: one, one a line, one after another, or a list of them.
#include <algorithm>

#include "formats/canonical_line.hpp"
#include "formats/literal_board.hpp"
#include "formats/number_grid.hpp"
#include "formats/prose.hpp"
#include "formats/reading.hpp"

namespace ladders {
namespace {

using Type = Statement::Type;
constexpr std::size_t npos = std::string_view::npos;

// Whether the line is one JSON object and no more, judged by its braces, which memchr finds fast.
bool is_one_object(std::string_view line) {
  while (line.ends_with('\n') || line.ends_with('\r')) line.remove_suffix(1);
  if (!line.starts_with("{\"") || !line.ends_with('}')) return false;
  std::size_t close = line.find('}');
  for (std::size_t open = line.find('{', 1); open != npos; open = line.find('{', open + 1)) {
    // Each inner brace opens before the one that would close the object.
    if (open > close) return false;
    close = line.find('}', close + 1);
    if (close == npos) return false;
  }
  return close == line.size() - 1;
}

std::size_t skip_string(TextInput& input, std::size_t offset) {
  const int quote = input.at(offset++);
  for (int byte = input.at(offset); byte != quote; byte = input.at(++offset)) {
    if (byte == '\n' || byte == TextInput::end) return offset;
    if (byte == '\\' && input.at(offset + 1) != TextInput::end) ++offset;
  }
  return offset + 1;
}

// The offset after the literal, or where it breaks off: at the end of the text, or at a line that
// starts with `restart`, as the next board would.
std::size_t skip_literal(TextInput& input, std::size_t offset, const std::string& restart) {
  const Scanned text(input);
  for (int depth = 0;;) {
    const int byte = input.at(offset);
    if (byte >= ',' && byte <= '9' && byte != '/') {
      ++offset;
    } else if (byte == TextInput::end) {
      return offset;
    } else if (byte == '"' || byte == '\'') {
      offset = skip_string(input, offset);
    } else if (byte == '#' || byte == '/') {
      offset = std::max(text.skip_comment(offset), offset + 1);
    } else {
      ++offset;
      if (is_closer(byte) && --depth == 0) return offset;
      if (is_opener(byte) && ++depth > max_nesting) return text.skip_line(offset);
      if (byte == '\n' && !restart.empty() && input.peek(offset, restart.size()) == restart) {
        return offset;
      }
    }
  }
}

void check_size_first(std::string_view text) {
  if (text.size() < 2 * std::size_t{max_squares}) return;
  // Each row or jump has a bracket and one comma more than it has squares to start from.
  const std::size_t commas = std::count(text.begin(), text.end(), ',');
  const std::size_t inner = std::count_if(text.begin(), text.end(),
                                          [](char byte) { return is_opener(byte) || byte == ':'; });
  check_cell_count(commas - std::min(commas, inner), text.data());
}

// `name = value` lines and the literals among them make one board.
void read_statements(std::string_view text, const ReadContext& context, Draft& draft) {
  thread_local std::vector<Literal> store;
  const Scanned scanned(text);
  Statement found[2];
  std::size_t literals = 0;
  // Settings come first, wherever they stand: how a grid is read depends on the start square.
  for (Statement next = next_statement(scanned, 0); next.type != Type::end;
       next = next_statement(scanned, next.end)) {
    if (next.type == Type::stray || (next.type == Type::literal && literals == std::size(found))) {
      throw TextError(&text[next.begin], "this is no part of a board; correct it or remove it");
    }
    if (next.type == Type::literal) {
      next.end = next.begin + parse_literal(text.substr(next.begin), store);
      found[literals++] = next;
    } else {
      const std::string_view name = text.substr(next.name_begin, next.name_end - next.name_begin);
      read_setting(name, meaning_of(name).role, text.substr(next.begin, next.end - next.begin),
                   draft);
    }
  }
  if (literals == 0) throw TextError(text.data(), "this is no board; correct it or remove it");
  for (const Statement& literal : std::span(found, literals)) {
    if (literals > 1) parse_literal(text.substr(literal.begin), store);
    const Literal& value = store.front();
    const bool holds_pairs = value.size() == 0 || value.front().size() == 2 ||
                             (value.is(Literal::Kind::map) && whole_number(value.front().text()));
    if (literals > 1 || (literal.meaning.role == Role::jumps && holds_pairs &&
                         context.shape != Shape::matrix && context.shape != Shape::offsets)) {
      read_literal_jumps(value, literal.meaning.kind, context, draft);
    } else {
      read_literal_board(value, context, draft);
    }
  }
}

class LiteralReading : public Reading {
 public:
  explicit LiteralReading(Shape shape) : shape_(shape) {}

  BoardText cut(TextInput& input) override {
    while (true) {
      if (input.at(0) != '{') skip_separators(input);
      if (closers_.empty() && input.at(0) == '{') {
        if (const BoardText line = take_whole_line(input); !line.text.empty()) return line;
      }
      if (!closers_.empty()) {
        if (const BoardText item = cut_from_list(input); !item.text.empty()) return item;
      } else if (in_json_lines_ && input.at(0) != TextInput::end && !is_opener(input.at(0))) {
        return take(input, input.line_at(0).size());
      } else if (const Statement first = next_literal(input, 0); first.type == Type::end) {
        return {};
      } else if (first.type == Type::stray) {
        return take(input, Scanned(input).skip_line(first.begin));
      } else if (!enter_list(input, first.begin)) {
        return take(input, end_of_board(input, first));
      }
    }
  }

  void parse(std::string_view text, const ReadContext& context, Draft& draft) const override {
    if (read_canonical_line(text, draft)) return;
    draft.clear();
    check_size_first(text);
    read_statements(text, context, draft);
  }

 private:
  static void skip_separators(TextInput& input) {
    while (true) {
      const int byte = input.at(0);
      const std::size_t length = byte == ',' || byte == ';' ? 1 : blank_length(input.peek(0, 3));
      if (input.take(length > 0 ? length : Scanned(input).skip_comment(0)).empty()) return;
    }
  }

  BoardText take_whole_line(TextInput& input) {
    // A list of any length may lie on one line, so its end must not be looked for.
    if (input.at(2) == 'b' && input.peek(0, 9) == "{\"boards\"") return {};
    if (shares_lines_) return {};
    const std::string_view line = input.line_at(0);
    if (!is_one_object(line)) return {};
    if (!in_json_lines_) remember_start(input, 0);
    const std::uint64_t number = input.line_number();
    return {input.take_line(line), number};
  }

  static Statement next_literal(TextInput& input, std::size_t offset) {
    Statement next = next_statement(Scanned(input), offset);
    while (next.type == Type::setting) next = next_statement(Scanned(input), next.end);
    return next;
  }

  // How a board starts, so that one that is cut short does not swallow the next.
  void remember_start(TextInput& input, std::size_t offset) {
    const std::string_view start = input.peek(offset, 24);
    const std::size_t colon = start.find_first_of(":\n");
    if (start.starts_with("[[")) {
      restart_ = "[[";
    } else if (start.starts_with("{\"") && colon != npos && start[colon] == ':') {
      restart_ = start.substr(0, colon + 1);
      in_json_lines_ = in_json_lines_ || offset == 0;
    }
  }

  std::size_t end_of_board(TextInput& input, const Statement& first) {
    remember_start(input, first.begin);
    const bool restarts = !restart_.empty() && input.at(first.begin) == restart_.front();
    std::size_t end = skip_literal(input, first.begin, restarts ? restart_ : "");
    Statement next = next_literal(input, end);
    // `ladders = ...` and `snakes = ...` are one board.
    if (next.type == Type::literal && first.meaning.kind != JumpKind::any &&
        next.meaning.kind != JumpKind::any && next.meaning.kind != first.meaning.kind) {
      end = skip_literal(input, next.begin, "");
      next = next_literal(input, end);
    }
    const bool same_line = input.peek(end - 1, next.begin - end + 1).find('\n') == npos;
    shares_lines_ = next.type == Type::literal && same_line;
    if (next.type == Type::stray && same_line) return Scanned(input).skip_line(next.begin);
    return next.type == Type::end && (same_line || !in_json_lines_) ? next.begin : end;
  }

  bool starts_board(TextInput& input, std::size_t offset) const {
    if (!is_opener(input.at(offset))) return false;
    const int first = input.at(Scanned(input).skip_blanks_and_comments(offset + 1));
    if (is_opener(first) || shape_ == Shape::flat) return true;
    if (input.at(offset) != '{') return false;
    try {
      const std::string_view item = input.peek(offset, skip_literal(input, offset, "") - offset);
      check_size_first(item);
      std::vector<Literal> store;
      parse_literal(item, store);
      return store.front().is(Literal::Kind::map) && !is_jump_object(store.front());
    } catch (const TextError&) {
      return first == '"';
    }
  }

  // Steps inside [board, ...] or {"boards": [board, ...]}, if that is what starts here.
  bool enter_list(TextInput& input, std::size_t offset) {
    const Scanned text(input);
    std::size_t inner = text.skip_blanks_and_comments(offset + 1);
    if (input.at(offset) == '{' && input.peek(inner, 9) == "\"boards\":") {
      inner = text.skip_blanks_and_comments(inner + 9);
      if (input.at(inner) != '[') return false;
      closers_ = "}]";
      input.take(inner + 1);
      return true;
    }
    if ((in_json_lines_ && input.at(offset) == '{') || !starts_board(input, inner)) return false;
    closers_ = input.at(offset) == '[' ? "]" : input.at(offset) == '{' ? "}" : ")";
    input.take(inner);
    return true;
  }

  // Nothing when it has only taken a closing bracket.
  BoardText cut_from_list(TextInput& input) {
    const int byte = input.at(0);
    if (byte == closers_.back()) {
      closers_.pop_back();
      input.take(1);
      return {};
    }
    if (byte == TextInput::end) {
      throw TextError(nullptr, "the list of boards is cut short, before its closing bracket");
    }
    if (!is_opener(byte)) {
      throw TextError(input.peek(0, 1).data(), "expected a board or the end of the list of boards");
    }
    return take(input, skip_literal(input, 0, ""));
  }

  Shape shape_;
  std::string closers_;  // Of the list of boards that we are inside, the innermost last.
  std::string restart_;
  bool in_json_lines_ = false;  // Then a line of other text is a bad board, not a title.
  bool shares_lines_ = false;
};

}  // namespace

ReadingPointer open_literals(TextInput& /*input*/, const ReadContext& context) {
  return std::make_unique<LiteralReading>(context.shape);
}

}  // namespace ladders
