#include <fmt/core.h>

#include <utility>

#include "formats/layouts/survey.hpp"
#include "formats/meaning/edge_columns.hpp"
#include "formats/meaning/number_grid.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Type = TableLine::Type;

// Whether three or more cells count 0,1,2,.. or 1,2,3,.., or down to there, as labels do.
bool count_in_order(std::vector<std::string_view> cells) {
  if (cells.size() < 3) return false;
  if (whole_number(cells.front()) > whole_number(cells.back()))
    std::reverse(cells.begin(), cells.end());
  std::int64_t expected = whole_number(cells.front()) == 0 ? 0 : 1;
  return std::ranges::all_of(
      cells, [&](std::string_view cell) { return whole_number(cell) == expected++; });
}

// The rest of the text, if its first row is column labels above other rows.
std::optional<std::string_view> below_column_labels(Sheet sheet) {
  if (!sheet.next() || !sheet.line.has_content() || trimmed(sheet.rest).empty())
    return std::nullopt;
  const auto cells = sheet.line.cells().begin();
  if (!count_in_order({cells + sheet.line.first_filled(), cells + sheet.line.end_of_filled()}))
    return std::nullopt;
  return sheet.rest;
}

bool has_row_labels(Sheet sheet, const Extent& extent) {
  std::vector<std::string_view> labels;
  for (const TableLine& line : sheet) {
    if (!line.has_content()) continue;
    labels.push_back(line.cell(extent.first));
    if (extent.width() == 1 && line.cells().size() < extent.first + 2) return false;
    if (whole_number(labels.back()).value_or(-1) < 0) return false;
    if (labels.size() == 2 && labels[0] == labels[1]) return false;
  }
  return count_in_order(std::move(labels));
}

void check_size_first(std::string_view text) {
  if (text.size() < max_squares) return;
  std::size_t cells = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    cells += is_digit(text[i - 1]) && text[i] <= ',' && text[i] != '+' ? 1 : 0;
    cells += is_digit(text[i - 1]) && text[i] == ';' ? 1 : 0;
  }
  constexpr std::size_t counts_above = 2;
  check_cell_count(cells - std::min(cells, counts_above), text.data());
}

// The rest of the text, if its first line only gives the size, as "6", "36" or "6 6" does.
std::optional<std::string_view> below_size(Sheet sheet) {
  const TableLine& line = sheet.line;
  if (!sheet.next() || line.filled() == 0 || line.filled() > 2 || line.first_filled() != 0)
    return std::nullopt;
  const std::int64_t first = whole_number(line.cell(0)).value_or(0);
  const std::int64_t second = line.filled() == 2 ? whole_number(line.cell(1)).value_or(0) : first;
  const Extent below(sheet);
  const auto rows = static_cast<std::int64_t>(below.rows);
  const auto width = static_cast<std::int64_t>(below.width());
  const bool fits =
      (first == rows && second == width) || (line.filled() == 1 && first == rows * width);
  const std::size_t taken = below.is_marked() ? line.filled() : line.cells().size();
  return fits && below.width() > taken ? std::optional(sheet.rest) : std::nullopt;
}

class GridReading : public Reading {
 public:
  GridReading(GridStyle style, ReadContext context) : style_(style), context_(std::move(context)) {}

  BoardText cut(TextInput& input) override {
    while (true) {
      std::size_t end = 0;
      std::size_t rows = 0;
      bool has_numbers = false;
      Type type = Type::blank;
      std::string_view text;
      for (; !(text = input.line_at(end)).empty(); end += text.size()) {
        type = type_of(text);
        if (type == Type::text || (type == Type::blank && !(style_.is_joined && has_numbers)))
          break;
        if (type == Type::comment && rows == 0) break;
        if (style_.has_a_board_a_row && type == Type::data)
          return take_grid(input, end + text.size());
        if (style_.has_a_board_a_row) break;
        rows += type == Type::data || type == Type::empty_row ? 1 : 0;
        has_numbers = has_numbers || type == Type::data;
      }
      if (has_numbers || (rows > 1 && type != Type::text)) return take_grid(input, end);
      if (type == Type::text && !text.empty())
        read_title(input.line_number() + std::count(input.window().data(), text.data(), '\n'));
      if (!input.take(end + text.size()).empty()) continue;
      if (has_begun_ && titles_.has_size())
        context_.note("a size below the last grid was passed over", 0);
      return {};
    }
  }

  void parse(const BoardText& board, const ReadContext& context, Draft& draft) const override {
    const auto size = static_cast<std::int64_t>(board.part);
    draft.inherit(above_);
    if (size != 0) draft.claim_size(Role::size, "the size", size, nullptr);
    read_grid(board, context, draft);
    if (size == 0 || !draft.squares || draft.squares == size || draft.squares == size * size)
      return;
    throw TextError(nullptr, fmt::format("the size is given as {}, but the grid has {} cells", size,
                                         *draft.squares));
  }

 private:
  Sheet sheet_of(std::string_view rows) const { return Sheet(rows, style_.separator); }

  // Its `part` is the size that its titles give, or 0.
  BoardText take_grid(TextInput& input, std::size_t length) {
    BoardText grid = take(input, length);
    has_begun_ = true;
    std::int64_t rows = 0, columns = 0;
    for (const SizeClaim& claim : std::exchange(titles_, {}).claims) {
      const std::int64_t value = std::clamp<std::int64_t>(claim.value, 0, max_squares);
      if (claim.role == Role::squares || claim.role == Role::size) grid.part = value;
      if (claim.role == Role::rows) rows = value;
      if (claim.role == Role::columns) columns = value;
    }
    if (grid.part == 0) grid.part = std::min<std::int64_t>(rows * columns, max_squares);
    return grid;
  }

  void read_grid(const BoardText& board, const ReadContext& context, Draft& draft) const {
    std::string_view rows = board.text;
    check_size_first(rows);
    rows = below_size(sheet_of(rows)).value_or(rows);
    if (const auto below = below_column_labels(sheet_of(rows))) {
      rows = *below;
      draft.note(nullptr, "a grid's first row counts its columns, so it was taken for labels");
    }
    Extent extent(sheet_of(rows));
    const bool has_labels = has_row_labels(sheet_of(rows), extent);
    if (has_labels && extent.width() <= 2)
      return read_numbered_list(rows, extent.first, context, draft);
    if (has_labels) {
      draft.note(nullptr, "a grid's first column counts its rows, so it was taken for labels");
      ++extent.first;
    } else if (!style_.is_marked) {
      extent.first = 0;
    }
    // One row, or one column, is a list in square order.
    const std::size_t lines =
        std::count(rows.begin(), rows.end() - (rows.empty() ? 0 : 1), '\n') + 1;
    const bool is_list = style_.is_marked
                             ? extent.rows == 1 || extent.width() == 1
                             : lines == 1 || (rows.find_first_of(",;\t|") == npos &&
                                              (extent.rows == 1 || extent.width() == 1));
    NumberGrid grid(board.text.data());
    std::size_t empty_rows = 0;
    for (const TableLine& line : sheet_of(rows)) {
      if (!line.has_content() && (style_.is_marked || !line.is_delimited())) continue;
      empty_rows += line.has_content() ? 0 : 1;
      if (!is_list) grid.start_row(line.place());
      const std::size_t end =
          std::min(line.cells().size(), style_.is_marked ? extent.end : SIZE_MAX);
      for (std::size_t column = extent.first; column < end; ++column) {
        grid.add(line.cell(column));
        draft.check_point(line.cell(column));
      }
    }
    grid.read_into(draft, context.shape, context);
    if (empty_rows > 0 && draft.columns != 0 &&
        draft.squares != std::int64_t{draft.columns} * draft.columns) {
      draft.note(nullptr,
                 fmt::format("rows of empty cells count as squares, so a grid has {} rows of {}",
                             extent.rows + empty_rows, draft.columns));
    }
  }

  // A row for each square, in either order: its number, and what it holds.
  void read_numbered_list(std::string_view rows, std::size_t column, const ReadContext& context,
                          Draft& draft) const {
    std::vector<std::pair<std::int64_t, std::string_view>> squares;
    for (const TableLine& line : sheet_of(rows)) {
      if (line.has_content())
        squares.emplace_back(number_in(line.cell(column)), line.cell(column + 1));
    }
    if (squares.front().first > squares.back().first) std::reverse(squares.begin(), squares.end());
    NumberGrid grid(squares.front().second.data());
    for (const auto& [number, cell] : squares) grid.add(cell);
    // The labels of pandas count from 0, and say nothing of the squares.
    if (squares.front().first == 1 || style_.labels_are_squares || may_have_slot(squares.size()))
      grid.number_from(squares.front().first);
    if (!style_.labels_are_squares)
      draft.note(nullptr, "the first column counts the rows, so it was taken for labels");
    grid.read_into(
        draft, style_.holds_offsets && context.shape == Shape::any ? Shape::offsets : context.shape,
        context);
  }

  // A rule above the first grid reaches them all.
  void read_title(std::uint64_t number) {
    const auto is_of_jumps = [](std::string_view cell) {
      return meaning_of(cell).role == Role::kind || names_a_coordinate(cell);
    };
    if (std::ranges::any_of(line_.cells(), is_of_jumps) && line_.is_delimited())
      reject_other_units(line_);
    if (read_setting_line(line_.text(), titles_)) {
      for (const auto& rule : titles_.rule_texts) {
        if (std::ranges::count(above_.rule_texts, rule) > 0) continue;
        if (has_begun_) {
          throw TextError(line_.place(),
                          "a rule of grids must stand above them all; move it up, or use JSON");
        }
        above_.set_rule(rule.first, rule.second, line_.place());
      }
      return;
    }
    if (!sounds_like_a_rule(line_.text()) || line_.filled() < 2) return;
    context_.note(quoted_text(line_.text()) +
                      " may be a rule, but was taken for a title; options set the rules of a grid",
                  number);
  }

  Type type_of(std::string_view text) {
    // A row of plain numbers, the usual line, needs no splitting.
    const auto is_plain = [](char byte) { return byte <= ';' && byte != '#' && byte != '/'; };
    if (text.size() > 1 && (is_digit(text[0]) || (text[0] == '-' && is_digit(text[1]))) &&
        std::ranges::all_of(text, [&](char byte) { return byte > 0 && is_plain(byte); })) {
      return Type::data;
    }
    line_.split(text);
    const Type type = line_.type();
    return type == Type::empty_row && style_.is_marked ? Type::blank : type;
  }

  GridStyle style_;
  Draft above_;  // The rules of them all, which the first cut() settles.
  // For cut() alone.
  ReadContext context_;
  TableLine line_{style_.separator};
  Draft titles_;  // Since the last grid.
  bool has_begun_ = false;
};

}  // namespace

ReadingPointer open_grids(GridStyle style, const ReadContext& context) {
  return std::make_unique<GridReading>(style, context);
}

}  // namespace ladders
