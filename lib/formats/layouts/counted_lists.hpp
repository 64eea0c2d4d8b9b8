// A count and that many snakes, a count and that many ladders, in either order. The size may come
// first, and the players' names last.
#pragma once

#include <string_view>

#include "formats/layouts/reading.hpp"

namespace ladders {

// How many lists the text has, or 0 if it is not of this form, or its counts do not add up.
int count_lists(std::string_view text, const ReadContext& context);
// Whether a text that starts so has a count, and no line that has no place in this form.
bool may_hold_counted_lists(std::string_view head);
ReadingPointer open_counted_lists();

}  // namespace ladders
