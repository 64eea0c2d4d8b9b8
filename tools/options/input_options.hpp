// The options of every subcommand that reads boards.
#pragma once

#include "formats/reader.hpp"
#include "tools/command.hpp"

namespace ladders::cli {

// --from, --join and --keep-going, and --size and --squares unless the recipe's options already
// hold them.
OptionGroup input_options(bool with_sizes = true);
// With the rule options. Notes go to standard error.
ReadOptions read_options_from(const Arguments& arguments);

// --board, --from, --join, --size and --squares, for a subcommand that takes one board.
OptionGroup single_board_options();
Board single_board_from(const Arguments& arguments);

// The path of -o, or "-". Throws InputError if it is one of the input files.
std::string output_path_from(const Arguments& arguments);
// -o FILE. `what` is written there: "the rows".
Option output_option(std::string_view what);

// The operands, or standard input if there are none and it is no terminal. Throws InputError.
std::vector<std::string> input_paths_from(const Arguments& arguments);

// Tells how many of the boards were bad, if any were.
ExitStatus conclude_left_out(std::uint64_t bad, std::uint64_t boards);

// Tells of the bad boards that --keep-going passed over, and ends with their count.
class BadBoards {
 public:
  void tell_of(const std::vector<BoardBatch::Problem>& problems);
  // `boards` counts the bad ones too.
  ExitStatus conclude(std::uint64_t boards) const { return conclude_left_out(count_, boards); }

 private:
  std::uint64_t count_ = 0;
};

}  // namespace ladders::cli
