// Boards in source code. Nothing is run: the text is split into tokens (tokens), its constants are
// gathered (values, findings), the best are chosen (candidates), and the rest is accounted for.
#pragma once

#include <string_view>
#include <vector>

#include "formats/meaning/documents.hpp"

namespace ladders {

// One or more. These throw TextError.
std::vector<FoundBoard> find_boards_in_code(std::string_view text, const ReadContext& context);
void read_one_board_in_code(std::string_view text, const ReadContext& context, Draft& draft);

// Whether a text that starts so has a whole board in each statement, so that it can be streamed.
bool is_series_of_boards(std::string_view head, const ReadContext& context);

}  // namespace ladders
