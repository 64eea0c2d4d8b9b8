#include "formats/code/findings.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "formats/code/values.hpp"
#include "formats/meaning/literal_board.hpp"
#include "formats/meaning/literal_jumps.hpp"

namespace ladders::code {
namespace {

using Kind = Literal::Kind;
using Use = Part::Use;

bool holds_a_square(const Literal& value) { return Census(value).highest > 0; }

// `(1, 3), (4, 6)` as the arguments of one jump.
bool has_places_for_ends(const Literal& arguments) {
  const auto is_place = [](const Literal& item) { return item.size() == 2 && is_pair(item); };
  return arguments.size() >= 2 && is_place(arguments.front()) &&
         is_place(*arguments.front().next());
}

// An object with only ladders or only snakes is looked into, since the rest may be elsewhere. But
// one with a size is a board, and so is one that `is_one_of_several`.
bool is_whole_object(const Literal& value, bool is_one_of_several = false) {
  if (!holds_a_board(value)) return false;
  bool ladders = false, snakes = false, is_constant = true, is_sized = false;
  value.for_each_member([&](const Literal& key, const Literal& member) {
    const Meaning meaning = meaning_of(key);
    const bool only_wraps =
        is_grid(meaning.role) && holds_a_board(member) && !is_whole_object(member);
    const bool holds_squares =
        (meaning.role == Role::jumps || is_grid(meaning.role) || is_end(meaning.role)) &&
        !member.is_scalar() && !only_wraps &&
        (holds_a_square(member) || Census(member).shows_a_grid() ||
         (member.size() == 0 && value.front().text() == "squares" && key.text() == "jumps"));
    ladders = ladders || (holds_squares && meaning.kind != JumpKind::snake);
    snakes = snakes || (holds_squares && meaning.kind != JumpKind::ladder);
    if (member.is_scalar() && (is_size(meaning.role) || meaning.role == Role::jumps) &&
        !whole_number(member.text()))
      is_constant = false;
    is_sized = is_sized || (member.is_number() &&
                            (meaning.role == Role::squares || meaning.role == Role::size));
  });
  return is_constant && (is_sized || is_one_of_several ? ladders || snakes : ladders && snakes);
}

// Whether its items say what they are, as `Snake(17, 7)` does.
bool names_its_jumps(const Literal& value) {
  const Literal& jump = value.size() > 0 && !value.front().is_scalar() ? value.front() : value;
  return is_one_jump(jump) && std::ranges::any_of(jump.all(), [](const Literal& item) {
           return item.is_scalar() && item.text().size() > 4 && !item.text().ends_with('s') &&
                  kind_named(item.text()) != JumpKind::any;
         });
}

class Finder {
 public:
  explicit Finder(const Tokens& tokens) : tokens_(tokens) {}

  Findings find() {
    scan(tokens_.all(), {});
    std::stable_sort(found_.settings.begin(), found_.settings.end(),
                     [](const Setting& a, const Setting& b) { return a.token < b.token; });
    return std::move(found_);
  }

 private:
  void scan(Span rest, Around around) {
    // It names the values that start their statement, as "Snakes:" does.
    for (Name heading; rest.begin < rest.end;) {
      const Span statement = around.statement = take_statement(tokens_, rest);
      if (statement.size() == 0) continue;
      const std::size_t parts = found_.parts.size();
      scan_statement(around, heading);
      if (tokens_.opens(statement.begin)) continue;
      const bool names_what_follows = found_.parts.size() == parts
                                          ? tokens_.find(statement, assignments) == statement.end
                                          : found_.parts.back().use == Use::addition;
      heading = names_what_follows ? name_in(tokens_, statement) : Name{};
    }
  }

  void scan_statement(const Around& around, const Name& heading) {
    const Span statement = around.statement;
    if (around.brackets == 0) {
      found_.settings.add_spoken(tokens_, statement, found_.parts.empty());
      if (const std::size_t stray = stray_in(tokens_, statement)) found_.strays.push_back(stray);
    }
    if (tokens_.is(statement.begin, "if else for while def class function")) found_.has_code = true;
    remember_containers(statement);
    if (scan_tuple_assignment(phrases_of(tokens_, statement, false), around)) return;
    for (const Span phrase : phrases_of(tokens_, statement, around.brackets == 0))
      scan_phrase(phrase, around, heading);
  }

  // An element of a map is a jump. One of an array of -1s may count from 0 or from 1.
  void remember_containers(Span statement) {
    bool is_map = false, has_minus_one = false;
    for (std::size_t i = statement.begin; i < std::min(statement.end, statement.begin + 40); ++i) {
      if (tokens_.is(i, "{") && tokens_.opens(i) && tokens_.inside(i).size() > 0) return;
      is_map =
          is_map ||
          (tokens_.is_word(i) && has_word_among(tokens_.text(i), "map dict dictionary hash")) ||
          (tokens_.is(i, "{") && tokens_.is(i - 1, "="));
      has_minus_one = has_minus_one || (tokens_.is_number(i) && tokens_.text(i) == "-1" &&
                                        tokens_.is(i - 1, "= [ , ("));
    }
    for (std::size_t i = statement.begin; i < std::min(statement.end, statement.begin + 40); ++i) {
      if (tokens_.is_word(i) && is_map) maps_.insert(tokens_.text(i));
      if (tokens_.is_word(i) && has_minus_one) arrays_.insert(tokens_.text(i));
    }
  }

  // `rows, columns = 6, 8`
  bool scan_tuple_assignment(const std::vector<Span>& phrases, const Around& around) {
    const std::size_t names = (phrases.size() + 1) / 2;
    if (phrases.size() < 3 || phrases.size() % 2 == 0) return false;
    for (std::size_t i = 0; i < phrases.size(); ++i) {
      const bool assigns = tokens_.find(phrases[i], "= :=") < phrases[i].end;
      if (assigns != (i + 1 == names) || (i + 1 < names && !tokens_.is_word(phrases[i].end - 1)))
        return false;
    }
    const Span middle = phrases[names - 1];
    const std::size_t mark = tokens_.find(middle, "= :=");
    for (std::size_t i = 0; i < names; ++i) {
      assign(i + 1 < names ? phrases[i] : Span{middle.begin, mark}, mark,
             i == 0 ? Span{mark + 1, middle.end} : phrases[names - 1 + i], around);
    }
    return true;
  }

  void scan_phrase(Span phrase, const Around& around, const Name& heading) {
    if (phrase.size() > 2 &&
        (tokens_.is(phrase.begin, "define") ||
         (tokens_.is(phrase.begin, "def") && tokens_.is(phrase.begin - 1, "(")))) {
      return assign({phrase.begin, phrase.begin + 2}, phrase.begin, {phrase.begin + 2, phrase.end},
                    around);
    }
    if (tokens_.is(phrase.begin, "del delete") && tokens_.count_numbers(phrase) > 0) {
      return change(name_in(tokens_, phrase), phrase.begin, true);
    }
    if (tokens_.is(phrase.begin, "(") && tokens_.is(phrase.begin + 1, "def")) {
      return look_into_all(phrase, {}, around, true);
    }
    std::size_t mark = tokens_.find(phrase, assignments);
    if (mark == phrase.end) mark = tokens_.find(phrase, ": =>");
    const bool has_target = mark > phrase.begin && mark + 1 < phrase.end &&
                            !tokens_.is(phrase.begin, "case default") &&
                            !(tokens_.is(mark, ":") && tokens_.is(phrase.begin, conditions));
    if (has_target) {
      // `rows = columns = 10`
      Span value{mark + 1, phrase.end};
      for (std::size_t next;
           tokens_.is(mark, "=") && (next = tokens_.find(value, "=")) == value.begin + 1 &&
           next + 1 < phrase.end;
           value.begin = next + 1) {
        if (next + 2 == phrase.end)
          assign({value.begin, next}, next, {next + 1, phrase.end}, around);
      }
      return assign({phrase.begin, mark}, mark, value, around);
    }
    // `constexpr int size{30}`
    if (const std::size_t variable = phrase.end - 4;
        phrase.size() > 4 && tokens_.is(variable + 1, "{") && tokens_.is_number(variable + 2) &&
        tokens_.is_word(variable)) {
      return found_.settings.add_assigned(tokens_, name_from(tokens_.text(variable)), variable,
                                          variable, {variable + 2, variable + 3}, around);
    }
    Name name = tokens_.opens(phrase.begin) ? heading : name_in(tokens_, phrase);
    if (tokens_.is(phrase.begin, "return") && !name.holds_a_board())
      name = name_in(tokens_, line_above(tokens_, phrase.begin));
    if (name.text.empty() && around.owner.holds_jumps()) name = around.owner;
    take_value(name, phrase, around, Use::value, false);
  }

  void assign(Span target, std::size_t mark, Span value, const Around& around) {
    const std::size_t variable = variable_in(tokens_, target);
    Name name = variable == 0 ? Name{} : name_from(tokens_.text(variable));
    // R's names have dots in them: `snake.heads`.
    if (variable != 0 && tokens_.is(variable - 1, ". $") && name.meaning.kind == JumpKind::any &&
        value.size() > 1) {
      if (const Name whole = name_from(tokens_.text({variable - 2, variable + 1}));
          whole.meaning.kind != JumpKind::any)
        name = whole;
    }
    for (std::size_t i = target.begin; i < target.end; i = tokens_.after(i)) {
      if (tokens_.opens(i) && !tokens_.is(i, "[")) look_into(i, {}, around);
    }
    const bool is_element = variable != 0 && tokens_.is(variable + 1, "[") &&
                            tokens_.opens(variable + 1) && tokens_.closes(target.end - 1);
    if (is_element && tokens_.is(mark, "+="))
      return change(name, mark, tokens_.is_number(variable + 2));
    if (is_element && assign_element(name, {variable + 1, target.end}, value, around)) return;
    if (variable != 0 && !is_element)
      found_.settings.add_assigned(tokens_, name, variable, mark, value, around);
    if (name.meaning.role == Role::none && name_in(tokens_, target).holds_jumps())
      name.meaning = name_in(tokens_, target).meaning;
    const bool adds = tokens_.is(mark, "+= |= <<");
    const std::size_t parts = found_.parts.size();
    take_value(name, value, around, adds ? Use::addition : Use::value,
               !adds && !is_element && !tokens_.is(mark, ":"));
    if (found_.parts.size() == parts + 1 && is_element)
      found_.parts.back().declared_cells = product_of({variable + 1, target.end});
    const bool is_computed =
        found_.parts.size() == parts &&
        tokens_.count_numbers(value) + (tokens_.find(value, "(") < value.end ? 1 : 0) > 0;
    if (is_computed && name.holds_a_board() && value.size() > 1 && !tokens_.is(mark, ":"))
      change(name, mark, adds_to_a_copy(value));
  }

  // `{**ladders, **snakes, 40: 2}`
  bool adds_to_a_copy(Span value) const {
    return tokens_.opens(value.begin) && tokens_.count_numbers(value) >= 2 &&
           tokens_.find(tokens_.inside(value.begin), "** ...") < tokens_[value.begin].partner;
  }

  std::int64_t product_of(Span subscripts) const {
    std::int64_t product = 1;
    for (std::size_t i = subscripts.begin; i < subscripts.end; i = tokens_.after(i)) {
      const std::int64_t length = tokens_.opens(i) && tokens_.inside(i).size() == 1
                                      ? whole_number(tokens_.text(i + 1)).value_or(0)
                                      : 0;
      product =
          std::min<std::int64_t>(product * std::clamp<std::int64_t>(length, 0, 1 << 30), 1 << 30);
    }
    return product;
  }

  // `snakes[17] = 4`. False for the declaration of an array, and for `snakes[0] = Snake(17, 4)`.
  bool assign_element(const Name& name, Span subscripts, Span value, const Around& around) {
    // `board[c(4, 9)] <- c(14, 31)`, `ladders[1, 3] = (4, 6)`
    if ((tokens_.is(subscripts.begin + 1, "c [") && tokens_.count_numbers(subscripts) > 0) ||
        (tokens_.count_numbers(tokens_.inside(subscripts.begin)) > 1 && name.holds_jumps())) {
      change(name, subscripts.begin, true);
      return true;
    }
    if (tokens_.closes(value.end - 1) && !tokens_.is(value.end - 1, "]") &&
        tokens_.count_numbers(value) >= 2)
      return false;
    if (tokens_.opens(value.begin) || tokens_.is(value.begin, "new")) return false;
    const bool is_keyed = (name.meaning.role == Role::jumps || maps_.contains(name.text)) &&
                          !arrays_.contains(name.text);
    const bool has_constant_place =
        tokens_.count_numbers(subscripts) > 0 && tokens_.is_number(subscripts.begin + 1);
    const bool has_constant_value = value.size() == 1 && tokens_.is_number(value.begin);
    if (is_keyed && subscripts.size() == 3 && tokens_.count_numbers(subscripts) == 1 &&
        has_constant_value) {
      LiteralBuilder pair;
      const std::size_t list = pair.open(Kind::list, tokens_.place(subscripts.begin));
      pair.add(tokens_.text(subscripts.begin + 1));
      pair.add(tokens_.text(value.begin));
      pair.close(list);
      add_part(name, std::move(pair.store), {subscripts.begin, value.end}, Use::addition, around);
    } else {
      const bool fills =
          has_constant_value && !has_constant_place && whole_number(tokens_.text(value.begin)) <= 0;
      const bool has_numbers = tokens_.count_numbers({subscripts.begin, value.end}) > 0;
      if (!fills)
        change(name, subscripts.begin, has_constant_place || (has_numbers && name.holds_jumps()));
    }
    return true;
  }

  void change(const Name& name, std::size_t token, bool spells_out_numbers) {
    const bool has_places = tokens_.is(token, "(") && tokens_.opens(token) && name.holds_jumps() &&
                            tokens_.count_numbers(tokens_.inside(token)) == 4 &&
                            tokens_.find(tokens_.inside(token), "+ -") == tokens_[token].partner;
    found_.changes.push_back({name.text, name.meaning, token, spells_out_numbers, has_places});
  }

  void add_part(Name name, std::vector<Literal> store, Span span, Use use, const Around& around) {
    if (!name.holds_jumps() && names_its_jumps(store.front())) name.meaning = {Role::jumps};
    const std::size_t first = around.statement.begin;
    const std::size_t block =
        tokens_.is(first, conditions) ? tokens_[first].line : tokens_.line_of(first).parent;
    found_.parts.push_back({name.text, name.meaning, std::move(store), span, use, block, around});
  }

  // `board = [3, 22]` above `[5, 8]` may be the first jump or row, or something else.
  void look_for_rows_below(Span pair) {
    const std::size_t below = pair.end + (tokens_.is(pair.end, ",") ? 1 : 0);
    if (!tokens_.opens(pair.begin) || !tokens_.opens(below)) return;
    const std::size_t after = tokens_.after(below);
    const bool is_named = tokens_.is(pair.begin - 1, "= : <- :=");
    if (is_named && tokens_.is_number(below + 1) &&
        (tokens_[after].starts_line || tokens_.is(after, ",")))
      found_.strays.push_back(below);
  }

  // `is_all` if the name holds this value and no more, so that [54, 17] is not one jump.
  void take_value(const Name& name, Span span, const Around& around, Use use, bool is_all) {
    std::vector<Literal> store = value_of(tokens_, span);
    const Literal& value = store.front();
    if (around.is_computed && name.text == around.owner.text) use = Use::operand;
    if (value.is_scalar()) return look_into_all(span, name, around);
    const bool may_be_a_row = is_pair(value)
                                  ? !name.holds_jumps() && !is_size(name.meaning.role)
                                  : is_grid(name.meaning.role) && value.size() + 1 == store.size();
    if (around.brackets == 0 && may_be_a_row && value.is(Kind::list)) look_for_rows_below(span);
    if (is_one_jump(value) && !is_end(name.meaning.role)) {
      // `{from: n, to: LADDERS[n]}` only uses the board.
      if (tokens_.count_numbers(span) == 0 && !name.holds_jumps()) return;
      const std::size_t opener = tokens_[span.end - 1].partner;
      const Meaning call = tokens_.closes(span.end - 1) && opener > span.begin
                               ? meaning_of_call(tokens_, opener)
                               : Meaning{};
      const bool is_bare = tokens_.opens(span.begin) || value.is(Kind::map);
      if (call.role == Role::jumps)
        return add_part(
            name.holds_jumps() && !is_all && name.text.ends_with('s') ? name : Name{"", call},
            std::move(store), span, Use::addition, around);
      if (name.holds_jumps() && is_all && is_pair(value) && squashed(name.text).ends_with('s')) {
        return holds_a_square(value) ? add_part(name, std::move(store), span, Use::value, around)
                                     : void();
      }
      const bool is_loose = is_bare && around.brackets == 0 && name.text.empty() &&
                            around.statement.begin == span.begin;
      if (is_loose || names_its_jumps(value) ||
          (name.holds_jumps() && (is_bare || around.owner.holds_jumps()))) {
        // `snake1` and `snake2` are two of one board's snakes.
        const bool is_numbered_jump =
            numbers_in(name.text) > 0 && has_word_among(name.text, "snake ladder chute");
        const bool keeps_name = use == Use::addition || !(is_all || is_numbered_jump);
        return add_part({keeps_name ? name.text : "", name.meaning}, std::move(store), span,
                        use == Use::operand ? use : Use::addition, around);
      }
      return look_into_all(span, {}, around);
    }
    const bool is_named =
        name.holds_jumps() && !holds_a_board(value) && (value.size() == 0 || holds_a_square(value));
    const Census census(value);
    const bool is_one_of_several =
        name.text.empty() ? names_boards(around.owner.text) : names_a_numbered_board(name.text);
    if (!is_named && !is_whole_object(value, is_one_of_several) && !looks_like_jumps(value) &&
        !census.shows_a_grid() && !census.has_numbers_only()) {
      return look_into_all(
          span, name.holds_jumps() && value.is(Kind::list) ? name : Name{name.text}, around, true);
    }
    // Rows of pairs with no brackets around them run on from line to line.
    const bool runs_on = value.place() == tokens_.place(span.begin) &&
                         tokens_.after(span.begin) < span.end && tokens_.opens(span.begin) &&
                         !is_all;
    add_part(name, std::move(store), span, runs_on && use == Use::value ? Use::addition : use,
             around);
  }

  // `is_constant` if the span is a value, only not one that could be a board.
  void look_into_all(Span span, const Name& name, const Around& around, bool is_constant = false) {
    for (std::size_t i = span.begin; i < span.end; i = tokens_.after(i)) {
      if (!tokens_.opens(i)) continue;
      const bool is_call =
          tokens_.is(i, "(") && tokens_.is_word(i - 1) && !tokens_[i].follows_blank;
      found_.has_code =
          found_.has_code || (!is_constant && (is_call || (tokens_.is(i, "{") && i > span.begin)));
      if (is_call && take_call(i, name, around)) continue;
      const bool is_subscript = tokens_.is(i, "[") && !tokens_[i].follows_blank &&
                                (tokens_.is_word(i - 1) || tokens_.closes(i - 1));
      if (!is_constant && !is_subscript &&
          take_operand({is_call ? i - 1 : i, tokens_.after(i)}, span, name, around))
        continue;
      const Name callee = is_call ? name_from(tokens_.text(i - 1)) : Name{};
      const bool is_computed =
          is_call && name.holds_jumps() && name.text != callee.text && !adds_items(callee.text);
      look_into(i, name.holds_jumps() || !is_call ? name : callee, around, is_computed);
    }
  }

  void look_into(std::size_t opener, const Name& owner, const Around& around,
                 bool is_computed = false) {
    const bool is_body = tokens_.is(opener, "{") && tokens_.is(opener - 1, ")");
    scan(tokens_.inside(opener),
         {{}, opener, is_body ? opener : around.function, owner, is_computed});
  }

  // A constant inside a larger expression: `[-1] * 30`, `{...} | more`, `[...].map(f)`.
  bool take_operand(Span operand, Span whole, const Name& name, const Around& around) {
    std::vector<Literal> store = value_of(tokens_, operand);
    const Literal& value = store.front();
    const bool is_large =
        looks_like_jumps(value) || (Census(value).has_numbers_only() && value.size() > 2);
    if (!is_large || !(tokens_.opens(operand.begin) || name.holds_a_board())) return false;
    // Only words and stops are around one in a sentence.
    const bool is_in_sentence = !tokens_.is(operand.begin - 1, "in of + * | ? : ** ...") &&
                                (operand.end == whole.end ||
                                 (tokens_.is(operand.end, ". !") && operand.end + 1 == whole.end));
    add_part(name, std::move(store), operand,
             is_in_sentence && operand.begin > whole.begin ? Use::value : Use::operand, around);
    return true;
  }

  // False if its arguments are still to be looked into.
  bool take_call(std::size_t opener, const Name& assigned, const Around& around) {
    const std::string_view callee = tokens_.text(opener - 1);
    const Span arguments = tokens_.inside(opener);
    const Span call{opener - 1, arguments.end + 1};
    const std::size_t numbers = tokens_.count_numbers(arguments);
    if (const Meaning meaning = meaning_of_call(tokens_, opener);
        meaning.role == Role::jumps && numbers > 0) {
      std::vector<Literal> store = value_of(tokens_, {opener, call.end});
      if (numbers > 1 && !store.front().is_scalar() && !has_places_for_ends(store.front())) {
        add_part({"", meaning}, std::move(store), call, Use::addition, around);
      } else {
        change({callee, meaning}, opener, true);
      }
      return true;
    }
    found_.settings.add_arguments(tokens_, opener);
    if (!adds_items(callee) && !removes_items(callee)) return false;
    const bool has_receiver = tokens_.is(opener - 2, ". ->") && tokens_.is_word(opener - 3);
    const Name receiver = has_receiver            ? name_from(tokens_.text(opener - 3))
                          : assigned.text.empty() ? around.owner
                                                  : assigned;
    if (receiver.text.empty() || (tokens_.is(opener - 1, "append") && !has_receiver)) return false;
    std::vector<Literal> store = value_of(tokens_, arguments);
    const Literal& value = store.front();
    const bool is_keyed = value.size() == 2 && value.is(Kind::list) && value.front().is_scalar() &&
                          is_one_jump(*value.front().next());
    if (is_keyed) store.erase(store.begin(), store.begin() + 2);
    const bool may_be_index = tokens_.is(opener - 1, "set add insert") && arguments.size() == 3 &&
                              !receiver.holds_jumps() && !maps_.contains(receiver.text);
    const bool takes_many =
        tokens_.find(arguments, ",") < arguments.end
            ? is_among(squashed(callee), "push addall")
            : is_among(squashed(callee), "update extend putall addall addrange insert");
    const bool is_of_places =
        has_places_for_ends(store.front()) && store.front().is(Kind::list) && !takes_many;
    if (adds_items(callee) && !may_be_index && !is_of_places && numbers > 0 &&
        (is_one_jump(store.front()) || looks_like_jumps(store.front()))) {
      add_part(receiver, std::move(store), call, Use::addition, around);
      return true;
    }
    if (receiver.holds_a_board() || maps_.contains(receiver.text))
      change(receiver, opener,
             numbers > 0 && (receiver.holds_jumps() || tokens_.is_number(arguments.begin)));
    return receiver.holds_jumps();
  }

  const Tokens& tokens_;
  Findings found_;
  std::set<std::string_view> maps_;
  std::set<std::string_view> arrays_;
};

}  // namespace

Findings find_all(const Tokens& tokens) { return Finder(tokens).find(); }

}  // namespace ladders::code
