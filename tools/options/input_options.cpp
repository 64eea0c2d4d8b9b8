#include "tools/options/input_options.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/pipeline.hpp"
#include "formats/formats.hpp"
#include "support/words.hpp"
#include "tools/options/common_options.hpp"

namespace ladders::cli {
namespace {

Option from_option() {
  return {"from", "FORMAT",
          fmt::format("how to read the files (default: tell from their content): {}. See 'ladders "
                      "help formats'",
                      names_in(input_formats()))};
}

Option join_option() {
  return {"join", "", "read the files as one board: its ladders and its snakes, say"};
}

void add_size_options(OptionGroup& group) {
  group.options.push_back({"size", "n", "n by n squares, for a file that gives no size"});
  group.options.push_back(
      {"squares", "N", "N squares, for a file that gives no size (default 100)"});
}

std::optional<Square> squares_from(const Arguments& arguments) {
  if (arguments.has("size") && arguments.has("squares")) {
    throw InputError("give --size or --squares, not both");
  }
  if (const auto side = arguments.count("size", 1, 4096)) return *side * *side;
  return arguments.count("squares", 1, max_squares);
}

// Which regular file a path, or "-" as this descriptor, stands for.
std::optional<std::pair<dev_t, ino_t>> identity_of(const std::string& path, int descriptor) {
  struct stat status {};
  const int failed = path == "-" ? fstat(descriptor, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return std::pair{status.st_dev, status.st_ino};
}

}  // namespace

OptionGroup input_options(bool with_sizes) {
  OptionGroup group{"Input", {from_option(), join_option()}};
  if (with_sizes) add_size_options(group);
  group.options.push_back(
      {"keep-going", "", "report a bad board and go on, keeping the numbers; ends with status 2"});
  return group;
}

ReadOptions read_options_from(const Arguments& arguments) {
  return {.format = arguments.text("from").value_or(""),
          .squares = squares_from(arguments),
          .rules = rule_settings_from(arguments),
          .keep_going = arguments.has("keep-going"),
          .note = [](const std::string& note) { tell(note); },
          .join = arguments.has("join")};
}

std::vector<std::string> input_paths_from(const Arguments& arguments) {
  if (!arguments.operands.empty()) return arguments.operands;
  if (isatty(STDIN_FILENO) != 0) throw InputError("name a file of boards, or - for standard input");
  return {"-"};
}

OptionGroup single_board_options() {
  OptionGroup group{
      "Input",
      {{"board", "I", "which board of the file, counted from 0"}, from_option(), join_option()}};
  add_size_options(group);
  return group;
}

Board single_board_from(const Arguments& arguments) {
  const std::vector<std::string> paths = input_paths_from(arguments);
  if (paths.size() > 1 && !arguments.has("join")) {
    throw InputError(fmt::format(
        "name one file, not {}; if they are parts of one board, add --join", paths.size()));
  }
  const std::string name = paths.front() == "-" ? "standard input" : paths.front();
  const std::optional<std::uint64_t> chosen = arguments.count("board");
  const auto source = open_boards(paths, read_options_from(arguments));
  BoardBatch batch;
  std::uint64_t boards = 0;
  while (const std::optional<Block> block = source->next()) {
    const std::uint64_t wanted = chosen.value_or(0);
    boards += block->count;
    // Without --board, a second one is read too: it may turn out to be a fault and no board.
    const std::uint64_t end = std::min(boards, chosen ? wanted + 1 : 2);
    const std::uint64_t begin = std::max(block->first, wanted);
    if (begin < end) block->fill(begin, end - begin, batch);
    if (batch.size() > 1) {
      throw InputError(name + " holds several boards; choose one with --board I, counted from 0");
    }
    if (chosen && batch.size() == 1) break;
  }
  if (batch.size() == 0) {
    throw InputError(fmt::format("there is no board {}: {} holds {}, counted from 0",
                                 chosen.value_or(0), name, counted(boards, "board")));
  }
  return Board(batch.boards().front());
}

Option output_option(std::string_view what) {
  return {"output", "FILE",
          fmt::format("write {} there, whole or not at all; .gz and .zst are compressed", what)};
}

std::string output_path_from(const Arguments& arguments) {
  std::string path = arguments.text("output").value_or("-");
  if (path.empty()) throw InputError("-o needs a file's name");
  const auto output = identity_of(path, STDOUT_FILENO);
  for (const std::string& input :
       arguments.operands.empty() ? std::vector<std::string>{"-"} : arguments.operands) {
    if (!output || identity_of(input, STDIN_FILENO) != output) continue;
    throw InputError(
        fmt::format("{} is also an input, and would be destroyed; write to another file",
                    path == "-" ? "the output" : path));
  }
  return path;
}

void BadBoards::tell_of(const std::vector<BoardBatch::Problem>& problems) {
  for (const BoardBatch::Problem& problem : problems) tell(left_out_note(problem));
  count_ += problems.size();
}

ExitStatus conclude_left_out(std::uint64_t bad, std::uint64_t boards) {
  if (bad == 0) return done;
  tell(fmt::format("{} of {} {} bad and left out", with_commas(bad), counted(boards, "board"),
                   bad == 1 ? "was" : "were"));
  return bad_input;
}

}  // namespace ladders::cli
