#include "formats/meaning/typed_lines.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "board/rule_table.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

std::size_t length_among(std::string_view text, std::initializer_list<std::string_view> marks) {
  for (const std::string_view mark : marks) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

class JumpScanner {
 public:
  JumpScanner(WrittenJumps& jumps, bool is_sentence) : jumps_(jumps), is_sentence_(is_sentence) {}

  bool take_cell(std::string_view cell) {
    if (whole_number(cell)) return take_number(cell);
    while (!cell.empty()) {
      const std::size_t length = take_piece(cell);
      if (length == 0) return false;
      cell.remove_prefix(length);
    }
    return true;
  }

  // Several jumps on a line need something that ties each pair together.
  bool is_complete() const {
    const std::size_t ends = jumps_.ends.size();
    return ends == 2 || (ends > 2 && ends == 2 * tied_);
  }
  bool are_all_tied() const { return jumps_.ends.size() == 2 * tied_; }

 private:
  bool is_between_ends() const { return jumps_.ends.size() % 2 == 1; }

  bool take_number(std::string_view number) {
    if (in_remark_) return false;
    if (!is_between_ends()) {
      jumps_.kinds.push_back(kind_ahead_);
      is_tied_ = in_brackets_;
      has_motion_ = false;
    } else {
      tied_ += is_tied_ ? 1 : 0;
      const bool gains_a_sign = number.starts_with('+') && !jumps_.ends.back().starts_with('+');
      if (has_motion_ || (gains_a_sign && is_sentence_)) jumps_.may_be_distance = true;
    }
    jumps_.ends.push_back(number);
    return true;
  }

  void tie(bool marks, bool names_the_end) {
    if (!is_between_ends()) return;
    is_tied_ = true;
    has_motion_ = has_motion_ && !names_the_end;
    jumps_.is_marked = jumps_.is_marked || marks;
  }

  // Of the count in "Ladders (3):", or the length in "4 -> 14 (10)".
  std::size_t aside_length(std::string_view text) const {
    const std::size_t close = text.front() == '(' ? text.substr(0, 12).find(')') : npos;
    const std::optional<std::int64_t> number =
        close == npos ? std::nullopt : whole_number(text.substr(1, close - 1));
    if (!number || text.substr(0, close).find_first_of(", ") != npos || is_between_ends()) return 0;
    const std::vector<std::string_view>& ends = jumps_.ends;
    if (ends.empty())
      return kind_ahead_ != JumpKind::any && text.substr(close).starts_with("):") ? close + 1 : 0;
    const std::int64_t length =
        whole_number(ends.back()).value_or(0) - whole_number(ends[ends.size() - 2]).value_or(0);
    return std::abs(length) == std::abs(*number) ? close + 1 : 0;
  }

  // How much of `text` it understood.
  std::size_t take_piece(std::string_view text) {
    if (const std::size_t blank = blank_length(text)) return blank;
    if (const std::size_t aside = aside_length(text)) return aside;
    if (text.front() == '(' || text.front() == ')') {
      in_brackets_ = text.front() == '(';
      is_tied_ = is_tied_ && (in_brackets_ || !is_between_ends());
      return 1;
    }
    if (const std::size_t mark = length_among(text, {",", ";", "*", "`", "&", "\u2022"}))
      return mark;
    if (text.front() == '+' && jumps_.ends.empty()) return 1;
    // "17 -> -10" has a sign.
    if (is_between_ends() && is_tied_ && text.size() > 1 && text[0] == '-' && is_digit(text[1]))
      return 0;
    if (const std::size_t arrow =
            length_among(text, {"-->", "->", "=>", "\u2192", "\u2013>", "\u2013", "\u2014",
                                "\u2212", ">", ":", "=", "-"})) {
      tie(text != "-", text.substr(0, arrow).ends_with('>') || text.starts_with("\u2192"));
      return arrow;
    }
    const auto in_word = [](char byte) { return is_letter(byte) || is_digit(byte) || byte == '.'; };
    const std::string_view word(text.begin(), std::find_if_not(text.begin(), text.end(), in_word));
    return take_word(word) ? word.size() : 0;
  }

  bool take_word(std::string_view word) {
    if (whole_number(word)) return take_number(word);
    if (numbers_in(word) > 0) return false;
    const std::string letters = squashed(word);
    if (is_between_ends() && is_sentence_ && is_among(letters, "climbs back up down slide slides"))
      has_motion_ = true;
    if (!jumps_.ends.empty() && is_sentence_ && !in_brackets_ && !in_remark_ &&
        is_among(letters, "squares spaces steps places"))
      jumps_.may_be_distance = true;
    if (const JumpKind kind = kind_named(word); kind != JumpKind::any) return take_kind(kind);
    const Role role = meaning_of(word).role;
    if (role == Role::to && is_between_ends()) {
      tie(true, true);
      return true;
    }
    if (is_among(letters, "at goes square tile cell leads takes you climbs back")) return true;
    if (is_between_ends()) return false;
    if (role == Role::from || role == Role::jumps ||
        is_among(letters, "a the there is are we have has"))
      return true;
    if (jumps_.ends.empty() || is_among(letters, "players years minutes")) return false;
    // Other words after a jump are a remark, and a number in that is a fault.
    in_remark_ = in_remark_ || !is_among(letters, "and also plus then an another one ");
    return true;
  }

  // Kinds stand before their jumps throughout a line, or else after them.
  bool take_kind(JumpKind kind) {
    jumps_.is_marked = true;
    const bool is_ahead = jumps_.ends.empty() || kind_ahead_ != JumpKind::any;
    if (is_ahead && !is_between_ends()) {
      const bool clashes =
          jumps_.ends.empty() && kind_ahead_ != JumpKind::any && kind_ahead_ != kind;
      kind_ahead_ = kind;
      return !clashes;
    }
    if (jumps_.kinds.back() != JumpKind::any) return jumps_.kinds.back() == kind;
    jumps_.kinds.back() = kind;
    return true;
  }

  WrittenJumps& jumps_;
  bool is_sentence_;         // And no row of cells.
  bool has_motion_ = false;  // With no "to" after it.
  JumpKind kind_ahead_ = JumpKind::any;
  std::size_t tied_ = 0;
  bool is_tied_ = false;  // The pair that is being read.
  bool in_brackets_ = false;
  bool in_remark_ = false;
};

constexpr std::string_view ten_digits = "0123456789";

// From the first digit through the last.
std::string_view figures_of(std::string_view line) {
  const std::size_t first = line.find_first_of(ten_digits);
  return first == npos ? line.substr(line.size())
                       : line.substr(first, line.find_last_of(ten_digits) + 1 - first);
}

// Of "name: value" or "name,value".
std::string_view name_before_mark(std::string_view line) {
  return line.substr(0, line.find_first_of(":=,;\t"));
}

}  // namespace

bool WrittenJumps::read(const TableLine& line) {
  ends.clear();
  kinds.clear();
  is_marked = may_be_distance = false;
  remark = {};
  const bool is_sentence =
      !line.is_delimited() || line.text().find(' ') < line.text().find_first_of(",;\t|");
  JumpScanner scanner(*this, is_sentence);
  for (const std::string_view cell : line.cells()) {
    // The 1 of "1. 4 -> 14" or "Ladder 1: 4 to 14".
    const bool is_ordinal = !line.is_delimited() && ends.empty() && cell.size() > 1 &&
                            cell.find_first_of(".:)") == cell.size() - 1 &&
                            is_digit(cell.front()) && numbers_in(line.text()) == 3;
    if (is_ordinal) continue;
    // A cell of its own after the jump is a remark, unless it carries on a sentence.
    if (line.is_delimited() && scanner.is_complete() && !cell.empty() && is_letter(cell.front()) &&
        kind_named(cell) == JumpKind::any) {
      const bool has_room_for_a_jump = numbers_in(cell) >= 2;
      if (!has_room_for_a_jump || !scanner.are_all_tied()) {
        remark = has_room_for_a_jump ? cell : remark;
        continue;
      }
    }
    if (!scanner.take_cell(cell)) return false;
  }
  return scanner.is_complete();
}

void WrittenJumps::add_to(Draft& draft, JumpKind kind, const char* place) const {
  if (may_be_distance) {
    throw TextError(
        place, "this may give a distance; name the square that the jump ends on, as in 4 to 14");
  }
  for (std::size_t i = 0; i < kinds.size(); ++i)
    draft.add_jump(ends[2 * i], ends[2 * i + 1], either(kinds[i], kind), place);
  if (!remark.empty())
    draft.note(place, quoted_text(remark) + " was taken for a remark, not a jump");
}

void read_written_jumps(std::string_view text, JumpKind kind, Draft& draft) {
  TableLine line;
  line.split(text);
  WrittenJumps jumps;
  if (!jumps.read(line)) {
    throw TextError(text.data(),
                    quoted_text(text) + " is no jump; a jump is a pair of squares, such as [4,14]");
  }
  jumps.add_to(draft, kind, text.data());
}

bool read_setting_line(std::string_view line, Draft& draft) {
  const std::string_view value = figures_of(line);
  if (value.empty()) {
    // Only a rule that is one of a few words, since "start,end" is no setting.
    const std::string name = squashed(name_before_mark(line));
    const std::string word = squashed(line.substr(name_before_mark(line).size()));
    if (!is_rule_name(name) || word.empty() || find_rule(name).choices.empty() || name == "start")
      return false;
    draft.set_rule(name, word, line.data());
    return true;
  }
  const std::string_view before = line.substr(0, value.data() - line.data());
  const bool is_named_after = squashed(before).empty();
  const std::string_view name = is_named_after ? line.substr(before.size() + value.size()) : before;
  const Role role = meaning_of(name).role;
  if (is_rule(role) ? is_named_after
                    : !is_size(role) || !(whole_number(value) || product_in(value)))
    return false;
  return draft.set(role, trimmed(name_before_mark(name)), value);
}

void account_for_title(std::string_view line, Draft& draft) {
  const std::string_view figures = figures_of(line);
  const std::string_view name = name_before_mark(line);
  const bool has_value = name.size() < line.size() && !squashed(line.substr(name.size())).empty();
  const bool is_one = whole_number(figures) > 0 && whole_number(figures) <= max_squares;
  if (sounds_like_a_rule(name) && (has_value || !figures.empty())) {
    draft.note(line.data(),
               quoted_text(trimmed(line)) + " may be a rule, but was taken for a title");
  } else if (const auto product = product_in(figures); product && figures.size() < 10) {
    draft.claim_size(Role::goal, figures, *product, line.data());
  } else if (numbers_in(figures) >= 2) {
    draft.note(line.data(), quoted_text(trimmed(line)) + " was taken for a title");
  } else if (is_one) {
    const bool counts_squares = has_word_among(line, "square squares cells tiles spaces") ||
                                meaning_of(name).role == Role::to;
    draft.claim_size(counts_squares ? Role::goal : Role::none, trimmed(line), number_in(figures),
                     line.data());
  }
}

}  // namespace ladders
