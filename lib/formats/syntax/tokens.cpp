#include "formats/syntax/tokens.hpp"

#include <algorithm>
#include <utility>

#include "formats/syntax/lexer.hpp"
#include "formats/syntax/literal.hpp"
#include "formats/syntax/names.hpp"
#include "formats/syntax/numerals.hpp"
#include "formats/syntax/text_error.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::code {
namespace {

lexing::Syntax syntax_of(std::string_view source, std::string_view file) {
  const std::string_view extension = file.substr(std::min(file.rfind('.'), file.size()));
  const bool is_python =
      extension == ".py" || (source.find("def ") != npos && source.find("):") != npos &&
                             !is_among(extension, ".scala .groovy"));
  const bool has_slashes = is_among(
      extension,
      ".c .h .cc .cpp .hpp .cs .java .js .ts .go .rs .kt .swift .jsx .tsx .php .dart .scala");
  return {.line_comment = has_slashes ? "//"
                          : is_python ? "#"
                                      : "",
          .has_preprocessor = source.find("#endif") != npos,
          .long_marks = {"...", "===", "!==", "\u2192", "=>", "->", "<-", ":=", "::", "==", "!=",
                         "<=",  ">=",  "+=",  "-=",     "*=", "|=", "<<", "**", "++", ".."},
          .has_dollar_in_words = false,
          .loose_comments = {{"/*", "*/"},
                             {R"(""")", R"(""")"},
                             {"'''", "'''"},
                             {"<!--", "-->"},
                             {"--[[", "]]"},
                             {"(* ", "*)"},
                             {"{- ", "-}"},
                             {"%{\n", "%}"},
                             {"=begin", "=end"},
                             {"```", ""}}};
}

char closer_of(char opener) { return opener == '[' ? ']' : opener == '(' ? ')' : '}'; }

}  // namespace

class Tokens::Matcher {
 public:
  Matcher(Tokens& out, lexing::Syntax syntax)
      : out_(out), text_(out.source_), tokens_(out.tokens_), syntax_(std::move(syntax)) {}

  void run() {
    tokens_.reserve(std::min<std::size_t>(text_.size(), 1024));
    tokens_.resize(Tokens::margin);
    out_.lines_.resize(1);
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
    if (byte == ' ') return 1;
    if (is_in_word(byte) || byte == ',' || byte == '[' || byte == ':' || is_closer(byte)) return 0;
    if (const std::size_t blank = blank_length(rest())) return blank;
    if (const std::size_t comment = lexing::skip_comment(Text(rest()), 0, syntax_)) return comment;
    if (byte == '`' || rest().starts_with("#define")) return 1;
    if (byte == '#' && syntax_.has_preprocessor && starts_line_) {
      const std::string_view line = trimmed(rest_of_line().substr(1));
      const std::string_view directive = line.substr(0, line.find_first_of(" \t(/"));
      // The lexer has taken the `#if 0` of an `#endif` that closes nothing here.
      const bool closes = directive == "endif" && open_conditions_ > 0;
      open_conditions_ += is_among(directive, "if ifdef ifndef") ? 1 : closes ? -1 : 0;
      if (closes || is_among(directive, "if ifdef ifndef elif else"))
        out_.conditions_.push_back(rest().data());
      return rest_of_line().size();
    }
    for (const std::string_view joint : {"\\\n", "...\n"}) {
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
      const bool is_known = !syntax_.line_comment.empty();
      if (byte != '#' && (is_known || may_divide())) return false;
      if (byte == '%' && (is_digit(second) || (second == ' ' && is_digit(at(next_ + 2)))))
        return false;
    }
    return (byte != '#' && !follows_operand()) || (byte == '#' && second == ' ') ||
           !closes_a_bracket_of_this_line();
  }

  // As in `60 // 2`. It is kept as an operator, so that the number before it is no constant.
  bool may_divide() const {
    const std::string_view near = rest().substr(1, 200);
    const std::string_view after = near.substr(0, near.find('\n'));
    const std::size_t first = after.find_first_not_of("/ (");
    return text_[next_] == '/' && !has_slash_comments_ &&
           tokens_.back().kind == Token::Kind::number && first != npos && is_digit(after[first]) &&
           std::ranges::none_of(after, is_letter);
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
                       static_cast<std::uint32_t>(out_.lines_.size() - 1), kind, starts_line_,
                       follows_blank_});
    starts_line_ = follows_blank_ = false;
    next_ = end;
  }
  void add(Token::Kind kind, std::size_t size) { add(kind, next_, size, next_ + size); }

  void start_line() {
    std::uint32_t indent = 0;
    for (std::size_t i = line_start_; at(i) == ' ' || at(i) == '\t'; ++i)
      indent += at(i) == '\t' ? 4 : 1;
    auto parent = static_cast<std::uint32_t>(out_.lines_.size() - 1);
    while (parent != 0 && out_.lines_[parent].indent >= indent) parent = out_.lines_[parent].parent;
    out_.lines_.push_back({indent, parent});
  }

  void take_token() {
    const char byte = text_[next_];
    if (is_opener(byte) || is_closer(byte)) return take_bracket();
    if (byte == '"' || byte == '\'') return take_string();
    if (byte == ',' || byte == '#' || (byte == ':' && at(next_ + 1) == ' '))
      return add(Token::Kind::mark, 1);
    const bool is_sign = (byte == '-' || byte == '+') && is_digit(at(next_ + 1)) &&
                         (follows_blank_ || !follows_operand());
    if (is_digit(byte) || is_sign) return take_number(is_sign ? 1 : 0);
    const lexing::Token token = lexing::first_token(rest(), syntax_);
    // A minus sign or a digit from beyond ASCII.
    if ((byte & 0x80) != 0 && whole_number(token.text))
      return add(Token::Kind::number, token.text.size());
    add(token.is_word() ? Token::Kind::word : Token::Kind::mark, token.text.size());
  }

  void take_number(std::size_t sign) {
    const std::string_view number =
        text_.substr(next_, sign + lexing::first_token(rest().substr(sign), syntax_).text.size());
    add(Token::Kind::number, next_, without_type_suffix(number).size(), next_ + number.size());
  }

  // An apostrophe is a mark, and so is a quote that its line does not close.
  void take_string() {
    const char quote = text_[next_];
    const Token& last = tokens_.back();
    const bool has_prefix = last.kind == Token::Kind::word && last.size == 1 &&
                            is_among(text_.substr(last.offset, 1), "f r b u");
    std::size_t& unclosed_until = unclosed_until_[quote == '"' ? 0 : 1];
    if (next_ < unclosed_until ||
        (quote == '\'' && !follows_blank_ && follows_operand() && !has_prefix))
      return add(Token::Kind::mark, 1);
    const std::string_view string = lexing::first_token(rest(), syntax_).text;
    if (string.size() > 1 && string.back() == quote)
      return add(Token::Kind::string, next_ + 1, string.size() - 2, next_ + string.size());
    unclosed_until = next_ + string.size();
    add(Token::Kind::mark, 1);
  }

  void take_bracket() {
    const char byte = text_[next_];
    if (is_opener(byte)) {
      if (open_.size() == max_nesting) reject_nesting(&text_[next_]);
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

  Tokens& out_;
  std::string_view text_;
  std::vector<Token>& tokens_;
  lexing::Syntax syntax_;
  // No language in which // divides starts a line with it, or ends its lines with semicolons.
  bool has_slash_comments_ =
      text_.starts_with("//") || text_.find("\n//") != npos || text_.find("};\n") != npos;
  std::size_t unclosed_until_[2] = {};
  int open_conditions_ = 0;
  std::vector<std::size_t> open_;
  std::size_t next_ = 0;
  std::size_t line_start_ = 0;
  bool starts_line_ = true;
  bool follows_blank_ = true;
};

Tokens::Tokens(std::string_view source, std::string_view file) : source_(source) {
  check_length(source, max_code_bytes, "source code, and brackets that are not valid JSON");
  Matcher(*this, syntax_of(source, file)).run();
}

std::string_view Tokens::text(Span span) const {
  const Token& last = tokens_[span.end - 1];
  const std::size_t begin = tokens_[span.begin].offset;
  return source_.substr(begin, span.size() == 0 ? 0 : last.offset + last.size - begin);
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
