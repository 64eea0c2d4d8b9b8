#include "formats/code/values.hpp"

#include <algorithm>
#include <utility>

#include "formats/syntax/text_error.hpp"

namespace ladders::code {
namespace {

using Kind = Literal::Kind;

constexpr std::string_view key_marks = ": = := => -> to \u2192";
// Functions that only hold or copy their arguments. So does any capitalised one, as a constructor.
constexpr std::string_view containers =
    "c list array asarray dict tuple set frozenset vec vector of from new create aslist ofentries "
    "entry pair makepair maketuple mapentry map frame tibble table struct rbind freeze seal "
    "unmodifiablemap unmodifiablelist copyof deepcopy usestate ref int int32 int64 tensor tribble "
    "listlist";
constexpr std::string_view computations =
    "range next rand random randint max min repeat generate sample shuffle fill load read parse "
    "color";
// With two arguments, these make a row and a column, and no jump.
constexpr std::string_view coordinates =
    "cell point coord coords coordinate coordinates position pos location";
constexpr std::string_view harmless_methods =
    "collect into intoiter iter cloned copied clone copy tovec tolist tomap tomutablemap "
    "tomutablelist toarray "
    "toimmutablemap freeze build items entries astype";

struct Item {
  Span span;
  std::size_t mark = 0;  // After its key, if it has one.
  bool starts_row = false;
};

class Folder {
 public:
  // In data, a line end means nothing, and no item is dropped.
  Folder(const Tokens& tokens, bool is_data) : tokens_(tokens), is_data_(is_data) {}

  std::vector<Literal> fold(Span span) {
    if (is_data_) out_.store.reserve(span.size() / 2 + 1);
    std::vector<Item> items = items_of(span);
    if (items.size() == 1 && items.front().mark == 0) {
      add_value(items.front().span);
    } else if (items.empty() || !add_items(items, tokens_.place(span.begin), JumpKind::any)) {
      add_text(span);
    }
    return std::move(out_.store);
  }

 private:
  bool is_operand(std::size_t i) const {
    return tokens_.is_number(i) || tokens_.is(i, Token::Kind::string);
  }

  // Commas may be left out, as MATLAB, Lisp and NumPy's printing do.
  bool starts_item(std::size_t i) const {
    if (tokens_.is(i, Token::Kind::mark) || tokens_.is(i - 1, Token::Kind::mark)) return false;
    if (is_data_ && tokens_.is(i - 1, "None nan null") && tokens_[i].follows_blank) return true;
    if (!is_operand(i - 1) && !tokens_.closes(i - 1)) return false;
    if (is_data_ && tokens_.is(i, "None nan null")) return true;
    if (is_operand(i)) return tokens_[i].follows_blank;
    if (tokens_.is_word(i)) return tokens_[i].starts_line && !tokens_.is(i, "for if");
    return tokens_.opens(i) &&
           (tokens_[i].follows_blank || tokens_.is(i + 2, ",") || tokens_.is_number(i + 2)) &&
           tokens_.closes(i - 1) && tokens_.text(i) == tokens_.text(tokens_[i - 1].partner);
  }

  std::vector<Item> items_of(Span span) const {
    std::vector<Item> items;
    items.reserve(std::min<std::size_t>(span.size() / 2 + 1, 64));
    Item item{{span.begin, span.begin}};
    for (std::size_t i = span.begin; i < span.end; i = tokens_.after(i)) {
      const bool is_mark = tokens_.is(i, Token::Kind::mark);
      const bool is_comma = is_mark && tokens_.text(i) == ",";
      const bool is_semicolon = is_mark && tokens_.text(i) == ";";
      if (is_comma || is_semicolon || (i > item.span.begin && starts_item(i))) {
        item.span.end = i;
        if (item.span.size() > 0 || is_comma) items.push_back(item);
        item = {{is_mark ? i + 1 : i, 0},
                0,
                is_semicolon || (!is_comma && !is_data_ && tokens_[i].starts_line)};
      } else if (item.mark == 0 && i > item.span.begin && tokens_.is(i, key_marks)) {
        item.mark = i;
      }
    }
    item.span.end = span.end;
    if (item.span.begin < span.end) items.push_back(item);
    return items;
  }

  void add_text(Span span) { out_.add(tokens_.text(span)); }

  // `.map(([a, b]) => new Snake(a, b))`. If it swaps the ends, their kind gives that away.
  bool only_constructs(std::size_t method) const {
    if (!tokens_.is(method, "map") || !tokens_.opens(method + 1)) return false;
    const Span body = tokens_.inside(method + 1);
    bool constructs = false;
    for (std::size_t i = body.begin; i < body.end; ++i) {
      if (tokens_.is_number(i) || tokens_.is(i, "+ - * / ?")) return false;
      constructs =
          constructs || (tokens_.is(i, "(") && meaning_of_call(tokens_, i).kind != JumpKind::any);
    }
    return constructs;
  }

  // Without `as const`, or `.into_iter().collect()`.
  Span without_suffix(Span span) const {
    span.end = tokens_.find(span, "as satisfies");
    // One row is the same list when it is transposed.
    if (span.size() > 3 && tokens_.is(span.end - 1, "'") && tokens_.is(span.begin, "[") &&
        tokens_.after(span.begin) + 1 == span.end &&
        tokens_[span.begin].line == tokens_[span.end - 1].line &&
        tokens_.count_numbers(span) + 3 == span.size()) {
      --span.end;
    }
    while (span.size() > 2) {
      const std::size_t name =
          tokens_.closes(span.end - 1) ? tokens_[span.end - 1].partner - 1 : span.end - 1;
      if (name < span.begin + 2 || !tokens_.is(name - 1, ".") || !tokens_.closes(name - 2) ||
          !(is_among(squashed(tokens_.text(name)), harmless_methods) || only_constructs(name)))
        break;
      span.end = name - 1;
    }
    return span;
  }

  // Whether it only names a type or a function: `new int[][]`, `map[int]int`, `std::vector`,
  // `vec!`.
  bool is_name(Span span, bool before_brace) const {
    for (std::size_t i = span.begin; i < span.end; i = tokens_.after(i)) {
      if (tokens_.opens(i)) {
        const bool is_of_type =
            tokens_.is(i, "[") ? tokens_.inside(i).size() <= 1 : tokens_.inside(i).size() == 0;
        if (!is_of_type ||
            (!before_brace && tokens_.after(i) < span.end && !tokens_.is_word(tokens_.after(i))))
          return false;
      } else if (tokens_.is_word(i) ? tokens_.is(i, "for in if else while lambda not and or class")
                                    : !tokens_.is(i, ". :: -> ! & @ % $ ' :") &&
                                          !(tokens_.is(i, "*") && i > span.begin)) {
        return false;
      }
    }
    return true;
  }

  void add_value(Span whole) {
    const Span span = whole.size() == 1 ? whole : without_suffix(whole);
    if (span.size() == 0) return out_.add(tokens_.text(whole.begin).substr(0, 1));
    const std::size_t last = span.end - 1;
    if (span.size() == 1) return out_.add(tokens_.text(last));
    if (tokens_.is_word(last) && is_name(span, false) && !(is_data_ && tokens_[last].follows_blank))
      return out_.add(tokens_.text(last));
    if (tokens_.closes(last) && add_brackets(span.begin, tokens_[last].partner)) return;
    if (is_data_ && tokens_.is(span.begin, "[ {")) {
      throw TextError(tokens_.place(span.begin),
                      "these brackets hold no plain list or map; look for a missing ':' or ','");
    }
    add_text(whole);
  }

  bool add_brackets(std::size_t begin, std::size_t opener) {
    const char bracket = tokens_.text(opener).front();
    if (!is_name({begin, opener}, bracket == '{')) return false;
    const bool is_attached = opener > begin && !tokens_[opener].follows_blank;
    if (bracket == '[' && is_attached && !tokens_.is(opener - 1, "! @ & Array"))
      return false;  // A subscript.
    if (bracket != '[' && tokens_.find(tokens_.inside(opener), ";") != tokens_[opener].partner)
      return false;
    std::vector<Item> items = items_of(tokens_.inside(opener));
    const char* place = tokens_.place(opener);
    const Meaning call = opener > begin ? meaning_of_call(tokens_, opener) : Meaning{};
    if (bracket == '[') return add_square_brackets(items, place);
    if (bracket == '{') {
      // Clojure's `{4 14, 9 31}`.
      if (tokens_.is(begin - 2, "def") && items.size() % 2 == 0)
        return add_all(Kind::map, items, place);
      const auto is_statement = [&](const Item& item) {
        return item.starts_row && item.mark != 0 && !is_operand(item.span.begin);
      };
      return std::ranges::none_of(items, is_statement) && add_items(items, place, call.kind);
    }
    const auto is_place = [&](const Item& item) { return tokens_.count_numbers(item.span) == 2; };
    if (call.role == Role::jumps && std::ranges::count_if(items, is_place) == 2) return false;
    if (call.role == Role::jumps)
      return items.size() == 1 && tokens_.count_numbers(items[0].span) > 1
                 ? add_arguments(items, place)
                 : add_items(items, place, call.kind);
    if (opener > begin && tokens_.is_word(opener - 1) &&
        (is_attached || tokens_.is(opener - 1, "c array")))
      return add_call(opener, items);
    return add_arguments(items, place);
  }

  // Parentheses around one item only wrap it.
  bool add_arguments(std::vector<Item>& items, const char* place) {
    if (!drop_asides(items)) return false;
    if (items.size() != 1 || items.front().mark != 0) return add_items(items, place, JumpKind::any);
    add_value(items.front().span);
    return true;
  }

  bool add_call(std::size_t opener, std::vector<Item>& items) {
    const std::string_view written = tokens_.text(opener - 1);
    const std::string name = squashed(written);
    const char* place = tokens_.place(opener);
    const bool is_method = tokens_.is(opener - 2, ". :: ->");
    if (is_method && (adds_items(written) || removes_items(written))) return false;
    const auto is_list = [&](const Item& item) {
      return item.mark == 0 && !is_operand(item.span.begin);
    };
    if (is_among(name, "zip cbind map") && items.size() == 2 && is_list(items[0]) &&
        is_list(items[1])) {
      return add_halves(items, true, place);
    }
    if (items.size() > 1 && has_word_among(written, coordinates)) return false;
    if (name == "matrix") return add_matrix(items, place);
    const bool is_constructor = written.front() >= 'A' && written.front() <= 'Z' &&
                                !has_word_among(written, computations) &&
                                meaning_of_variable(written).kind == JumpKind::any;
    if (!is_constructor && !is_among(name, containers) && !name.ends_with("of")) return false;
    const auto is_number = [&](const Item& item) {
      return item.span.size() == 1 && is_operand(item.span.begin);
    };
    if (name == "of" && has_word_among(tokens_.text(opener - 3), "map") && items.size() % 2 == 0 &&
        std::ranges::all_of(items, is_number))
      return add_all(Kind::map, items, place);
    return add_arguments(items, place);
  }

  bool add_all(Kind kind, std::span<const Item> items, const char* place) {
    const std::size_t container = out_.open(kind, place);
    for (const Item& item : items) add_value(item.span);
    out_.close(container);
    return true;
  }

  // The first half are the starts, and the second the ends.
  bool add_halves(std::span<const Item> items, bool are_lists, const char* place) {
    const std::size_t map = out_.open(Kind::map, place), half = items.size() / 2;
    for (const bool is_first : {true, false}) {
      const std::span<const Item> ends = is_first ? items.first(half) : items.subspan(half);
      out_.add(is_first ? "from" : "to");
      if (are_lists) add_value(ends.front().span);
      if (!are_lists) add_all(Kind::list, ends, place);
    }
    out_.close(map);
    return true;
  }

  bool add_rows(const std::vector<Item>& cells, const char* place) {
    const std::size_t rows = out_.open(Kind::list, place);
    for (auto first = cells.begin(); first != cells.end();) {
      const auto end =
          std::find_if(first + 1, cells.end(), [](const Item& cell) { return cell.starts_row; });
      add_all(Kind::list, {first, end}, tokens_.place(first->span.begin));
      first = end;
    }
    out_.close(rows);
    return true;
  }

  // R's `matrix(c(...), ncol = 2)`, which fills its columns first unless it is told `byrow`.
  bool add_matrix(const std::vector<Item>& items, const char* place) {
    if (items.empty() || !tokens_.is(items[0].span.begin, "c") ||
        !tokens_.opens(items[0].span.begin + 1) ||
        tokens_.after(items[0].span.begin + 1) != items[0].span.end)
      return false;
    bool by_row = false, has_two_columns = false;
    for (const Item& item : items) {
      const std::string setting = item.mark == 0 ? "" : squashed(tokens_.text(item.span));
      by_row = by_row || is_among(setting, "byrowtrue byrowt");
      has_two_columns = has_two_columns || setting == "ncol2";
    }
    std::vector<Item> cells = items_of(tokens_.inside(items[0].span.begin + 1));
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i].starts_row = i % 2 == 0;
    return has_two_columns && (by_row ? add_rows(cells, place) : add_halves(cells, false, place));
  }

  // MATLAB ends a row with a semicolon or with the line.
  bool add_square_brackets(std::vector<Item>& items, const char* place) {
    std::size_t rows = 1;
    bool are_even = true, are_squares = true, has_semicolons = false;
    const std::size_t width =
        items.empty() ? 0 : std::find_if(items.begin() + 1, items.end(), [](const Item& item) {
                              return item.starts_row;
                            }) - items.begin();
    for (std::size_t i = 0; i < items.size(); ++i) {
      const std::size_t first = items[i].span.begin;
      if (tokens_.opens(first) || items[i].mark != 0) return add_items(items, place, JumpKind::any);
      rows += i > 0 && items[i].starts_row ? 1 : 0;
      has_semicolons = has_semicolons || (i > 0 && tokens_.is(first - 1, ";"));
      are_even = are_even && (i == 0 || items[i].starts_row == (i % width == 0));
      are_squares = are_squares && whole_number(tokens_.text(first)) > 0;
    }
    if (has_semicolons && items.size() == 2 && !are_squares) return false;  // Rust's `[0; 101]`.
    are_even = are_even && items.size() == rows * width;
    if (rows == 1 || width == 1 || !(has_semicolons || are_even))
      return add_items(items, place, JumpKind::any);
    // Two long rows are the starts and the ends.
    return rows == 2 && width > 2 && are_even && are_squares ? add_halves(items, false, place)
                                                             : add_rows(items, place);
  }

  // Of items with keys and without, those of one sort may go if they hold no number: `dtype=int`.
  bool drop_asides(std::vector<Item>& items) const {
    const auto has_key = [](const Item& item) { return item.mark != 0; };
    if (std::ranges::all_of(items, has_key) || std::ranges::none_of(items, has_key)) return true;
    if (is_data_ && !tokens_.is(items.front().span.begin - 1, "(")) return false;
    for (const bool keyed : {true, false}) {
      const auto matters = [&](const Item& item) {
        return has_key(item) == keyed &&
               (tokens_.count_numbers(item.span) > 0 || tokens_.is(item.span.begin, "** ... *"));
      };
      if (std::ranges::any_of(items, matters)) continue;
      std::erase_if(items, [&](const Item& item) { return has_key(item) == keyed; });
      return true;
    }
    return false;
  }

  // A constructor's kind goes in as one more item.
  bool add_items(std::vector<Item>& items, const char* place, JumpKind kind) {
    if (!drop_asides(items)) return false;
    const bool is_map = !items.empty() && items.front().mark != 0;
    // `1:100` is a range, unless it is in braces or is spaced as Swift's maps are.
    const std::size_t mark = is_map ? items.front().mark : 0;
    if (is_map && items.size() == 1 && *place != '{' && tokens_.is(mark, ":") &&
        tokens_.is_number(mark - 1) && (*place != '[' || !tokens_[mark + 1].follows_blank))
      return false;
    const std::size_t container = out_.open(is_map ? Kind::map : Kind::list, place);
    for (const Item& item : items) {
      if (is_map) add_key({item.span.begin, item.mark});
      const std::size_t added = out_.store.size();
      add_value({is_map ? item.mark + 1 : item.span.begin, item.span.end});
      if (!out_.store[added].is_scalar() && !is_map) kind = JumpKind::any;  // `[]Snake{{17, 7}}`
    }
    if (kind != JumpKind::any && !items.empty()) {
      if (is_map) out_.add("kind");
      out_.add(kind == JumpKind::ladder ? "ladder" : "snake");
    }
    out_.close(container);
    return true;
  }

  // `4`, `[4]`, `"from"`, `:from`, `.from`, or `np.int64(4)` as NumPy prints it.
  void add_key(Span key) {
    if (key.size() == 3 && tokens_.is(key.begin, "[")) return out_.add(tokens_.text(key.begin + 1));
    if (tokens_.is(key.end - 4, "int int32 int64") && tokens_.is_number(key.end - 2))
      return out_.add(tokens_.text(key.end - 2));
    add_text(key.size() == 2 && tokens_.is(key.begin, ". :") ? Span{key.begin + 1, key.end} : key);
  }

  const Tokens& tokens_;
  bool is_data_;
  LiteralBuilder out_;
};

}  // namespace

std::vector<Literal> value_of(const Tokens& tokens, Span span) {
  return Folder(tokens, false).fold(span);
}

void parse_bracketed(std::string_view text, LiteralBuilder& out) {
  if (parse_json_literal(text, out)) return;
  text = text.substr(0, text.find_last_not_of(" \t\n") + 1);
  if (text.empty()) reject_cut(text.data());
  if (!is_closer(text.back())) reject_cut(&text.back());
  const Tokens tokens(text);
  const Span all = tokens.all();
  bool is_open = false;
  for (std::size_t i = all.begin; i < all.end; ++i) {
    const char mark = tokens.is(i, Token::Kind::mark) ? *tokens.place(i) : ' ';
    if (is_closer(mark))
      throw TextError(tokens.place(i), "this bracket closes none that is open; correct it");
    if (mark == '"' || mark == '\'')
      throw TextError(tokens.place(i), "the quotes of this line do not pair up; correct them");
    is_open = is_open || is_opener(mark);
  }
  if (is_open) reject_cut(&text.back());
  out.store = Folder(tokens, true).fold(all);
}

void reject_cut(const char* place) {
  throw TextError(place,
                  "the board is cut short, before its closing bracket; complete it or remove it");
}

Meaning meaning_of_call(const Tokens& tokens, std::size_t opener) {
  std::size_t name = opener - 1;
  if (tokens.is(name, "new of create") && tokens.is(name - 1, ". ::")) name -= 2;
  // `Snake first(17, 7)` declares one, and `vector<int> snake(101, 0)` does not.
  if (tokens.is_word(name) && tokens.is_word(name - 1) && !tokens[name].starts_line &&
      !tokens.is(name - 1, "new return yield"))
    --name;
  return tokens.is_word(name) ? meaning_of_call(tokens.text(name)) : Meaning{};
}

Meaning meaning_of_call(std::string_view name) {
  Meaning meaning;
  for (const std::string& word : words_of(name)) {
    if (is_among(word,
                 "add create make new put set place register with insert at tile action square "
                 "cell entity"))
      continue;
    const bool names_one = is_among(
        word, "snake ladder chute slide jump portal link connection shortcut teleport transition");
    if (!names_one || (meaning.kind != JumpKind::any && word != "jump")) return {};
    meaning = {Role::jumps, either(meaning.kind, kind_named(word))};
  }
  return meaning;
}

bool adds_items(std::string_view method) {
  return is_among(squashed(method),
                  "put set add append push pushback emplace emplaceback insert insertorassign "
                  "update extend putall addall addrange putifabsent setdefault tryadd");
}

bool removes_items(std::string_view method) {
  return is_among(squashed(method),
                  "pop popitem remove removeat erase delete discard splice replace clear shift");
}

}  // namespace ladders::code
