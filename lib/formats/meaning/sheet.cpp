#include "formats/meaning/sheet.hpp"

#include <algorithm>

#include "formats/meaning/typed_lines.hpp"
#include "formats/syntax/text_error.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

bool is_separator(char byte) { return byte == ',' || byte == ';' || byte == '\t' || byte == '|'; }
bool is_filled(std::string_view cell) { return !cell.empty(); }

bool is_spreadsheet_error(std::string_view text) {
  for (const std::string_view error : {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"}) {
    if (text.starts_with(error)) return true;
  }
  return false;
}

bool is_ruled(std::string_view line) {
  if (line.starts_with("```")) return true;
  return line.find_first_not_of("-=+|:*_,; \t") == npos &&
         (line.find("--") != npos || line.find("==") != npos || line.find("**") != npos);
}

// Of a row that a program printed: "[0, 4, 0],".
std::string_view without_brackets(std::string_view line) {
  std::string_view row = trimmed(line);
  if (row.ends_with(',')) row.remove_suffix(1);
  const bool is_wrapped =
      (row.starts_with('[') && row.ends_with(']')) || (row.starts_with('{') && row.ends_with('}'));
  return is_wrapped ? row.substr(1, row.size() - 2) : line;
}

bool has_long_word(std::string_view cell) {
  int run = 0;
  for (const char byte : cell) {
    run = is_letter(byte) || (byte & 0x80) != 0 ? run + 1 : 0;
    if (run == 3) return true;
  }
  return false;
}

std::string_view without_comment(std::string_view line) {
  if (line.find('#') == npos && line.find('/') == npos) return line;
  bool quoted = false;
  bool at_front = true;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char byte = line[i];
    // The quote of `5" tall` opens nothing.
    if (byte == '"' && (quoted || at_front || !(is_letter(line[i - 1]) || is_digit(line[i - 1]))))
      quoted = !quoted;
    if ((byte == '#' || byte == '/') && !quoted) {
      const std::string_view rest = line.substr(i);
      if (rest.starts_with("//") && (at_front || line[i - 1] != ':')) return line.substr(0, i);
      // Not "Board #2", "Board #," or ",#ff0000".
      const bool is_remark = at_front || rest.starts_with("# ") ||
                             (rest.size() > 1 && is_letter(rest[1]) &&
                              (blank_length(line.substr(i - 1)) > 0 || is_digit(line[i - 1])));
      if (byte == '#' && is_remark && !is_spreadsheet_error(rest)) {
        return line.substr(0, at_front ? 0 : i);
      }
    }
    at_front = at_front && (byte == ' ' || byte == '\t');
  }
  return line;
}

}  // namespace

void TableLine::split(std::string_view line) {
  record_ = line;
  while (line.ends_with('\n')) line.remove_suffix(1);
  text_ = without_comment(line);
  bool is_comment = (text_.size() < line.size() && trimmed(text_).empty()) || is_ruled(text_);
  split_cells(is_comment ? text_.substr(0, 0) : without_brackets(text_));
  if (!is_comment && text_.size() < line.size() && cells_.size() < expected_cells_ &&
      !is_whole_number(cell(cells_.size() - 1))) {
    split_cells(line);
    if (cells_.size() >= expected_cells_) text_ = line;
    split_cells(text_);
  }
  // A line that a spreadsheet took for one cell, or that tabs only indent.
  if (filled_ == 1) {
    const std::string_view only = cells_[first_filled()];
    if (only.starts_with("# ") || only.starts_with("// ")) {
      is_comment = true;
      split_cells(only.substr(0, 0));
    } else if (only.size() < text_.size() && only.find('\n') == npos &&
               (cells_.size() == 1 || !is_whole_number(only)) &&
               only.find_first_of(cells_.size() == 1 ? " ,;\t" : " ") != npos) {
      split_cells(only);
    }
  }
  type_ = is_comment     ? Type::comment
          : filled_ == 0 ? (delimited_ ? Type::empty_row : Type::blank)
          : is_text()    ? Type::text
                         : Type::data;
}

TableLine TableLine::uncommented() const {
  TableLine line(separator_);
  line.split(trimmed(record_).substr(1));
  return line;
}

void TableLine::split_cells(std::string_view text) {
  char separator = separator_;
  if (text.size() >= max_squares)
    check_cell_count(std::ranges::count_if(text, is_separator), text.data());
  if (separator != no_separator) split_csv(text, separator, cells_);
  if (separator == no_separator || cells_.size() < 2)
    separator = std::ranges::any_of(text, is_separator) ? csv_separator(text) : no_separator;
  delimited_ = separator != no_separator;
  const std::size_t whole_size = text.size();
  if (separator == '|') {
    text = trimmed(text);
    if (text.size() > 1 && text.front() == '|' && text.back() == '|') {
      text = text.substr(1, text.size() - 2);
    }
  } else if (separator == ',' && trimmed(text).ends_with(';')) {
    text = text.substr(0, text.rfind(';'));
  }
  const bool is_split =
      separator == separator_ && text.size() == whole_size && text.find('"') == npos;
  has_open_quote_ = delimited_ && !is_split && !split_csv(text, separator, cells_);
  if (delimited_) std::transform(cells_.begin(), cells_.end(), cells_.begin(), unwrapped);
  const auto holds_two_numbers = [](std::string_view cell) {
    const std::size_t space = cell.find(' ');
    return space != npos && is_whole_number(cell.substr(0, space)) &&
           is_whole_number(cell.substr(cell.rfind(' ')));
  };
  if (!delimited_ || (separator == '\t' && std::ranges::any_of(cells_, holds_two_numbers))) {
    cells_.clear();
    split_at_blanks(text);
  }
  filled_ = std::ranges::count_if(cells_, is_filled);
}

void TableLine::split_at_blanks(std::string_view text) {
  while (!text.empty()) {
    std::size_t length = 0;
    for (bool quoted = false; length < text.size(); ++length) {
      if (text[length] == '"') quoted = !quoted;
      if (!quoted && static_cast<signed char>(text[length]) <= ' ' &&
          blank_length(text.substr(length)) > 0)
        break;
    }
    check_cell_count(cells_.size(), text.data());
    if (length > 0) cells_.push_back(unwrapped(text.substr(0, length)));
    text.remove_prefix(length + blank_length(text.substr(length)));
  }
}

std::string_view TableLine::cell(std::size_t column) const {
  return column < cells_.size() ? cells_[column] : text_.substr(text_.size());
}

std::size_t TableLine::first_filled() const {
  return std::ranges::find_if(cells_, is_filled) - cells_.begin();
}

std::size_t TableLine::end_of_filled() const {
  return cells_.rend() - std::find_if(cells_.rbegin(), cells_.rend(), is_filled);
}

std::optional<std::int64_t> TableLine::lone_number() const {
  return filled_ == 1 ? whole_number(cells_[first_filled()]) : std::nullopt;
}

// Words, without two numbers side by side: "Board 2 of 3", but not the slip "lader,4,14".
bool TableLine::is_text() const {
  bool has_words = false;
  bool has_marks = false;
  bool has_numbers = false;
  bool after_number = false;
  bool are_names = filled_ > 2;  // As R's "V1,V2,V3".
  for (const std::string_view cell : cells_) {
    if (stands_for_nothing(cell)) {
      after_number = after_number && cell.empty();
      continue;
    }
    const std::optional<std::int64_t> number = whole_number(cell);
    if (number && (after_number || *number < 0)) return false;
    after_number = number.has_value();
    has_numbers = has_numbers || number || std::ranges::any_of(cell, is_digit);
    has_words = has_words || (!number && !is_spreadsheet_error(cell) && has_long_word(cell));
    has_marks = has_marks || !number;
    are_names = are_names && is_letter(cell.front());
  }
  if (!has_numbers) return has_words || (has_marks && (filled_ == cells_.size() || filled_ > 1));
  WrittenJumps jumps;
  return (has_words || are_names) && !jumps.read(*this);
}

bool Sheet::next() {
  if (rest.empty()) return false;
  line.split(csv_record_at(Text(rest), 0, separator_));
  rest.remove_prefix(line.record().size());
  return true;
}

}  // namespace ladders
