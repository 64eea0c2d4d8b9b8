#include "formats/code/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/draft.hpp"
#include "formats/literals/literal.hpp"
#include "support/text.hpp"

namespace ladders::code {
namespace {

constexpr std::pair<std::string_view, std::string_view> block_comments[] = {
    {"/*", "*/"},   {R"(""")", R"(""")"}, {"'''", "'''"},    {"<!--", "-->"},
    {"--[[", "]]"}, {"(* ", "*)"},        {"{- ", "-}"},     {"%{\n", "%}"},
    {"%{\r", "%}"}, {"#if 0", "#endif"},  {"=begin", "=end"}};
constexpr std::string_view long_marks[] = {"...", "===", "!==", "\u2192", "=>", "->", "<-",
                                           ":=",  "::",  "==",  "!=",     "<=", ">=", "+=",
                                           "-=",  "*=",  "|=",  "<<",     "**", "++", ".."};

bool is_in_word(char byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; }
char closer_of(char opener) { return opener == '[' ? ']' : opener == '(' ? ')' : '}'; }

}  // namespace

class Lexer {
 public:
  explicit Lexer(Tokens& tokens)
      : text_(tokens.source_),
        tokens_(tokens.tokens_),
        lines_(tokens.lines_),
        is_python_(text_.find("def ") != npos && text_.find("):") != npos) {}

  void run() {
    tokens_.resize(Tokens::margin);
    lines_.resize(1);
    while (next_ < text_.size()) {
      if (text_[next_] == '\n') {
        line_start_ = ++next_;
        starts_line_ = follows_blank_ = true;
      } else if (const std::size_t skipped = aside_length()) {
        next_ += skipped;
        follows_blank_ = true;
      } else if (const std::size_t arguments = type_arguments_length()) {
        next_ += arguments;
      } else {
        take_token();
      }
    }
    for (const std::size_t unclosed : open_) tokens_[unclosed].kind = Token::Kind::mark;
    tokens_.insert(tokens_.end(), Tokens::margin,
                   {.offset = static_cast<std::uint32_t>(text_.size()), .starts_line = true});
  }

 private:
  std::string_view rest() const { return text_.substr(next_); }
  char at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\0'; }
  std::string_view rest_of_line() const { return rest().substr(0, rest().find('\n')); }
  bool follows_operand() const {
    return !starts_line_ && tokens_.back().kind != Token::Kind::mark &&
           tokens_.back().kind != Token::Kind::opener;
  }

  // Of a blank, a comment, or what joins two lines.
  std::size_t aside_length() {
    const char byte = text_[next_];
    if (is_in_word(byte) || byte == ',' || byte == '[') return 0;
    if (const std::size_t blank = blank_length(rest())) return blank;
    for (const auto& [opener, closer] : block_comments) {
      if (!rest().starts_with(opener)) continue;
      const std::size_t end = rest().substr(0, 1 << 16).find(closer, opener.size());
      return end == npos ? rest_of_line().size() : end + closer.size();
    }
    if (byte == '`') return rest().starts_with("```") ? rest_of_line().size() : 1;
    if (rest().starts_with("#define")) return 1;
    for (const std::string_view joint : {"\\\n", "\\\r\n", "...\n", "...\r\n"}) {
      if (rest().starts_with(joint) && (byte == '\\' || !open_.empty())) return joint.size();
    }
    return starts_comment() ? rest_of_line().size() : 0;
  }

  // Each of these marks is an operator in some other language.
  bool starts_comment() const {
    const char byte = text_[next_];
    const char second = at(next_ + 1);
    if (byte == ';' || byte == '\'')
      return starts_line_ && (second == ';' || second == ' ') && (byte == ';' || open_.empty());
    const bool is_mark = byte == '#' || (byte == '/' && second == '/') ||
                         (byte == '%' && second != '{' && second != '=') ||
                         (follows_blank_ && rest().starts_with("-- "));
    if (!is_mark || starts_line_) return is_mark;
    if (follows_operand()) {
      if (byte == '/' && is_python_) return false;
      if (byte == '%' && (is_digit(second) || (second == ' ' && is_digit(at(next_ + 2)))))
        return false;
    }
    return (byte != '#' && !follows_operand()) || (byte == '#' && second == ' ') ||
           !closes_a_bracket_of_this_line();
  }

  bool closes_a_bracket_of_this_line() const {
    if (open_.empty() || tokens_[open_.back()].offset < line_start_) return false;
    int depth = 0;
    for (const char byte : rest().substr(0, 200)) {
      if (byte == '\n') break;
      depth += is_opener(byte) ? 1 : is_closer(byte) ? -1 : 0;
      if (depth < 0) return byte == closer_of(text_[tokens_[open_.back()].offset]);
    }
    return false;
  }

  // Of the `<Integer, List<int[]>>` after a type.
  std::size_t type_arguments_length() const {
    if (text_[next_] != '<' || follows_blank_ ||
        !(is_in_word(text_[next_ - 1]) || text_[next_ - 1] == ':' || text_[next_ - 1] == '.'))
      return 0;
    constexpr std::size_t longest = 120;
    int depth = 0, brackets = 0;
    for (std::size_t i = 0; i < longest && brackets >= 0; ++i) {
      const char byte = at(next_ + i);
      depth += byte == '<' ? 1 : byte == '>' ? -1 : 0;
      brackets += is_opener(byte) ? 1 : is_closer(byte) ? -1 : 0;
      if (depth == 0) return brackets == 0 ? i + 1 : 0;
      if (!is_in_word(byte) && std::string_view("<>,.:[]()?*& |").find(byte) == npos) break;
    }
    return 0;
  }

  void add(Token::Kind kind, std::size_t offset, std::size_t size, std::size_t end) {
    if (starts_line_) start_line();
    tokens_.push_back({static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(size), 0,
                       static_cast<std::uint32_t>(lines_.size() - 1), kind, starts_line_,
                       follows_blank_});
    starts_line_ = follows_blank_ = false;
    next_ = end;
  }
  void add(Token::Kind kind, std::size_t size) { add(kind, next_, size, next_ + size); }

  void start_line() {
    std::size_t indent = 0;
    for (std::size_t i = line_start_; at(i) == ' ' || at(i) == '\t'; ++i)
      indent += at(i) == '\t' ? 4 : 1;
    std::size_t parent = lines_.size() - 1;
    while (parent != 0 && lines_[parent].indent >= indent) parent = lines_[parent].parent;
    lines_.push_back({tokens_.size(), indent, parent});
  }

  void take_token() {
    const char byte = text_[next_];
    const bool is_sign = (byte == '-' || byte == '+') && is_digit(at(next_ + 1)) &&
                         (follows_blank_ || !follows_operand());
    if (is_digit(byte) || is_sign) return take_number();
    if (is_opener(byte) || is_closer(byte)) return take_bracket();
    if ((byte == '"' || byte == '\'') && take_string()) return;
    for (const std::string_view mark : long_marks) {
      if (byte == mark.front() && rest().starts_with(mark))
        return add(Token::Kind::mark, mark.size());
    }
    std::size_t size = 0;
    while (is_in_word(at(next_ + size)) ||
           ((at(next_ + size) & 0x80) != 0 && blank_length(rest().substr(size)) == 0))
      ++size;
    if (size == 0) return add(Token::Kind::mark, 1);
    // A minus sign or a digit from beyond ASCII.
    add((byte & 0x80) != 0 && whole_number(rest().substr(0, size)) ? Token::Kind::number
                                                                   : Token::Kind::word,
        size);
  }

  void take_number() {
    std::size_t end = next_ + 1;
    while (is_in_word(at(end)) || (at(end) == '.' && at(end + 1) != '.' && !is_letter(at(end + 1))))
      ++end;
    const std::string_view number = text_.substr(next_, end - next_);
    const std::size_t suffix = std::min(number.find_first_not_of("+-0123456789."), number.size());
    const bool is_typed = is_among(squashed(number.substr(suffix)),
                                   "l ll u ul ull f n u8 u16 u32 u64 i8 i16 i32 i64 usize isize");
    add(Token::Kind::number, next_, is_typed ? suffix : number.size(), end);
  }

  // False for an apostrophe, or for a quote that the line does not close.
  bool take_string() {
    const char quote = text_[next_];
    const Token& last = tokens_.back();
    const bool has_prefix = last.kind == Token::Kind::word && last.size == 1 &&
                            is_among(text_.substr(last.offset, 1), "f r b u");
    if (quote == '\'' && !follows_blank_ && follows_operand() && !has_prefix) return false;
    constexpr std::size_t longest = 1 << 12;
    for (std::size_t end = next_ + 1;
         end < std::min(text_.size(), next_ + longest) && text_[end] != '\n'; ++end) {
      if (text_[end] == quote) {
        add(Token::Kind::string, next_ + 1, end - next_ - 1, end + 1);
        return true;
      }
      if (text_[end] == '\\') ++end;
    }
    return false;
  }

  void take_bracket() {
    const char byte = text_[next_];
    if (is_opener(byte)) {
      if (open_.size() == max_nesting) {
        throw TextError(&text_[next_],
                        fmt::format("brackets nest past the limit of {} deep", max_nesting));
      }
      open_.push_back(tokens_.size());
      return add(Token::Kind::opener, 1);
    }
    // A pattern or a sentence may leave a bracket or two open.
    for (std::size_t skipped = 0; skipped < std::min<std::size_t>(open_.size(), 3); ++skipped) {
      const std::size_t opener = open_[open_.size() - 1 - skipped];
      if (closer_of(text_[tokens_[opener].offset]) != byte) continue;
      for (; open_.back() != opener; open_.pop_back())
        tokens_[open_.back()].kind = Token::Kind::mark;
      open_.pop_back();
      tokens_[opener].partner = static_cast<std::uint32_t>(tokens_.size());
      add(Token::Kind::closer, 1);
      tokens_.back().partner = static_cast<std::uint32_t>(opener);
      return;
    }
    add(Token::Kind::mark, 1);
  }

  std::string_view text_;
  std::vector<Token>& tokens_;
  std::vector<Tokens::Line>& lines_;
  bool is_python_;  // Where // divides.
  std::vector<std::size_t> open_;
  std::size_t next_ = 0;
  std::size_t line_start_ = 0;
  bool starts_line_ = true;
  bool follows_blank_ = true;
};

Tokens::Tokens(std::string_view source) : source_(source) { Lexer(*this).run(); }

std::string_view Tokens::text(Span span) const {
  const Token& last = tokens_[span.end - 1];
  const std::size_t begin = tokens_[span.begin].offset;
  return source_.substr(begin, span.size() == 0 ? 0 : last.offset + last.size - begin);
}

bool Tokens::is(std::size_t i, std::string_view choices) const {
  return !is(i, Token::Kind::string) && !is_number(i) && is_among(text(i), choices);
}

std::size_t Tokens::find(Span span, std::string_view choices) const {
  std::size_t i = span.begin;
  while (i < span.end && !is(i, choices)) i = after(i);
  return std::min(i, span.end);
}

std::size_t Tokens::count_numbers(Span span) const {
  std::size_t numbers = 0;
  for (std::size_t i = span.begin; i < span.end; ++i) {
    numbers += is_number(i) || (is(i, Token::Kind::string) && whole_number(text(i))) ? 1 : 0;
  }
  return numbers;
}

}  // namespace ladders::code
