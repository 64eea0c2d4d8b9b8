// Many boards at once, through the same kernels as the program's. docs/library.md has an example.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladders/board.hpp"
#include "ladders/controls.hpp"
#include "ladders/recipe.hpp"
#include "ladders/value.hpp"

namespace ladders {

class PackedBoards;

// Valid boards of any sizes and rules, packed end to end: a 10×10 board takes 2 bytes a jump.
class Boards {
 public:
  class Iterator;
  struct Label {
    std::size_t place = 0;
    std::optional<std::uint64_t> index = {};  // In its recipe.
    std::string name = {};
    std::string tag = {};
  };

  Boards();
  explicit Boards(std::span<const Board> boards);
  Boards(const Boards& other);
  Boards(Boards&& other) noexcept;
  Boards& operator=(Boards other) noexcept;
  ~Boards();

  std::size_t size() const;
  bool empty() const { return size() == 0; }

  // A copy. Throws InputError past the end, as every function that takes a place does.
  Board operator[](std::size_t place) const;
  Iterator begin() const;
  Iterator end() const;
  // Far quicker than those. A view lasts only until `visit` returns.
  void for_each(const std::function<void(const BoardView&)>& visit) const;
  // What a file or a generator called the board, and what it tests. Most have neither.
  std::string name(std::size_t place) const;
  std::string tag(std::size_t place) const;
  // Of all the boards that have any, by rising place, as valid UTF-8.
  std::vector<Label> labels() const;
  void set_labels(std::vector<Label> labels);  // Throws InputError unless the places rise.

  void push_back(const BoardView& board);  // A view is of a valid board, so this checks nothing.
  // Checks the board as Board's constructor does, with no allocation.
  void add(Square squares, std::span<const Jump> jumps, const Rules& rules = {},
           Square columns = 0);
  // `count` of the other's boards, from its place `first`.
  void append(const Boards& other, std::size_t first, std::size_t count);
  void append(const Boards& other) { append(other, 0, other.size()); }

 private:
  friend class PackedBoards;
  std::unique_ptr<PackedBoards> packed_;  // Null until it has boards.
};

class Boards::Iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = Board;
  using reference = Board;
  using pointer = void;
  using difference_type = std::ptrdiff_t;

  Iterator() = default;
  Iterator(const Boards& boards, std::size_t place) : boards_(&boards), place_(place) {}

  Board operator*() const { return (*boards_)[place_]; }
  Iterator& operator++() { return ++place_, *this; }
  Iterator operator++(int) { return {*boards_, place_++}; }
  friend bool operator==(const Iterator&, const Iterator&) = default;

 private:
  const Boards* boards_ = nullptr;
  std::size_t place_ = 0;
};

inline Boards::Iterator Boards::begin() const { return {*this, 0}; }
inline Boards::Iterator Boards::end() const { return {*this, size()}; }

using BatchOptions = Controls;  // Its name in earlier releases.

// One metric of many boards. Copies share the values.
class MetricColumn {
 public:
  struct Figures;
  explicit MetricColumn(std::shared_ptr<const Figures> figures) : figures_(std::move(figures)) {}

  std::string metric() const;
  std::size_t size() const;
  Value operator[](std::size_t place) const;

  bool holds_reals() const;  // Or else whole numbers.
  // Whether the metric is of whole numbers, and every value is there and fits in 64 bits.
  bool fits_integers() const;
  std::span<const std::int64_t> integers() const;  // Throws InputError unless they fit.
  // NaN for a value that is empty or past a double's range. Throws InputError for a metric of
  // whole numbers.
  std::span<const double> reals() const;
  // Why values are empty, each reason once.
  std::vector<std::string> notes() const;

 private:
  std::shared_ptr<const Figures> figures_;
};

// Boards first .. first + count - 1 of the recipe. Throws InputError if it has no such boards.
Boards generate(const Recipe& recipe, std::uint64_t first, std::size_t count,
                const Controls& options = {});

// Each member is the option of `ladders generate` that has its name.
struct Condition {
  std::string where;
  std::vector<std::string> define = {};
  std::optional<std::uint64_t> max_tries = {};
};

// The first `count` boards from `first` on that meet the condition, each labelled with its index;
// fewer if the recipe's family ends. Throws InputError, also if the tries run out.
Boards generate_where(const Recipe& recipe, std::uint64_t first, std::size_t count,
                      const Condition& condition, const Controls& controls = {});

// The boards of one cell of a sweep.
struct RecipeRange {
  Recipe recipe;
  std::uint64_t first = 0;
  std::uint64_t count = 0;
};

// From the options of `ladders generate`, which may hold lists and ranges: {{"size", "8..10"},
// {"count", "1k"}}. A cell that is impossible is left out, with a note. Throws InputError.
std::vector<RecipeRange> expand_recipes(const std::map<std::string, std::string>& options,
                                        const Controls& controls = {});

// The same jumps and labels, with these rules changed: {{"die", "2d6"}}. Throws InputError.
Boards with_rules(const Boards& boards, const std::map<std::string, std::string>& changes,
                  const Controls& controls = {});

// Boards as arrays with a number for each square, as in the formats of the same names.
enum class ArrayLayout : std::uint8_t { flat, matrix, offsets };
ArrayLayout array_layout(std::string_view name);  // Throws InputError.

struct ArrayShape {
  ArrayLayout layout = ArrayLayout::flat;
  Square squares = 0;  // Of each board.
  Square columns = 0;  // Not used by `flat`.
};

struct BoardArray {
  ArrayShape shape;
  std::span<std::int32_t> numbers;  // Board after board.
  std::shared_ptr<void> owner;      // Of those.
};

// These throw InputError, naming the board at fault. An array has but one size, and no rules.
BoardArray to_array(const Boards& boards, ArrayLayout layout, const Controls& controls = {});
void add_array(Boards& boards, std::span<const std::int32_t> numbers, const ArrayShape& shape,
               const Rules& rules = {});
void add_array(Boards& boards, std::span<const std::int64_t> numbers, const ArrayShape& shape,
               const Rules& rules = {});

// A column for each name, in order; a group such as "all" gives one for each of its metrics. A
// value past a metric's limit is empty.
std::vector<MetricColumn> solve(const Boards& boards, const std::vector<std::string>& metrics,
                                const Controls& options = {});

// The same, where the names may be those of definitions: "luck=expected_moves/min_moves".
std::vector<MetricColumn> solve(const Boards& boards, const std::vector<std::string>& metrics,
                                const Controls& options, const std::vector<std::string>& define);

// The rolls of each board's shortest_game(); none if it cannot be finished.
std::vector<std::vector<Roll>> shortest_games(const Boards& boards, const Controls& controls = {});
// The square on which each board's rolls end. Any that come after the last square is reached change
// nothing. Throws InputError for a roll that the board's die lacks.
std::vector<Square> play(const Boards& boards, std::span<const std::vector<Roll>> games,
                         const Controls& controls = {});

struct FileOptions {
  std::string format = {};  // A value of --from; empty detects it.
  Square squares = 0;       // For a file that gives no size.
  // Named and written as on the command line: {{"die", "2d6"}}. They win over the file's.
  std::map<std::string, std::string> rules = {};
  bool join = false;  // The files together are one board.
};

// The boards of files, in chunks. Bad input is an InputError, with the file and the line.
class BoardReader {
 public:
  explicit BoardReader(const std::vector<std::string>& paths, const FileOptions& file = {},
                       Controls options = {});
  BoardReader(BoardReader&& other) noexcept;
  BoardReader& operator=(BoardReader&& other) noexcept;
  ~BoardReader();

  // The next `most` boards, or all that are left. After it has thrown, it always throws.
  Boards read(std::size_t most = SIZE_MAX);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// As `ladders convert` writes a file: whole or not at all, and compressed if its name says so.
// `format` is a value of --to; empty goes by the name. Throws InputError or SystemError.
void write_boards(const std::string& path, const Boards& boards, const std::string& format = {},
                  const Controls& options = {});

}  // namespace ladders
