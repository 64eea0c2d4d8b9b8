#include <fmt/core.h>

#include <array>
#include <utility>

#include "formats/layouts/layouts.hpp"
#include "formats/meaning/edge_columns.hpp"
#include "formats/meaning/number_grid.hpp"
#include "formats/meaning/typed_lines.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using Type = TableLine::Type;

// Where the rows of a text have their filled cells.
struct Extent {
  std::size_t rows = 0;  // With a filled cell.
  std::size_t first = SIZE_MAX;
  std::size_t end = 0;
  std::size_t filled = 0;
  std::size_t markers = 0;  // Cells of 0 or -1.
  bool is_parted = false;   // Something stands between two of the rows, or below them.

  explicit Extent(std::string_view text) {
    for (const TableLine& line : Sheet(text)) {
      is_parted = is_parted || (rows > 0 && !line.is_data());
      if (!line.is_data()) continue;
      ++rows;
      first = std::min(first, line.first_filled());
      end = std::max(end, line.end_of_filled());
      filled += line.filled();
      markers += std::ranges::count_if(line.cells(), [](std::string_view cell) {
        const std::int64_t number = whole_number(cell).value_or(1);
        return number == 0 || number == -1;
      });
    }
  }
  std::size_t width() const { return rows == 0 ? 0 : end - first; }
  // Too few rows for two square boards.
  bool is_short() const { return rows == width() || rows + 2 < 2 * width(); }
};

// Whether empty squares hold 0 or -1. Then empty rows and columns are a spreadsheet's margins.
bool marks_empty_squares(const Extent& extent) {
  const std::size_t gaps = extent.rows * extent.width() - extent.filled;
  if (gaps == 0 && extent.rows >= 2 && extent.width() >= 3) return true;
  return extent.markers >= std::max<std::size_t>(extent.rows, 2) && extent.markers > gaps;
}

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
std::optional<std::string_view> below_column_labels(std::string_view text) {
  Sheet sheet(text);
  if (!sheet.next() || !sheet.line.has_content() || trimmed(sheet.rest).empty())
    return std::nullopt;
  const auto cells = sheet.line.cells().begin();
  if (!count_in_order({cells + sheet.line.first_filled(), cells + sheet.line.end_of_filled()}))
    return std::nullopt;
  return sheet.rest;
}

bool has_row_labels(std::string_view text, const Extent& extent) {
  std::vector<std::string_view> labels;
  for (const TableLine& line : Sheet(text)) {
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

// The length of a first line that only gives the size, as "6", "36" or "6 6" does; or else 0.
std::size_t size_line_length(std::string_view text) {
  std::string_view rest = text;
  TableLine line;
  line.split(take_line(rest));
  if (line.filled() == 0 || line.filled() > 2 || line.first_filled() != 0) return 0;
  const std::int64_t first = whole_number(line.cell(0)).value_or(0);
  const std::int64_t second = line.filled() == 2 ? whole_number(line.cell(1)).value_or(0) : first;
  const Extent below(rest);
  if (below.width() <= line.cells().size() && !marks_empty_squares(below)) return 0;
  const auto rows = static_cast<std::int64_t>(below.rows);
  const auto width = static_cast<std::int64_t>(below.width());
  const bool fits =
      (first == rows && second == width) || (line.filled() == 1 && first == rows * width);
  return fits && below.width() > line.filled() ? text.size() - rest.size() : 0;
}

// What a file's first lines say of all its grids.
struct GridStyle {
  bool is_marked = false;  // Empty squares hold 0 or -1.
  bool is_joined = false;  // Blank lines do not part boards.
  bool has_a_board_a_row = false;
  // By the header of a table of two columns.
  bool labels_are_squares = false;
  bool holds_offsets = false;
};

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
    draft.rules = first_titles_.rules;
    if (size != 0) draft.claim_size(Role::size, "the size", size, nullptr);
    read_grid(board, context, draft);
    if (size == 0 || !draft.squares || draft.squares == size || draft.squares == size * size)
      return;
    throw TextError(nullptr, fmt::format("the size is given as {}, but the grid has {} cells", size,
                                         *draft.squares));
  }

 private:
  // Its `part` is the size that its titles give, or 0.
  BoardText take_grid(TextInput& input, std::size_t length) {
    BoardText grid = take(input, length);
    std::int64_t rows = 0, columns = 0;
    for (const SizeClaim& claim : std::exchange(titles_, {}).claims) {
      const std::int64_t value = std::clamp<std::int64_t>(claim.value, 0, max_squares);
      if (claim.role == Role::squares || claim.role == Role::size) grid.part = value;
      if (claim.role == Role::rows) rows = value;
      if (claim.role == Role::columns) columns = value;
    }
    if (grid.part == 0) grid.part = std::min<std::int64_t>(rows * columns, max_squares);
    has_begun_ = true;
    return grid;
  }

  void read_grid(const BoardText& board, const ReadContext& context, Draft& draft) const {
    std::string_view rows = board.text;
    check_size_first(rows);
    rows.remove_prefix(size_line_length(rows));
    if (const auto below = below_column_labels(rows)) {
      rows = *below;
      draft.note(nullptr, "a grid's first row counts its columns, so it was taken for labels");
    }
    Extent extent(rows);
    const bool has_labels = has_row_labels(rows, extent);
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
    for (const TableLine& line : Sheet(rows)) {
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
    for (const TableLine& line : Sheet(rows)) {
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
    const auto is_kind = [](std::string_view cell) { return meaning_of(cell).role == Role::kind; };
    if (std::ranges::any_of(line_.cells(), is_kind) && line_.is_delimited())
      reject_distances(line_);
    titles_.rules = first_titles_.rules;
    if (read_setting_line(line_.text(), titles_)) {
      if (!has_begun_) first_titles_.rules = titles_.rules;
      if (titles_.given_rules() == first_titles_.given_rules()) return;
      throw TextError(line_.place(),
                      "a rule of grids must stand above them all; move it up, or use JSON");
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
  Draft first_titles_;  // The first cut() settles their rules.
  // For cut() alone.
  ReadContext context_;
  TableLine line_;
  Draft titles_;  // Since the last grid.
  bool has_begun_ = false;
};

// How many boards the text has in that style; nothing if one is not valid. It is asked only where
// the look of the lines leaves two styles.
std::optional<std::size_t> boards_in(std::string_view text, GridStyle style, ReadContext context) {
  context.note = ReadContext().note;
  try {
    TextInput input("", std::string(text));
    GridReading reading(style, context);
    std::size_t boards = 0;
    for (BoardText board; !(board = reading.cut(input)).text.empty(); ++boards) {
      Draft draft;
      reading.parse(board, context, draft);
      draft.close();
    }
    return boards;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void read_header(std::string_view text, GridStyle& style) {
  for (const TableLine& line : Sheet(text)) {
    if (line.is_data()) break;
    if (line.filled() != 2) continue;
    style.labels_are_squares =
        !has_word_among(line.cell(line.first_filled()), "index id unnamed row") &&
        line.is_delimited();
    style.holds_offsets = names_a_distance(line.cell(line.end_of_filled() - 1));
  }
}

}  // namespace

ReadingPointer open_grids(TextInput& input, const ReadContext& context) {
  // Only blank lines make the rest of a large grid matter.
  const Head head = head_while(input, [&](std::string_view text) {
    return text.find("\n\n") != npos && Extent(text).is_short();
  });
  const Extent extent(head.text);
  GridStyle plain{.is_marked = marks_empty_squares(extent)};
  read_header(head.text, plain);
  GridStyle by_rows = plain, joined = plain;
  by_rows.has_a_board_a_row = joined.is_joined = true;
  const auto boards = [&](GridStyle style) { return boards_in(head.text, style, context); };
  // Rows as long as a board, or with a slot for square 0 too, are boards.
  const std::size_t width = extent.width();
  const bool is_flat = context.shape == Shape::flat;
  if (extent.rows > 1 && width > 2 && (is_flat || extent.rows != width)) {
    if (context.squares == width ||
        (context.squares == width - 1 && extent.rows + 1 != width && boards(by_rows)))
      return std::make_unique<GridReading>(by_rows, context);
    const auto parts = is_flat && !context.squares ? boards(plain) : std::nullopt;
    if (parts && boards(by_rows) > parts)
      context.note(
          fmt::format("the rows were read as one list; if each is a board, add --squares {}",
                      width),
          0);
  }
  // Blank lines may only space out the rows of one board.
  if (head.is_whole && extent.is_parted && extent.is_short() && boards(joined) == 1U) {
    const auto parts = boards(plain);
    if (!parts) {
      context.note("the parts between blank lines are no boards, so they were read as one", 0);
      return std::make_unique<GridReading>(joined, context);
    }
    if (parts > 1U && extent.rows == width)
      context.note(
          fmt::format("blank lines part this grid into {} boards; for one, remove them", *parts),
          0);
  }
  return std::make_unique<GridReading>(plain, context);
}

bool holds_printed_rows(TextInput& input, const ReadContext& context) {
  if (context.shape == Shape::flat || context.shape == Shape::edges) return false;
  std::size_t rows = 0, width = 0;
  const auto could_be_rows = [&](std::string_view text) {
    rows = 0;
    for (const TableLine& line : Sheet(text)) {
      if (!line.is_data()) continue;
      width = std::max(width, line.filled());
      if (!whole_number(line.cell(0)) || ++rows > width) return false;
    }
    return rows > 0;
  };
  const Head head = head_while(input, could_be_rows);
  if (!head.is_whole || !could_be_rows(head.text) || rows != width || rows < 3) return false;
  return std::ranges::none_of(std::array{Shape::flat, Shape::offsets}, [&](Shape shape) {
    return boards_in(head.text, {.has_a_board_a_row = true},
                     {shape, context.squares, context.rules})
        .has_value();
  });
}

}  // namespace ladders
