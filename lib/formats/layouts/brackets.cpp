#include "formats/layouts/brackets.hpp"

#include "formats/code/values.hpp"
#include "formats/meaning/literal_jumps.hpp"

namespace ladders {
namespace {

class ProseScanner {
 public:
  ProseScanner(const Text& text, std::size_t offset) : text_(text), next_(offset) {}

  Landmark scan() {
    while (true) {
      const int byte = text_.at(next_);
      if (byte == Text::end || byte == '\n') {
        if (line_.numbers >= 2 && line_.words == 0)
          return found(Landmark::Type::stray, line_.first_number);
        if (byte == Text::end) return found(Landmark::Type::end, next_);
        if (!awaits_value_) line_ = {};
        ++next_;
      } else if (is_in_word(byte)) {
        take_word();
      } else if (const std::size_t after = skip_aside(byte); after != next_) {
        next_ = after;
      } else if (byte == '[' || byte == '{' || (byte == '(' && starts_tuples())) {
        return found(Landmark::Type::literal, next_);
      } else if (byte == ']' || byte == '}') {
        return found(Landmark::Type::stray, next_);
      } else {
        awaits_value_ = awaits_value_ || ((byte == '=' || byte == ':') && line_.words > 0);
        has_numbers_ = has_numbers_ || (byte == '=' && line_.words > 0);
        ++next_;
      }
    }
  }

 private:
  Landmark found(Landmark::Type type, std::size_t begin) const {
    return {type, begin, line_.words > 0 || heading_.ladders != heading_.snakes, has_numbers_};
  }

  void take_word() {
    const std::size_t begin = next_;
    while (is_in_word(text_.at(next_))) ++next_;
    word_end_ = next_;
    awaits_value_ = false;
    if (is_digit(text_.at(begin))) {
      if (line_.numbers++ == 0) line_.first_number = begin;
      has_numbers_ = true;
      return;
    }
    if (line_.words++ == 0) heading_ = {};
    const JumpKind kind = meaning_of(text_.peek(begin, next_ - begin)).kind;
    heading_.ladders = heading_.ladders || kind == JumpKind::ladder;
    heading_.snakes = heading_.snakes || kind == JumpKind::snake;
  }

  // Skips a comment, or brackets that hold no board: `int[][]`, `board[6][6]`, `[]int`, `[draft]`,
  // "in the range [1, 36]".
  std::size_t skip_aside(int byte) {
    if (byte != '[') return lexing::skip_comment(text_, next_);
    const bool attached = next_ == word_end_ || next_ == subscript_end_;
    const bool in_sentence = line_.words >= 3 && !awaits_value_ && next_ == word_end_ + 1;
    const int first = text_.at(next_ + 1);
    if (!attached && !in_sentence && !is_letter(first) && first != ']') return next_;
    constexpr std::size_t longest = 60;
    const std::string_view near = text_.peek(next_, first == ']' ? 3 : longest);
    const std::size_t length = lexing::skip_brackets(Text(near.substr(0, near.find('\n'))), 0);
    if (near[length - 1] != ']' || length == longest) return next_;
    const std::string_view inside = near.substr(1, length - 2);
    const bool is_subscript =
        attached && (is_letter(first) || std::ranges::all_of(inside, is_in_word));
    const bool is_phrase =
        inside.find_first_of("[{") == npos &&
        (in_sentence ||
         (is_letter(first) && !stands_for_nothing(inside.substr(0, inside.find(',')))));
    const bool is_type = inside.empty() && (near.back() == '[' || is_letter(near.back()));
    if (!is_subscript && !is_phrase && !is_type) return next_;
    return subscript_end_ = next_ + length;
  }

  bool starts_tuples() const {
    const std::size_t inner = lexing::skip_asides(text_, next_ + 1);
    const int first = text_.at(inner + 1);
    return text_.at(inner) == '(' && (is_digit(first) || first == '-');
  }

  const Text& text_;
  std::size_t next_;
  std::size_t word_end_ = npos;
  std::size_t subscript_end_ = npos;
  bool awaits_value_ = false;  // Only marks and blanks have come since a `=` or a `:`.
  bool has_numbers_ = false;
  struct {
    int words = 0;
    int numbers = 0;
    std::size_t first_number = 0;
  } line_;
  struct {
    bool ladders = false;
    bool snakes = false;
  } heading_;  // What the last line that has words names.
};

}  // namespace

Landmark next_literal(const Text& text, std::size_t offset) {
  return ProseScanner(text, offset).scan();
}

std::size_t list_under_boards(const Text& text, std::size_t offset) {
  if (text.at(offset) != '{') return npos;
  std::size_t next = offset + 1;
  for (const std::string_view piece : {R"("boards")", ":", "["}) {
    offset = lexing::skip_asides(text, next);
    if (!text.has(offset, piece)) return npos;
    next = offset + piece.size();
  }
  return offset;
}

bool starts_board(const Text& text, std::size_t offset, Shape shape) {
  if (!is_opener(text.at(offset))) return false;
  const int first = text.at(lexing::skip_asides(text, offset + 1));
  if (is_opener(first) || shape == Shape::flat) return true;
  if (text.at(offset) != '{') return false;
  const Literal* const item = literal_at(text, offset);
  return item == nullptr ? first == '"' : item->is(Literal::Kind::map) && !is_jump_object(*item);
}

const Literal* literal_at(const Text& text, std::size_t offset) {
  thread_local LiteralBuilder value;
  try {
    const std::string_view written =
        text.peek(offset, lexing::skip_brackets(text, offset) - offset);
    check_literal_size(written);
    code::parse_bracketed(written, value);
    return value.store.data();
  } catch (const TextError&) {
    return nullptr;
  }
}

}  // namespace ladders
