// The boards of a whole document of JSON or YAML: one, a list, or a list beside other keys.
#pragma once

#include <memory>
#include <vector>

#include "formats/meaning/draft.hpp"
#include "formats/syntax/literal.hpp"

namespace ladders {

// A board in a text that is understood only as a whole.
struct FoundBoard {
  std::string_view text;
  std::function<void(const ReadContext&, Draft&)> fill;
};

// Null unless it is Jupyter's.
const Literal* cells_of_notebook(const Literal& document);
// The list that holds the document's boards, which may be the document; or null if it is one board.
const Literal* list_of_boards(const Literal& document);

// `text_of` gives a board's text, and lives as long as the board, so it may own the tree. A
// document of settings alone reaches the boards after it. Throws TextError.
std::vector<FoundBoard> boards_of(const std::vector<const Literal*>& documents,
                                  const std::function<std::string_view(const Literal&)>& text_of);

// The board itself, or one for each that its jumps name, as "board_id" does.
std::vector<FoundBoard> split_by_owner(const FoundBoard& board, const ReadContext& context);

}  // namespace ladders
