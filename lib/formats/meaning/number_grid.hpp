// From a grid or a list of numbers to jumps, by the one reading that fits.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "formats/meaning/draft.hpp"
#include "formats/syntax/literal.hpp"

namespace ladders {

// What the cells of a list or a grid hold, in the order in which they are written.
struct Census {
  Census() = default;
  explicit Census(const Literal& value);
  void add(std::optional<std::int64_t> number, bool is_blank);

  // Whether most cells hold their own number, counted from `first`. If all do, they are labels.
  bool shows_lookup(int first) const {
    return cells >= 4 && 2 * own[first] > cells && own[first] < cells;
  }
  // Whether most mark empty squares: as 0, as -1, or by their own number.
  bool shows_a_grid() const;
  bool has_numbers_only() const { return is_table && rows > 0 && words == 0; }

  std::int64_t cells = 0, rows = 0, zeros = 0, minus_ones = 0, blanks = 0, words = 0;
  std::int64_t own[2] = {};
  std::int64_t jumps = 0;  // Numbers that mark no empty square, nor count on from the first.
  std::int64_t first_number = 0, lowest = 1, highest = 0;
  bool is_table = true;  // A list, or a list of lists.
};

class NumberGrid {
 public:
  explicit NumberGrid(const char* place = nullptr) : place_(place) {}
  explicit NumberGrid(const Literal& list);  // Throws TextError.

  // These throw TextError. Without start_row(), the cells are a list in square order.
  void start_row(const char* place);
  void add(std::string_view cell);
  // The list came with the number of each square, from `first`: 0 or 1.
  void number_from(Square first) { first_number_ = first; }
  void read_into(Draft& draft, Shape shape, const ReadContext& context);

  // Resets it to `[1,2]` or `[[1,2],[3,4]]`, as programs write them. False for any other text.
  bool scan(std::string_view text);

 private:
  struct Entry {
    std::int32_t value;
    const char* place;
  };
  struct Row {
    std::size_t first;
    const char* place;
  };
  static constexpr std::int32_t blank = INT32_MIN;

  void check_widths() const;
  std::size_t count(std::int32_t value) const;
  Census census() const;
  Shape settle_first_cell(Shape shape, const ReadContext& context, Draft& draft);
  void read_as(Shape shape, Draft& draft) const;
  void read_pairs(Draft& draft) const;
  bool fits(Shape shape) const;
  Shape only_fit(std::initializer_list<Shape> shapes, const char* doubt) const;
  Shape settle_numbered_list(Shape shape);
  Shape detect_list() const;
  Shape detect_grid() const;

  const char* place_;
  std::vector<Entry> cells_;
  std::vector<Row> rows_;
  std::optional<Square> first_number_;
  Square lowest_ = 1;  // On which a snake may end.
};

// Whether a list is one longer than a usual board, as with a slot for square 0.
bool may_have_slot(std::size_t cells);

}  // namespace ladders
