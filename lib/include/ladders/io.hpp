// Boards from files, and a board or its rules as text. docs/formats.md lists the formats.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladders/board.hpp"

namespace ladders {

// "-" is standard input, and compressed files are read too. `format` is a value of --from; empty
// detects it. These throw InputError, with the file and the line.
std::vector<Board> read_boards(const std::string& path, const std::string& format = {});
// In order, in bounded memory. The view lasts only until `visit` returns.
void for_each_board(const std::string& path, const std::function<void(const BoardView&)>& visit,
                    const std::string& format = {});

// One line, with its newline, that read_boards() and the program read.
std::string to_jsonl(const BoardView& board);

// One <svg> element, as `ladders show` draws it. Pictures inlined in one page each need their own
// `id_prefix`. Throws InputError for a board too large to draw.
std::string to_svg(const BoardView& board, const std::string& id_prefix = "board");

// Every rule, named and written as on the command line: {{"die", "6"}, {"start", "1"}, ...}.
std::vector<std::pair<std::string_view, std::string>> rule_texts(const Rules& rules);
// The rules with some changed, which are written in that way. Throws InputError.
Rules with_rules(const Rules& rules, const std::map<std::string, std::string>& changes);

}  // namespace ladders
