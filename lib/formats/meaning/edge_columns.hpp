// The header of a table of jumps, and the rows under it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/meaning/fields.hpp"
#include "formats/meaning/sheet.hpp"

namespace ladders {

// Throws TextError for a header that says that its numbers are distances.
void reject_distances(const TableLine& header);

class EdgeColumns : public JumpFields {
 public:
  // Nothing unless the line names both ends of a jump. It may be a comment, as NumPy writes it.
  static std::optional<EdgeColumns> of_header(const TableLine& line);

  std::vector<std::string> names;
  std::vector<Field> unknown;

  // `likely_kind` only tells a top from a bottom. These throw TextError.
  void read_row(const TableLine& row, JumpKind section, JumpKind likely_kind, Draft& draft) const;
  // Takes rows from the front of `text` for as long as they are plain numbers, as a program writes.
  void take_plain_rows(std::string_view& text, char separator, JumpKind section,
                       Draft& draft) const;

 private:
  void add_column(std::string_view name, bool has_start_rule);
  void read_other_cells(const TableLine& row, Draft& draft) const;

  Field name_;  // "Snake 1" tells the kind too.
  std::vector<Field> nameless_;
  std::vector<Field> settings_;
};

}  // namespace ladders
