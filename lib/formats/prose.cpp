#include "formats/prose.hpp"

namespace ladders {
namespace {

using Type = Statement::Type;

bool is_in_word(int byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; }

class ProseScanner {
 public:
  ProseScanner(const Scanned& text, std::size_t offset) : text_(text), next_(offset) {}

  Statement scan() {
    while (true) {
      const int byte = text_.at(next_);
      if (byte == Scanned::end || byte == '\n') {
        if (line_.numbers >= 2 && !line_.has_words) return {Type::stray, line_.first_number};
        if (byte == Scanned::end) return {Type::end, next_};
        line_ = {};
        ++next_;
      } else if (is_in_word(byte)) {
        take_word();
      } else if (const std::size_t after = skip_aside(byte); after != next_) {
        next_ = after;
      } else if (byte == '[' || byte == '{' || (byte == '(' && starts_tuples())) {
        return {.type = Type::literal, .begin = next_, .meaning = meaning()};
      } else if (byte == ']' || byte == '}') {
        return {Type::stray, next_};
      } else if (++next_; (byte == '=' || byte == ':') && line_.has_words) {
        if (const Statement setting = take_setting(); setting.end > setting.begin) return setting;
      }
    }
  }

 private:
  void take_word() {
    const std::size_t begin = next_;
    while (is_in_word(text_.at(next_))) ++next_;
    word_ = {begin, next_};
    if (is_digit(text_.at(begin))) {
      if (line_.numbers++ == 0) line_.first_number = begin;
      return;
    }
    if (!line_.has_words) named_ = {};
    line_.has_words = true;
    const Meaning found = meaning_of(text_.peek(begin, next_ - begin));
    if (found.role != Role::jumps) return;
    named_.ladders = named_.ladders || found.kind != JumpKind::snake;
    named_.snakes = named_.snakes || found.kind != JumpKind::ladder;
  }

  Meaning meaning() const {
    if (named_.ladders == named_.snakes) return {named_.ladders ? Role::jumps : Role::none};
    return {Role::jumps, named_.ladders ? JumpKind::ladder : JumpKind::snake};
  }

  // Skips a comment, or brackets that hold no board: `int[][]`, `board[6][6]`, `[]int`, `[draft]`.
  std::size_t skip_aside(int byte) {
    if (byte != '[') return text_.skip_comment(next_);
    const bool attached = next_ == word_.end && word_.end > word_.begin;
    const bool has_words = is_letter(text_.at(next_ + 1));
    std::size_t close = next_ + 1;
    for (int depth = 0;; ++close) {
      const int inside = text_.at(close);
      if (inside == ']' && depth == 0) break;
      const bool nests = attached && has_words && (inside == '[' || inside == ']');
      if (!is_in_word(inside) && !nests && !(has_words && (inside == ' ' || inside == ',')))
        return next_;
      if (nests) depth += inside == '[' ? 1 : -1;
    }
    const int after = text_.at(close + 1);
    const bool is_type = close == next_ + 1 && (after == '[' || is_letter(after));
    const bool is_remark = has_words && !stands_for_nothing(text_.peek(next_ + 1, 4)) &&
                           !stands_for_nothing(text_.peek(next_ + 1, 3));
    if (!attached && !is_type && !is_remark && next_ != subscript_end_) return next_;
    return subscript_end_ = close + 1;
  }

  bool starts_tuples() const {
    const std::size_t inner = text_.skip_blanks_and_comments(next_ + 1);
    const int first = text_.at(inner + 1);
    return text_.at(inner) == '(' && (is_digit(first) || first == '-');
  }

  Statement take_setting() const {
    std::size_t begin = next_;
    while (text_.at(begin) == ' ' || text_.at(begin) == '\t') ++begin;
    const bool is_quoted = text_.at(begin) == '"' || text_.at(begin) == '\'';
    if (is_quoted) ++begin;
    std::size_t end = begin;
    while (is_in_word(text_.at(end)) ||
           ((text_.at(end) == '.' || text_.at(end) == ',') && is_digit(text_.at(end + 1)))) {
      ++end;
    }
    const Role role = meaning_of(text_.peek(word_.begin, word_.end - word_.begin)).role;
    const bool is_number = is_digit(text_.at(begin));
    const bool is_setting =
        role == Role::rule
            ? is_number || is_quoted
            : is_number && (role == Role::squares || role == Role::size || role == Role::start);
    if (!is_setting) return {};
    return {Type::setting, begin, end, word_.begin, word_.end};
  }

  const Scanned& text_;
  std::size_t next_;
  std::size_t subscript_end_ = std::string_view::npos;
  struct {
    std::size_t begin = 0, end = 0;
  } word_;  // The last one.
  struct {
    bool has_words = false;
    int numbers = 0;
    std::size_t first_number = 0;
  } line_;
  struct {
    bool ladders = false, snakes = false;
  } named_;  // By the last line that has words.
};

}  // namespace

std::size_t Scanned::skip_line(std::size_t offset) const {
  if (input_ != nullptr) return offset + input_->line_at(offset).size();
  const std::size_t newline = text_.find('\n', offset);
  return newline == std::string_view::npos ? text_.size() : newline + 1;
}

std::size_t Scanned::skip_comment(std::size_t offset) const {
  const int byte = at(offset);
  if (byte == '#' || (byte == '/' && at(offset + 1) == '/') ||
      (byte == '`' && peek(offset, 3) == "```")) {
    const std::size_t after = skip_line(offset);
    return at(after - 1) == '\n' ? after - 1 : after;
  }
  if (byte != '/' || at(offset + 1) != '*') return offset;
  for (std::size_t next = offset + 2; at(next) != end; ++next) {
    if (at(next) == '*' && at(next + 1) == '/') return next + 2;
  }
  return skip_line(offset);
}

std::size_t Scanned::skip_blanks_and_comments(std::size_t offset) const {
  while (true) {
    const std::size_t after = skip_comment(offset + blank_length(peek(offset, 3)));
    if (after == offset) return offset;
    offset = after;
  }
}

Statement next_statement(const Scanned& text, std::size_t offset) {
  return ProseScanner(text, offset).scan();
}

}  // namespace ladders
