#include "formats/layouts/literal_reading.hpp"

#include <string>
#include <vector>

#include "formats/code/program.hpp"
#include "formats/code/values.hpp"
#include "formats/layouts/canonical_line.hpp"
#include "formats/layouts/prose.hpp"
#include "formats/layouts/reading.hpp"
#include "formats/meaning/literal_board.hpp"
#include "formats/meaning/literal_jumps.hpp"
#include "formats/meaning/number_grid.hpp"
#include "support/text.hpp"

namespace ladders {
namespace {

// Whether the line is one JSON object and no more, judged by its braces, which memchr finds fast.
bool is_one_object(std::string_view line) {
  if (line.ends_with('\n')) line.remove_suffix(1);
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

class LiteralReading : public Reading {
 public:
  explicit LiteralReading(Shape shape) : shape_(shape) {}

  BoardText cut(TextInput& input) override {
    while (true) {
      if (input.at(0) != '{') skip_separators(input);
      if (closers_.empty() && input.at(0) == '{') {
        if (const BoardText line = take_whole_line(input); !line.text.empty()) return line;
      }
      if (const std::size_t length = closers_.empty() ? plain_grid_length(input) : 0)
        return take(input, length);
      if (!closers_.empty()) {
        if (const BoardText item = cut_from_list(input); !item.text.empty()) return item;
      } else if (in_json_lines_ && input.at(0) != TextInput::end && !is_opener(input.at(0))) {
        return take(input, input.line_at(0).size());
      } else if (const Landmark first = next_literal(Scanned(input), 0);
                 first.type == Landmark::Type::end) {
        return {};
      } else if (first.type == Landmark::Type::stray) {
        return take(input, Scanned(input).skip_line(first.begin));
      } else if (!enter_list(input, first.begin)) {
        return take(input, end_of_board(input, first));
      }
    }
  }

  void parse(const BoardText& board, const ReadContext& context, Draft& draft) const override {
    const std::string_view text = board.text;
    if (context.kind == JumpKind::any && read_canonical_line(text, draft)) return;
    draft.clear();
    thread_local NumberGrid grid;
    if (grid.scan(text)) return grid.read_into(draft, context.shape, context);
    check_literal_size(text);
    thread_local LiteralBuilder value;
    if (parse_json_literal(text, value))
      return read_literal_board(value.store.front(), context, draft);
    const Scanned scanned(text);
    if (const Landmark first = next_literal(scanned, 0);
        first.type == Landmark::Type::literal && !first.is_named && !first.follows_numbers) {
      const std::size_t end = scanned.skip_literal(first.begin);
      code::parse_bracketed(text.substr(first.begin, end - first.begin), value);
      const Landmark after = next_literal(scanned, end);
      const int mark = scanned.at(scanned.skip_spaces(end));
      if (after.type == Landmark::Type::end && !after.follows_numbers && mark != '*' &&
          mark != '+') {
        return read_literal_board(value.store.front(), context, draft);
      }
    }
    read_one_board_in_code(text, context, draft);
  }

 private:
  static void skip_separators(TextInput& input) {
    while (true) {
      const int byte = input.at(0);
      const std::size_t length =
          byte == ',' || byte == ';' ? 1 : blank_length(input.peek(0, byte < 0x80 ? 1 : 3));
      if (input.take(length > 0 ? length : Scanned(input).skip_comment(0)).empty()) return;
    }
  }

  BoardText take_whole_line(TextInput& input) {
    // A list of any length may lie on one line, so its end must not be looked for.
    if (input.at(2) == 'b' && list_under_boards(Scanned(input), 0) != npos) return {};
    if (shares_lines_) return {};
    const std::string_view line = input.line_at(0);
    if (!is_one_object(line)) return {};
    if (!in_json_lines_) remember_start(line, true);
    const std::uint64_t number = input.line_number();
    return {input.take_line(line), number};
  }

  // Of a line of bare numbers in brackets, if another follows. Or else 0.
  std::size_t plain_grid_length(TextInput& input) {
    const std::string_view text = input.window();
    const std::size_t rank = text.starts_with("[[") ? 2 : 1;
    // For `flat`, brackets in brackets are a list of boards.
    if (text.size() <= rank || text[0] != '[' || (rank == 2 && shape_ == Shape::flat) ||
        (!is_digit(text[rank]) && text[rank] != '-'))
      return 0;
    std::size_t end = 1;
    for (int depth = 1; depth > 0; ++end) {
      while (end < text.size() &&
             ((text[end] >= ',' && text[end] <= '9' && text[end] != '/') || text[end] == ' '))
        ++end;
      if (end == text.size() || (text[end] != '[' && text[end] != ']') || depth > 2) return 0;
      depth += text[end] == '[' ? 1 : -1;
    }
    const std::string_view rest = text.substr(end);
    if (!rest.starts_with("\n[")) return 0;
    if (rank == 2) restart_ = "[[";
    shares_lines_ = false;
    return end;
  }

  // How a board starts, so that one that is cut short does not swallow the next.
  void remember_start(std::string_view text, bool is_at_front) {
    const std::string_view start = text.substr(0, 24);
    const std::size_t colon = start.find_first_of(":\n");
    if (start.starts_with("[[")) {
      restart_ = "[[";
    } else if (start.starts_with("{\"") && colon != npos && start[colon] == ':') {
      restart_ = start.substr(0, colon + 1);
      in_json_lines_ = in_json_lines_ || is_at_front;
    }
  }

  std::size_t end_of_board(TextInput& input, const Landmark& first) {
    if (!input.is_interactive()) input.at(first.begin + 24);
    remember_start(input.window().substr(first.begin), first.begin == 0);
    const bool restarts = !restart_.empty() && input.at(first.begin) == restart_.front();
    const Scanned text(input);
    const std::size_t end =
        text.skip_literal(first.begin, restarts ? std::string_view(restart_) : "");
    if (input.window().find_first_not_of(" \n", end) == npos && input.pauses_after(end)) return end;
    const Landmark next = next_literal(text, end);
    const bool same_line = input.peek(end - 1, next.begin - end + 1).find('\n') == npos;
    shares_lines_ = next.type == Landmark::Type::literal && same_line;
    if (next.type == Landmark::Type::stray && same_line) return text.skip_line(next.begin);
    // The operator of `[0] * 30` stays with the board, which it spoils.
    const std::size_t after = text.skip_spaces(end);
    if (input.at(end - 1) != '\n' && (input.at(after) == '*' || input.at(after) == '+'))
      return text.skip_line(after);
    return next.type == Landmark::Type::end && (same_line || !in_json_lines_) ? next.begin : end;
  }

  // Steps inside [board, ...] or {"boards": [board, ...]}, if that is what starts here.
  bool enter_list(TextInput& input, std::size_t offset) {
    const Scanned text(input);
    if (const std::size_t list = list_under_boards(text, offset); list != npos) {
      closers_ = "}]";
      input.take(list + 1);
      return true;
    }
    const std::size_t inner = text.skip_blanks_and_comments(offset + 1);
    if ((in_json_lines_ && input.at(offset) == '{') || !starts_board(text, inner, shape_))
      return false;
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
      throw TextError(input.peek(0, 1).data(),
                      closers_ == "}" && byte == '"'
                          ? "this key follows a list of boards that is past the limit of 32 MiB; "
                            "write a board a line"
                          : "expected a board or the end of the list of boards");
    }
    return take(input, Scanned(input).skip_literal(0));
  }

  Shape shape_;
  std::string closers_;  // Of the list of boards that we are inside, the innermost last.
  std::string restart_;
  bool in_json_lines_ = false;  // Then a line of other text is a bad board, not a title.
  bool shares_lines_ = false;
};

}  // namespace

std::size_t list_under_boards(const Scanned& text, std::size_t offset) {
  if (text.at(offset) != '{') return npos;
  std::size_t next = offset + 1;
  for (const std::string_view piece : {R"("boards")", ":", "["}) {
    offset = text.skip_blanks_and_comments(next);
    if (text.at(offset) != piece.front() || text.peek(offset, piece.size()) != piece) return npos;
    next = offset + piece.size();
  }
  return offset;
}

bool starts_board(const Scanned& text, std::size_t offset, Shape shape) {
  if (!is_opener(text.at(offset))) return false;
  const int first = text.at(text.skip_blanks_and_comments(offset + 1));
  if (is_opener(first) || shape == Shape::flat) return true;
  if (text.at(offset) != '{') return false;
  LiteralBuilder item;
  if (!parse_at(text, offset, item)) return first == '"';
  return item.store.front().is(Literal::Kind::map) && !is_jump_object(item.store.front());
}

bool parse_at(const Scanned& text, std::size_t offset, LiteralBuilder& value) {
  try {
    const std::string_view written = text.peek(offset, text.skip_literal(offset) - offset);
    check_literal_size(written);
    code::parse_bracketed(written, value);
    return true;
  } catch (const TextError&) {
    return false;
  }
}

ReadingPointer open_literals(const ReadContext& context) {
  return std::make_unique<LiteralReading>(context.shape);
}

}  // namespace ladders
