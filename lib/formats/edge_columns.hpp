// The header of a table of jumps, and the rows under it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/draft.hpp"
#include "formats/table_line.hpp"

namespace ladders {

class EdgeColumns {
 public:
  // Nothing unless the line names both ends of a jump. It may be a comment, as NumPy writes it.
  static std::optional<EdgeColumns> of_header(std::string_view line);

  bool has_boards() const { return board_.has_value(); }
  bool starts_with_board() const { return board_ == 0U; }
  // The name of the row's board; empty if it has none.
  std::string board_of(const TableLine& row) const;
  // `kind` holds for a row that names none. Throws TextError.
  void read_row(const TableLine& row, JumpKind kind, Draft& draft) const;

 private:
  struct End {
    std::size_t column;
    Role role;
  };
  // A table may hold ladders and snakes side by side, each in columns of its own.
  struct Ends {
    std::optional<End> first;
    std::optional<End> second;
  };
  struct Setting {
    std::size_t column;
    Role role;
    std::string name;
  };

  void add(std::size_t column, std::string_view name);
  bool complete(const TableLine& header);

  Ends ends_[3];  // By JumpKind.
  std::optional<std::size_t> board_;
  std::optional<std::size_t> kind_;
  std::vector<Setting> settings_;
  std::size_t width_ = 0;
};

}  // namespace ladders
