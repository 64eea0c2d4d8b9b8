// The header of a table of jumps, and the rows under it.
#pragma once

#include <optional>
#include <vector>

#include "formats/meaning/fields.hpp"
#include "formats/meaning/sheet.hpp"

namespace ladders {

// Throws TextError for a header that says that its numbers are no squares.
void reject_other_units(const TableLine& header);

class EdgeColumns : public JumpFields {
 public:
  // Nothing unless the line names both ends of a jump. It may be a comment, as NumPy writes it.
  static std::optional<EdgeColumns> of_header(const TableLine& line);

  std::size_t width = 0;
  std::vector<Field> unknown() const;

  // `likely_kind` only tells a top from a bottom. These throw TextError.
  void read_row(const TableLine& row, JumpKind section, JumpKind likely_kind, Draft& draft) const;
  // Takes rows from the front of `text` for as long as they are plain numbers, as a program writes.
  void take_plain_rows(std::string_view& text, char separator, JumpKind section,
                       Draft& draft) const;
};

}  // namespace ladders
