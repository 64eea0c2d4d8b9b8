// Boards from files, in any format that docs/formats.md lists.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/batch.hpp"
#include "board/metric.hpp"
#include "board/rule_settings.hpp"

namespace ladders {

struct ReadOptions {
  std::string format = {};             // Empty to detect it.
  std::optional<Square> squares = {};  // For a file that gives no size.
  RuleSettings rules = {};             // These win over the file's.
  bool keep_going = false;             // A bad board becomes a Problem of its batch.
  std::size_t block_boards = 4096;     // The most boards a block; fewer if they are long.
  std::function<void(const std::string&)> note = {};  // Told of anything that was assumed.
  Metrics metrics = {};  // What will be computed: a block holds a few milliseconds of that work.
  bool join = false;     // The files together are one board.
  // A block also ends when a pipe falls quiet, so its end depends on timing. An empty block
  // follows, before next() waits.
  bool is_interactive = false;
  // Unless it is empty, each block comes once for each of these, in place of `rules`, with its
  // place here as its cell.
  std::vector<RuleSettings> rule_sweep = {};
  // Told of each key that holds nothing of a board and gets no note, as often as it comes, from any
  // thread.
  std::function<void(std::string_view)> dropped_key = {};
};

// The boards of all the files, numbered from 0; "-" is standard input. Where blocks begin and end
// depends only on the content and the options. Bad input is an InputError with file and line, from
// next() or from a block's fill.
std::unique_ptr<BoardSource> open_boards(std::vector<std::string> paths, ReadOptions options);

}  // namespace ladders
