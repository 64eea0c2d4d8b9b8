// Lines as people type them: jumps, settings and titles.
#pragma once

#include <string_view>
#include <vector>

#include "formats/meaning/draft.hpp"
#include "formats/meaning/sheet.hpp"

namespace ladders {

// "4,14", "L 4 14", "* 4 -> 14", "from 17 to 7, from 54 to 34".
struct WrittenJumps {
  std::vector<std::string_view> ends;  // Two for each jump.
  std::vector<JumpKind> kinds;         // One for each.
  bool is_marked = false;              // By a kind or an arrow, so it is no row of a grid.
  bool may_be_distance = false;        // "4 climbs 10"
  std::string_view remark;  // A cell after the jump, if it has numbers enough for another.

  // False if the line is not jumps. The storage is reused.
  bool read(const TableLine& line);
  // `kind` holds for those that name none.
  void add_to(Draft& draft, JumpKind kind, const char* place) const;
};

// Throws TextError if the text is not jumps.
void read_written_jumps(std::string_view text, JumpKind kind, Draft& draft);

// Reads "squares: 30", "30 squares", "size,6x8" or "overshoot = win", if the line is that.
// Throws TextError.
bool read_setting_line(std::string_view line, Draft& draft);
// Accounts for the numbers of a line that is passed over as a title.
void account_for_title(std::string_view line, Draft& draft);

}  // namespace ladders
