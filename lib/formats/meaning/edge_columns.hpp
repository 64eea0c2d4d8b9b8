// The header of a table of jumps, and the rows under it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/meaning/draft.hpp"
#include "formats/meaning/table_line.hpp"

namespace ladders {

// Throws TextError for a header that says that its numbers are distances.
void reject_distances(const TableLine& header);

class EdgeColumns {
 public:
  // Nothing unless the line names both ends of a jump. It may be a comment, as NumPy writes it.
  static std::optional<EdgeColumns> of_header(std::string_view line, char separator);

  // From a line above the header, such as "Ladders,,Snakes,": a kind for each column.
  void set_kinds(const std::vector<JumpKind>& kinds);
  const std::vector<std::string>& unknown_names() const { return unknown_names_; }

  bool has_boards() const { return board_.has_value(); }
  bool starts_with_board() const { return board_ == 0U; }
  // The name of the row's board; empty if it has none.
  std::string board_of(const TableLine& row) const;
  std::size_t width() const { return width_; }
  // `kind` holds for a row that names none; `likely_kind` only tells a top from a bottom.
  // These throw TextError.
  void read_row(const TableLine& row, JumpKind kind, JumpKind likely_kind, Draft& draft) const;
  // Takes rows from the front of `text` for as long as they are plain numbers, as a program writes.
  void take_plain_rows(std::string_view& text, char separator, JumpKind kind, Draft& draft) const;
  bool holds_a_jump(const TableLine& row) const;

 private:
  static constexpr std::size_t nowhere = SIZE_MAX;
  struct End {
    std::size_t column = nowhere;
    Role role = Role::none;
  };
  // A table may hold several of these side by side: one for ladders and one for snakes, say.
  struct Pair {
    JumpKind kind;
    End first = {};
    End second = {};

    bool is_whole() const { return first.column != nowhere && second.column != nowhere; }
  };
  struct Setting {
    std::size_t column;
    Role role;
    std::string name;
  };

  void add(std::size_t column, std::string_view name, Meaning meaning);
  void add_end(std::size_t column, Meaning meaning);
  void pair_with_square();
  void check_spare_cells(const TableLine& row, Draft& draft) const;
  bool complete(const TableLine& header, bool is_comment);
  void read_settings(const TableLine& row, Draft& draft) const;
  JumpKind kind_of(const TableLine& row, JumpKind otherwise) const;

  std::vector<Pair> pairs_;
  std::optional<std::size_t> board_;
  std::optional<std::size_t> kind_;
  std::optional<std::size_t> name_;    // "Snake 1" tells the kind too.
  std::optional<std::size_t> square_;  // Of a table with a row for each square.
  std::vector<Pair> by_kind_;          // "ladder" and "snake" beside it hold destinations.
  std::vector<std::size_t> nameless_;
  std::vector<Setting> settings_;
  std::vector<std::string> unknown_names_;
  std::size_t width_ = 0;
};

}  // namespace ladders
