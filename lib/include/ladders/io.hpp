// Boards from files, and a board as text. docs/formats.md lists the formats.
#pragma once

#include <functional>
#include <string>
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

}  // namespace ladders
