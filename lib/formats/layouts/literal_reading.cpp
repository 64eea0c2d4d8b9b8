#include "formats/code/program.hpp"
#include "formats/code/values.hpp"
#include "formats/layouts/brackets.hpp"
#include "formats/layouts/canonical_line.hpp"
#include "formats/layouts/layouts.hpp"
#include "formats/meaning/literal_board.hpp"
#include "formats/meaning/number_grid.hpp"

namespace ladders {
namespace {

using lexing::skip_brackets;

// Where the operator of `[0] * 30` stands, if one follows the brackets; else npos.
std::size_t operator_at(const Text& text, std::size_t offset) {
  while (text.at(offset) == ' ' || text.at(offset) == '\t') ++offset;
  return text.at(offset) == '*' || text.at(offset) == '+' ? offset : npos;
}

// Whether the line is one JSON object and no more, judged by its braces, which memchr finds fast.
bool is_one_object(std::string_view line) {
  if (line.ends_with('\n')) line.remove_suffix(1);
  if (!line.starts_with("{\"") || !line.ends_with('}')) return false;
  // Each inner brace opens before the one that would close the object.
  for (std::size_t open = 0, close = 0; (close = line.find('}', close + 1)) != npos;) {
    open = line.find('{', open + 1);
    if (open == npos || open > close) return open == npos && close == line.size() - 1;
  }
  return false;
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
      } else if (in_json_lines_ && input.at(0) != Text::end && !is_opener(input.at(0))) {
        return take(input, input.line_at(0).size());
      } else if (const Landmark first = next_literal(input, 0); first.type == Landmark::Type::end) {
        return {};
      } else if (first.type == Landmark::Type::stray) {
        return take(input, input.skip_line(first.begin));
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
    const Text scanned(text);
    if (const Landmark first = next_literal(scanned, 0);
        first.is_literal() && !first.is_named && !first.follows_numbers) {
      const std::size_t end = skip_brackets(scanned, first.begin);
      code::parse_bracketed(text.substr(first.begin, end - first.begin), value);
      const Landmark after = next_literal(scanned, end);
      if (after.type == Landmark::Type::end && !after.follows_numbers &&
          operator_at(scanned, end) == npos) {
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
      if (input.take(length > 0 ? length : lexing::skip_comment(input, 0)).empty()) return;
    }
  }

  BoardText take_whole_line(TextInput& input) {
    // A list of any length may lie on one line, so its end must not be looked for.
    if (input.at(2) == 'b' && list_under_boards(input, 0) != npos) return {};
    if (shares_lines_) return {};
    const std::string_view line = input.line_at(0);
    if (!is_one_object(line)) return {};
    if (!in_json_lines_) remember_start(line, true);
    const std::uint64_t number = input.line_number();
    return {input.take_line(line), number};
  }

  // Of a grid or a list of numbers, if another follows on the next line. Or else 0.
  std::size_t plain_grid_length(TextInput& input) {
    const std::size_t rank = input.has(0, "[[") ? 2 : 1;
    // For `flat`, brackets in brackets are a list of boards.
    if (input.at(0) != '[' || (rank == 2 && shape_ == Shape::flat) ||
        (!is_digit(input.at(rank)) && input.at(rank) != '-'))
      return 0;
    const std::size_t end = skip_brackets(input, 0, "[");
    if (input.at(end - 1) != ']' || !input.window().substr(end).starts_with("\n[")) return 0;
    if (rank == 2 && restart_[0] != '[') restart_ = "[[";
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
    const std::size_t end =
        skip_brackets(input, first.begin, restarts ? std::string_view(restart_) : "");
    if (input.window().find_first_not_of(" \n", end) == npos && input.pauses_after(end)) return end;
    const Landmark next = next_literal(input, end);
    const bool same_line = input.peek(end - 1, next.begin - end + 1).find('\n') == npos;
    shares_lines_ = next.is_literal() && same_line;
    if (next.type == Landmark::Type::stray && same_line) return input.skip_line(next.begin);
    // An operator stays with the board, which it spoils.
    if (input.at(end - 1) != '\n' && operator_at(input, end) != npos) return input.skip_line(end);
    return next.type == Landmark::Type::end && (same_line || !in_json_lines_) ? next.begin : end;
  }

  // Steps inside [board, ...] or {"boards": [board, ...]}, if that is what starts here.
  bool enter_list(TextInput& input, std::size_t offset) {
    if (const std::size_t list = list_under_boards(input, offset); list != npos) {
      closers_ = "}]";
      input.take(list + 1);
      return true;
    }
    const std::size_t inner = lexing::skip_asides(input, offset + 1);
    if ((in_json_lines_ && input.at(offset) == '{') || !starts_board(input, inner, shape_))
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
    if (byte == Text::end) {
      throw TextError(nullptr, "the list of boards is cut short, before its closing bracket");
    }
    if (!is_opener(byte)) {
      throw TextError(input.peek(0, 1).data(),
                      closers_ == "}" && byte == '"'
                          ? "this key follows a list of boards that is past the limit of 16 MiB; "
                            "write a board a line"
                          : "expected a board or the end of the list of boards");
    }
    return take(input, skip_brackets(input, 0));
  }

  Shape shape_;
  std::string closers_;  // Of the list of boards that we are inside, the innermost last.
  std::string restart_;
  bool in_json_lines_ = false;  // Then a line of other text is a bad board, not a title.
  bool shares_lines_ = false;
};

}  // namespace

ReadingPointer open_literals(Shape shape) { return std::make_unique<LiteralReading>(shape); }

}  // namespace ladders
