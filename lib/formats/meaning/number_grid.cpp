#include "formats/meaning/number_grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "board/grid.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

const char* option_for(Shape shape, bool is_list) {
  if (shape == Shape::flat) return "--from flat (destinations counted from 0)";
  if (shape == Shape::offsets) return "--from offsets (squares to climb or fall)";
  return is_list ? "--from matrix (destinations counted from 1)" : "--from matrix (destinations)";
}

std::string off_the_board(Shape shape, Square from, std::int64_t value, std::int64_t to,
                          std::size_t squares) {
  std::string cause =
      fmt::format("square {} jumps to {} on a board of {}", from, to, counted(squares, "square"));
  if (shape == Shape::offsets) {
    cause += fmt::format(" (read as offsets, where it holds {:+})", value);
  }
  if (to == 0) return cause + "; squares count from 1, and only --start 0 allows a snake to 0";
  return cause + "; correct it, or name another format with --from";
}

// Whether boards often have this many squares, and seldom one more.
bool is_round(std::size_t squares) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(squares)));
  return squares >= 16 && (squares % 10 == 0 || side * side == squares);
}

std::string slot_advice(std::size_t cells) {
  return fmt::format("if the list starts with a slot for square 0, add --squares {}", cells - 1);
}

}  // namespace

bool may_have_slot(std::size_t cells) { return is_round(cells - 1) && !is_round(cells); }

Census::Census(const Literal& value) : rows(static_cast<std::int64_t>(value.size())) {
  for (const Literal& item : value.all()) {
    const bool is_deep = &item != &value && item.size() > 0 && !item.front().is_scalar();
    is_table = is_table && !item.is(Literal::Kind::map) && !is_deep;
    if (item.is_scalar()) add(whole_number(item.text()), item.is_nothing());
  }
}

void Census::add(std::optional<std::int64_t> number, bool is_blank) {
  const std::int64_t value = number.value_or(0);
  if (cells == 0) first_number = value;
  jumps += value != first_number + cells && value != 0 && value != -1 ? 1 : 0;
  for (const int first : {0, 1}) own[first] += number == cells + first ? 1 : 0;
  ++cells;
  zeros += number == 0 ? 1 : 0;
  minus_ones += number == -1 ? 1 : 0;
  if (!number) ++(is_blank ? blanks : words);
  lowest = std::min(lowest, number.value_or(-2));
  highest = std::max(highest, value);
}

bool Census::shows_a_grid() const {
  // A crowded matrix still has a -1, and no destination off the board.
  const bool is_matrix = lowest == -1 && zeros == 0 && highest <= cells && cells == rows * rows;
  return is_table && cells >= 4 &&
         (is_matrix || 2 * std::max({zeros, minus_ones + blanks, own[0], own[1]}) > cells);
}

NumberGrid::NumberGrid(const Literal& list) : place_(list.place()) {
  for (const Literal& item : list) {
    if (list.front().is_scalar()) {
      add(item.text());
    } else if (item.is(Literal::Kind::list)) {
      start_row(item.place());
      for (const Literal& cell : item) add(cell.text());
    } else {
      throw TextError(item.place(), "expected a row of numbers in brackets");
    }
  }
}

bool NumberGrid::scan(std::string_view text) {
  text = text.substr(0, text.find_last_not_of('\n') + 1);
  // The closing bracket stops every loop below in time.
  if (text.size() < 3 || text.size() > max_squares || text.front() != '[' || text.back() != ']')
    return false;
  place_ = text.data();
  rows_.clear();
  first_number_.reset();
  // Room for the most that the text can hold, so that the loop checks for none.
  cells_.resize(text.size() / 2);
  Entry* cell = cells_.data();
  const bool has_rows = text[1] == '[';
  const char* next = text.data() + (has_rows ? 1 : 0);
  const char* const last = &text.back();
  const auto take_comma = [&] {
    if (*next != ',') return false;
    next += next[1] == ' ' ? 2 : 1;
    return true;
  };
  do {
    if (*next != '[') return false;
    if (has_rows) rows_.push_back({static_cast<std::size_t>(cell - cells_.data()), next});
    ++next;
    do {
      for (; next[0] == '-' && next[1] == '1' && next[2] == ',' && next[3] != ' '; next += 3)
        *cell++ = {-1, next};
      const char* const start = next;
      const bool is_negative = *next == '-';
      next += is_negative ? 1 : 0;
      if (!is_digit(*next)) return false;
      std::int32_t value = *next++ - '0';
      for (; is_digit(*next) && next - start < 7; ++next) value = 10 * value + (*next - '0');
      *cell++ = {is_negative ? -value : value, start};
    } while (take_comma());
    if (*next != ']' || (next == last) == has_rows) return false;
    if (has_rows) ++next;
  } while (has_rows && take_comma());
  cells_.resize(cell - cells_.data());
  return next == last;
}

void NumberGrid::start_row(const char* place) { rows_.push_back({cells_.size(), place}); }

void NumberGrid::add(std::string_view cell) {
  check_cell_count(cells_.size(), cell.data());
  const auto value = stands_for_nothing(cell) ? blank : static_cast<std::int32_t>(number_in(cell));
  cells_.push_back({value, cell.data()});
}

void NumberGrid::check_widths() const {
  const auto width = [&](std::size_t row) {
    return (row + 1 < rows_.size() ? rows_[row + 1].first : cells_.size()) - rows_[row].first;
  };
  std::size_t row = 0;
  while (row < rows_.size() && width(row) == width(0)) ++row;
  if (row == rows_.size()) return;
  std::map<std::size_t, std::size_t> rows_of_width;
  std::size_t usual = width(0);
  for (row = 0; row < rows_.size(); ++row) {
    if (++rows_of_width[width(row)] > rows_of_width[usual]) usual = width(row);
  }
  for (row = 0; width(row) == usual;) ++row;
  throw TextError(rows_[row].place,
                  fmt::format("row {} has {} and the others have {}; make the rows equally long",
                              row + 1, counted(width(row), "cell"), usual));
}

std::size_t NumberGrid::count(std::int32_t value) const {
  return std::ranges::count_if(cells_, [&](const Entry& cell) { return cell.value == value; });
}

void NumberGrid::read_as(Shape shape, Draft& draft) const {
  const auto squares = static_cast<Square>(cells_.size());
  const bool in_order = rows_.empty() || shape == Shape::flat;
  const Square width = in_order ? 0 : squares / rows_.size();
  const std::int32_t empty = shape == Shape::offsets ? 0 : -1;
  // The filled cells are found first, with no branch that chance decides.
  struct Filled {
    Square cell;
    Square square;
  };
  thread_local std::vector<Filled> store;
  store.resize(squares);
  Filled* last = store.data();
  const Square across = in_order ? squares : width;
  for (Square i = 0, row = squares / across; row-- > 0;) {
    for (Square column = 0; column < across; ++column, ++i) {
      *last = {i, square_at({row, column}, across)};
      last +=
          static_cast<int>(cells_[i].value != blank) & static_cast<int>(cells_[i].value != empty);
    }
  }
  for (const auto [i, from] : std::span(store.data(), last)) {
    const std::int64_t value = cells_[i].value;
    const std::int64_t to = value + (shape == Shape::offsets ? from : shape == Shape::flat ? 1 : 0);
    if (to < lowest_ || to > squares) {
      throw TextError(cells_[i].place, off_the_board(shape, from, value, to, squares));
    }
    if (to == from) continue;
    draft.jumps.push_back({from, static_cast<Square>(to)});
    draft.places.push_back(cells_[i].place);
  }
  draft.squares = squares;
  if (!in_order) draft.columns = width;
}

void NumberGrid::read_pairs(Draft& draft) const {
  const std::size_t pairs = rows_.empty() ? cells_.size() / 2 : rows_.size();
  if (cells_.size() != 2 * pairs || count(blank) > 0) {
    throw TextError(cells_.front().place, "edges are pairs of squares, and these are not pairs");
  }
  for (std::size_t i = 0; i < cells_.size(); i += 2) {
    draft.add_jump(cells_[i].value, cells_[i + 1].value, JumpKind::any, cells_[i].place);
  }
}

bool NumberGrid::fits(Shape shape) const {
  try {
    Draft trial;
    read_as(shape, trial);
    return true;
  } catch (const TextError&) {
    return false;
  }
}

// The first shape if none fits, so that its fault is the one told.
Shape NumberGrid::only_fit(std::initializer_list<Shape> shapes, const char* doubt) const {
  Shape found = *shapes.begin();
  std::vector<std::string> options;
  for (const Shape shape : shapes) {
    if (!fits(shape)) continue;
    found = shape;
    options.emplace_back(option_for(shape, rows_.empty()));
  }
  if (options.size() <= 1 && found != Shape::flat) return found;
  if (options.empty()) options.emplace_back(option_for(found, true));
  const bool advises_slot = rows_.empty() && !first_number_ && may_have_slot(cells_.size());
  throw TextError(cells_.front().place,
                  fmt::format("{}; {}say {}", doubt,
                              advises_slot ? slot_advice(cells_.size()) + "; otherwise " : "",
                              join(options, " or ")));
}

// Beside the number of its square, a destination cannot count from 0, but 0 may stand for none.
Shape NumberGrid::settle_numbered_list(Shape shape) {
  const char* doubt = "the numbers beside the squares may be destinations or distances";
  if (2 * count(0) <= cells_.size())
    return shape != Shape::any ? shape : only_fit({Shape::matrix, Shape::offsets}, doubt);
  if (shape == Shape::offsets || count(-1) > 0) return shape != Shape::any ? shape : Shape::offsets;
  for (Entry& cell : cells_) cell.value = cell.value == 0 ? blank : cell.value;
  if (shape != Shape::any) return shape;
  // With no snake either way, zeros mean offsets, as they do in a bare list.
  const bool falls = std::ranges::any_of(cells_, [&](const Entry& cell) {
    return cell.value > 0 && cell.value <= &cell - cells_.data();
  });
  return !falls && fits(Shape::offsets) ? Shape::offsets
                                        : only_fit({Shape::offsets, Shape::matrix}, doubt);
}

Shape NumberGrid::detect_list() const {
  if (count(-1) == 0 && count(0) > 0) return Shape::offsets;
  const auto is_square = [](const Entry& cell) { return cell.value > 0; };
  if (std::ranges::all_of(cells_, is_square) && !fits(Shape::matrix)) {
    throw TextError(cells_.front().place,
                    "this list is no board of its own; if it holds pairs of squares, as "
                    "GeeksforGeeks' arr does, say --from edges and give --squares");
  }
  const char* doubt = count(-1) > 0 ? "a flat array with -1s can be read in more than one way"
                                    : "a list of numbers can be read in more than one way";
  const Shape shape = only_fit({Shape::flat, Shape::matrix, Shape::offsets}, doubt);
  if (shape == Shape::offsets) return shape;
  throw TextError(cells_.front().place, fmt::format("{}; say {}", doubt, option_for(shape, true)));
}

Shape NumberGrid::detect_grid() const {
  const std::size_t zeros = count(0), minus_ones = count(-1);
  const bool could_be_pairs =
      cells_.size() == 2 * rows_.size() &&
      std::ranges::all_of(cells_, [](const Entry& cell) { return cell.value >= 0; });
  if (could_be_pairs && rows_.size() > 4 &&
      cells_[cells_.size() - 2].value - cells_.front().value + 1 == std::ssize(rows_)) {
    return Shape::edges;  // Each square beside its destination.
  }
  if (could_be_pairs && (zeros == 0 || (zeros <= rows_.size() && !fits(Shape::offsets)))) {
    return Shape::edges;
  }
  if (zeros > 0 && minus_ones <= zeros) return Shape::offsets;
  if (zeros == 0 && (2 * minus_ones > cells_.size() || minus_ones > count(blank)))
    return Shape::matrix;
  if (count(blank) == cells_.size()) return Shape::matrix;
  const bool falls = std::ranges::any_of(
      cells_, [](const Entry& cell) { return cell.value < -1 && cell.value != blank; });
  if (falls) return Shape::offsets;
  return only_fit({Shape::matrix, Shape::offsets}, "this grid can be read in two ways");
}

Census NumberGrid::census() const {
  Census census;
  for (const auto [value, place] : cells_)
    census.add(value == blank ? std::nullopt : std::optional(value), true);
  return census;
}

// Drops a list's slot for square 0. Returns the shape, which that may settle.
Shape NumberGrid::settle_first_cell(Shape shape, const ReadContext& context, Draft& draft) {
  const std::int64_t cells = std::ssize(cells_);
  const auto is_claimed = [&](std::int64_t squares) {
    std::int64_t product = 1;
    for (const SizeClaim& claim : draft.claims) {
      if (claim.role == Role::rows || claim.role == Role::columns)
        product *= std::clamp<std::int64_t>(claim.value, 0, 1 << 15);
      product = std::min<std::int64_t>(product, 1 << 30);
      if (claim.role != Role::none && claim.value == squares) return true;
    }
    return product > 1 && product == squares;
  };
  const bool is_whole = is_claimed(cells) || (context.squares == cells && !is_claimed(cells - 1));
  const bool is_one_more = !is_whole && (is_claimed(cells - 1) || context.squares == cells - 1);
  const bool from_zero = shape != Shape::offsets && census().shows_lookup(0);
  if (shape == Shape::any && !from_zero && census().shows_lookup(1)) return Shape::matrix;
  if (from_zero && is_whole) return shape == Shape::any ? Shape::flat : shape;
  if (first_number_ == 0U && is_whole) {
    first_number_.reset();
    return shape;
  }
  if (cells < 2 || cells_.front().value > 0 || first_number_ == 1U) return shape;
  if (!is_one_more) {
    if (first_number_ != 0U && (!from_zero || shape == Shape::flat)) {
      if (!is_whole && may_have_slot(cells))
        draft.note(nullptr,
                   fmt::format("the list was read as {} squares; {}", cells, slot_advice(cells)));
      return shape;
    }
    if (cells % 10 == 0 && !is_round(cells - 1)) {
      throw TextError(
          cells_.front().place,
          fmt::format("this list counts from 0; if 0 is the first square, add --squares {}; {}",
                      cells, slot_advice(cells)));
    }
    draft.note(nullptr, fmt::format("the list counts from 0, which was taken for the place before "
                                    "the board; if it is the first square, add --squares {}",
                                    cells));
  }
  const Entry slot = cells_.front();
  if (slot.value < -1 && slot.value != blank) return shape;
  cells_.erase(cells_.begin());
  first_number_ = 1;
  if (shape == Shape::flat) rows_.clear();
  // An index is now a square's own number.
  return from_zero || shape == Shape::flat ? Shape::matrix : shape;
}

void NumberGrid::read_into(Draft& draft, Shape shape, const ReadContext& context) {
  if (!rows_.empty() && shape != Shape::flat) check_widths();
  if (cells_.empty()) throw TextError(place_, "this board has no squares");
  lowest_ = lowest_square(draft.rules_under(context));
  // Rows that count on from the top left are one list, broken into lines.
  if (shape == Shape::any && cells_.front().value != -1 && cells_.size() > 2 * rows_.size() &&
      rows_.size() > 2 && (census().shows_lookup(0) || census().shows_lookup(1)))
    rows_.clear();
  if (shape != Shape::edges && (rows_.empty() || shape == Shape::flat))
    shape = settle_first_cell(shape, context, draft);
  check_cell_count(cells_.size(), place_);
  const bool lists_destinations = rows_.empty() && shape == Shape::matrix && lowest_ == 1;
  if ((first_number_ && shape != Shape::edges) || lists_destinations)
    shape = settle_numbered_list(shape);
  if (shape == Shape::any) {
    shape = !rows_.empty() ? detect_grid() : detect_list();
    if (shape == Shape::offsets && 2 * count(-1) > cells_.size()) {
      draft.note(nullptr, "a grid of mostly -1 was read as offsets, since it is no valid matrix");
    }
  }
  if (shape == Shape::edges) {
    read_pairs(draft);
  } else {
    read_as(shape, draft);
  }
}

}  // namespace ladders
