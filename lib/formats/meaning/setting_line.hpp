#pragma once

#include <string_view>

#include "formats/meaning/draft.hpp"

namespace ladders {

// Reads "squares: 30", "30 squares", "size,6x8" or "overshoot = win", if the line is that.
// Throws TextError.
bool read_setting_line(std::string_view line, Draft& draft);

// Accounts for the numbers of a line that is passed over as a title.
void account_for_title(std::string_view line, Draft& draft);

}  // namespace ladders
