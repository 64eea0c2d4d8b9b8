#include "formats/syntax/csv.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/syntax/names.hpp"
#include "formats/syntax/numerals.hpp"
#include "ladders/error.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

constexpr std::string_view separators = "\t;,|";  // The first wins a tie: a comma may be decimal.
constexpr std::size_t sample_bytes = 1 << 14;
constexpr std::size_t longest_field = 1 << 20;

char declared_separator(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  const bool declares = line.size() > 4 && line[3] == '=' && squashed(line.substr(0, 3)) == "sep" &&
                        separators.find(line[4]) != npos;
  return declares ? line[4] : no_separator;
}

std::size_t skip_padding(const Text& text, std::size_t offset, char separator) {
  while (text.at(offset) == ' ' || (text.at(offset) == '\t' && separator != '\t')) ++offset;
  return offset;
}

// Past the quote that closes the one at `open`, or npos.
std::size_t end_of_quotes(const Text& text, std::size_t open) {
  for (std::size_t next = open + 1; next < open + longest_field; ++next) {
    if (text.at(next) == Text::end) break;
    if (text.at(next) == '"' && text.at(++next) != '"') return next;
  }
  return npos;
}

bool is_decimal(std::string_view field) {
  field = unwrapped(field);
  const auto marks = std::ranges::count(field, ',');
  return !field.empty() && marks <= 1 && field.find_first_not_of("0123456789+-.,eE") == npos &&
         is_digit(field.back()) && field.front() != ',';
}

// Numbers that stand alone between separators count most; then, the fields of the first record.
std::size_t score_of(std::string_view head, char separator) {
  std::size_t numbers = 0;
  bool occurs = false;
  std::vector<std::string_view> fields;
  for (std::size_t offset = 0; offset < std::min(head.size(), sample_bytes);) {
    std::string_view record = csv_record_at(Text(head), offset, separator);
    offset += record.size();
    record = record.substr(0, sample_bytes);
    record = record.substr(0, record.find_last_not_of(separator == ',' ? "\n;" : "\n") + 1);
    if (record.starts_with('#') || !split_csv(record, separator, fields) || fields.size() < 2)
      continue;
    // "4,14;" ends with a semicolon, and "\t4,14" is indented.
    const bool only_pads =
        separator != ',' &&
        std::ranges::count_if(
            fields, [](std::string_view field) { return !trimmed(field).empty(); }) == 1 &&
        record.find(',') != npos;
    if (only_pads) continue;
    occurs = true;
    numbers += std::ranges::count_if(fields, is_decimal);
  }
  return 2 * numbers + (occurs ? 1 : 0);
}

void unquote(std::string_view field, std::string& plain) {
  field = trimmed(field);
  if (!field.starts_with('"')) {
    plain = field;
    return;
  }
  const std::size_t end = end_of_quotes(Text(field), 0);
  plain.clear();
  for (std::size_t i = 1; i + 1 < end; i += field[i] == '"' ? 2 : 1) plain += field[i];
  plain += field.substr(end);
}

}  // namespace

char csv_separator(std::string_view head) {
  char best = declared_separator(head);
  if (best != no_separator) return best;
  std::size_t best_score = 0;
  for (const char separator : separators) {
    if (head.substr(0, sample_bytes).find(separator) == npos) continue;
    if (const std::size_t score = score_of(head, separator); score > best_score) {
      best = separator;
      best_score = score;
    }
  }
  return best;
}

std::string_view csv_record_at(const Text& text, std::size_t offset, char separator) {
  const std::size_t line_end = text.skip_line(offset);
  const std::string_view line = text.peek(offset, line_end - offset);
  if (separator == no_separator || line.find('"') == npos || line.starts_with('#')) return line;
  std::size_t next = offset;
  for (int byte = static_cast<unsigned char>(separator); byte == separator; ++next) {
    next = skip_padding(text, next, separator);
    if (text.at(next) == '"') {
      const std::size_t open = next;
      next = end_of_quotes(text, open);
      if (next == npos) return text.peek(offset, line_end - offset);
      // Two stray quotes must not swallow the rows between them.
      const int after = text.at(skip_padding(text, next, separator));
      const bool ends_field = after == separator || after == '\n' || after == Text::end;
      if (!ends_field && text.peek(open, next - open).find('\n') != npos) {
        return text.peek(offset, line_end - offset);
      }
    }
    while ((byte = text.at(next)) != separator && byte != '\n' && byte != Text::end) ++next;
  }
  return text.peek(offset, next - offset);
}

bool split_csv(std::string_view record, char separator, std::vector<std::string_view>& fields) {
  const Text text(record);
  fields.clear();
  bool is_whole = true;
  for (std::size_t begin = 0; begin <= record.size();) {
    std::size_t end = skip_padding(text, begin, separator);
    if (is_whole && text.at(end) == '"') {
      const std::size_t closed = end_of_quotes(text, end);
      is_whole = closed != npos;
      if (is_whole) end = closed;
    }
    while (end < record.size() && record[end] != separator) ++end;
    fields.push_back(record.substr(begin, end - begin));
    begin = end + 1;
  }
  return is_whole;
}

CsvRecords::CsvRecords(TextInput& input)
    : input_(input), separator_(csv_separator(input.peek(0, sample_bytes))) {
  if (separator_ == no_separator) separator_ = ',';
  if (const std::string_view line = input.line_at(0); declared_separator(line) != no_separator) {
    input.take_line(line);
  }
}

bool CsvRecords::next() {
  std::string_view record;
  do {
    line_ = input_.line_number();
    record = input_.take(csv_record_at(input_, 0, separator_).size());
    if (record.empty()) return false;
  } while (record.find_first_not_of(" \t\n,;") == npos);
  record = record.substr(0, record.find_last_not_of('\n') + 1);
  if (!split_csv(record, separator_, written_)) {
    throw InputError(fmt::format("{}, line {}: a quote is never closed; close it or remove it",
                                 input_.name(), line_));
  }
  fields_.resize(written_.size());
  for (std::size_t i = 0; i < fields_.size(); ++i) unquote(written_[i], fields_[i]);
  return true;
}

}  // namespace ladders
