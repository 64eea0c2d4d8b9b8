#include "formats/layouts/survey.hpp"

#include "formats/layouts/brackets.hpp"
#include "formats/meaning/edge_columns.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Type = TableLine::Type;

// Whether the line has a call, a tag or an assignment that no table would have.
bool is_line_of_code(std::string_view line) {
  line = trimmed(line);
  if (line.size() > 1 && line[0] == '<' && (is_letter(line[1]) || line[1] == '?' || line[1] == '!'))
    return true;
  for (const std::string_view mark : {"] =", "]=", " <- ", " == "}) {
    if (line.find(mark) != npos) return true;
  }
  const std::size_t open = line.find('(');
  if (open == npos || open == 0 || !(is_in_word(line[open - 1]) || line[open - 1] == '>'))
    return false;
  return line.substr(0, open).find('.') != npos || line.find('=') != npos ||
         std::string_view(";:{,(").find(line.back()) != npos ||
         (open + 1 < line.size() && is_digit(line[open + 1]));
}

// A title above the rows may have brackets or a call in it, but no two numbers.
bool is_foreign(std::string_view line, bool is_below_rows) {
  const std::size_t bracket = line.find_first_of("[{");
  const bool is_assigned =
      bracket != npos && (line.find_first_of("=:") < bracket || line.starts_with("[["));
  return is_opener(line.back()) ||
         ((is_assigned || is_line_of_code(line)) && (is_below_rows || numbers_in(line) >= 2));
}

void read_list_header(const TableLine& line, GridStyle& style) {
  style.labels_are_squares = line.is_delimited() && !has_word_among(line.cell(line.first_filled()),
                                                                    "index id unnamed row");
  style.holds_offsets = names_a_distance(line.cell(line.end_of_filled() - 1));
}

}  // namespace

Extent::Extent(Sheet sheet) {
  for (const TableLine& line : sheet) add(line);
}

void Extent::add(const TableLine& line) {
  is_parted = is_parted || (rows > 0 && !line.is_data());
  if (!line.is_data()) return;
  ++rows;
  first = std::min(first, line.first_filled());
  end = std::max(end, line.end_of_filled());
  filled += line.filled();
  markers += std::ranges::count_if(line.cells(), [](std::string_view cell) {
    const std::int64_t number = whole_number(cell).value_or(1);
    return number == 0 || number == -1;
  });
}

bool Extent::is_marked() const {
  const std::size_t gaps = rows * width() - filled;
  if (gaps == 0 && rows >= 2 && width() >= 3) return true;
  return markers >= std::max<std::size_t>(rows, 2) && markers > gaps;
}

void JumpRows::add(const TableLine& line) {
  const Type type = line.type();
  // A line of code may pass for a header, so the lines below one are looked at as far as a row.
  if (has_header && (rows > 0 || (type == Type::data && numbers_in(line.text()) >= 2))) {
    rows = 1;
    return;
  }
  const bool may_name_columns =
      type == Type::text || (type == Type::comment && line.record().find(',') != npos);
  has_header = has_header || (rows == 0 && may_name_columns && EdgeColumns::of_header(line));
  empty_rows += type == Type::empty_row ? 1 : 0;
  const bool is_jump = type == Type::data && jumps_.read(line);
  if (!is_jump && line.has_content() && is_foreign(trimmed(line.text()), pairs > 0))
    has_code = true;
  if (type == Type::text && has_header && is_line_of_code(line.text())) has_code = true;
  if (type != Type::data || has_header) return;
  width = std::max(width, line.cells().size());
  if (first_place == nullptr) {
    first_place = line.place();
    lone_first = line.lone_number();
    if (lone_first) return;
  }
  ++rows;
  if (is_jump) return add_pair(line);
  worded_rows += is_letter(line.cell(line.first_filled()).front()) && !line.is_delimited() ? 1 : 0;
}

void JumpRows::add_pair(const TableLine& line) {
  // Two numbers with empty cells between them are a row of a sparse grid.
  const std::size_t span = line.end_of_filled() - line.first_filled();
  const bool has_gaps = span > line.filled() && span != line.cells().size();
  const bool has_stand_ins = std::ranges::any_of(
      line.cells(), [](auto cell) { return !cell.empty() && stands_for_nothing(cell); });
  if (!jumps_.is_marked && (has_gaps || (has_stand_ins && line.cells().size() > 3))) return;
  ++pairs;
  marked_pairs += jumps_.is_marked ? 1 : 0;
  for (const std::string_view end : jumps_.ends) {
    const std::int64_t square = whole_number(end).value_or(1);
    markers += square <= 0 ? 1 : 0;
    largest = std::max(largest, square);
  }
}

bool JumpRows::shows_edges() const {
  if (has_header || marked_pairs > 0) return true;
  // A square sheet with little in it is a grid whose empty squares are empty cells.
  if (width > 2 && empty_rows > 0 && width == rows + empty_rows + (lone_first ? 1 : 0))
    return false;
  if (rows == 0) return lone_first > 0 && empty_rows == 0;
  const bool is_narrow_grid =
      markers > rows || (markers > 0 && largest <= static_cast<std::int64_t>(2 * rows));
  return 2 * pairs >= rows && pairs > 0 && !is_narrow_grid;
}

Survey::Survey(Head seen, Shape shape) : head(seen) {
  const Text text(head.text);
  const Landmark first = next_literal(text, 0);
  // A closing bracket comes first in a file whose start is lost.
  has_brackets =
      first.is_literal() || (is_closer(text.at(first.begin)) && first.begin < head.text.find('\n'));
  std::size_t content = lexing::skip_asides(text, 0);
  const bool may_be_edges = shape == Shape::any || shape == Shape::edges;
  grids.separator = csv_separator(head.text);
  for (const TableLine& line : Sheet(head.text, grids.separator)) {
    const std::size_t end = line.record().end() - head.text.begin();
    const bool is_opening = !has_brackets || end <= first.begin;
    table.add(line);
    counted.add(line);
    extent.add(line);
    if (is_opening && content < end && !opens_with_code) {
      opens_with_code = is_line_of_code(head.text.substr(content, end - content));
      opens_with_rows = opens_with_rows || table.has_header ||
                        (line.is_data() && !line.lone_number() && line.text().find('=') == npos);
      content = lexing::skip_asides(text, end);
    }
    if (extent.rows == 0 && line.filled() == 2) read_list_header(line, grids);
    if (line.is_data() && (!whole_number(line.cell(0)) || extent.rows > extent.width()))
      may_be_printed_rows = false;
    // The rest could not change the choice.
    const bool is_headed_table = table.has_header && table.rows > 0 && counted.stray != nullptr;
    if (opens_with_brackets() ? !is_opening && !may_be_printed_rows
                              : is_headed_table && may_be_edges)
      break;
  }
  grids.is_marked = extent.is_marked();
}

bool Survey::is_undecided() const {
  if (opens_with_brackets()) return may_be_printed_rows && extent.rows > 0;
  return counted.may_go_on() ||
         (table.shows_table() && !table.shows_edges() && extent.is_parted && extent.is_short());
}

}  // namespace ladders
