// ladders analyze: one board in depth.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <utility>

#include "analysis/progress.hpp"
#include "analysis/tables.hpp"
#include "support/output.hpp"
#include "support/words.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/input_options.hpp"
#include "tools/terminal/analyze_story.hpp"
#include "tools/terminal/progress.hpp"

namespace ladders::cli {
namespace {

void write_table(const AnalysisTable& table, const Board& board,
                 std::optional<std::uint64_t> last_move, Output& output, Progress& progress) {
  const bool shares_terminal = isatty(STDOUT_FILENO) != 0;
  // The header waits for the first row, so that a refusal writes nothing.
  std::string text = fmt::format("{}\n", fmt::join(table.columns, ","));
  const std::string note = table.make(board, last_move, [&](std::span<const TableCell> row) {
    for (const TableCell& cell : row) {
      const Value* value = std::get_if<Value>(&cell);
      text += value != nullptr ? value->text() : std::string(std::get<std::string_view>(cell));
      text += ',';
    }
    text.back() = '\n';
    if (shares_terminal) progress.clear();
    output.write(std::exchange(text, ""));
  });
  progress.clear();
  output.write(text);
  if (!note.empty()) tell("note: " + note);
}

ExitStatus do_analyze(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("table");
  const AnalysisTable* table = name ? &find_by_name(analysis_tables(), "table", *name) : nullptr;
  const StoryOptions story = {arguments.count("players", 1, most_players), arguments.has("exact")};
  const std::optional<std::uint64_t> limit = arguments.count("limit", 1);
  if (table != nullptr && (story.players || story.exact)) {
    throw InputError("--players and --exact add to the story, which --table replaces; run twice");
  }
  if (limit && name != "lengths") throw InputError("--limit needs --table lengths");

  const Board board = single_board_from(arguments);
  Output output(output_path_from(arguments));
  Progress progress;
  progress.show_while_busy("analysing");
  const AnalysisProgress listening([&](std::string_view work, std::optional<double> share) {
    progress.show(share ? fmt::format("{}: {:.0f}%", work, 100 * *share) : std::string(work));
  });
  if (table != nullptr) {
    write_table(*table, board, limit, output, progress);
  } else {
    const std::string text = board_story(board, story);
    progress.clear();
    output.write(text);
  }
  output.finish();
  return done;
}

}  // namespace

Command analyze_command() {
  std::string tables = "write CSV in place of the story";
  for (const AnalysisTable& table : analysis_tables()) {
    tables += fmt::format("\n  {:9}{}", table.name, table.description);
  }
  const OptionGroup analysis = {
      "Analysis",
      {{"players", "P",
        "add each seat's chance to win, and the expected rounds (up to 100 players)"},
       {"exact", "", "add expected_moves as an exact fraction"},
       {"table", "NAME", tables},
       {"limit", "K",
        "end the table of lengths at move K (default: when nearly every game has ended)"},
       {"output", "FILE", "write here, not to standard output"}}};
  return {"analyze",
          "tell how long a game lasts on one board, and why",
          "FILE [--players P] [--exact] [--table lengths|squares|jumps]",
          "Prints one board's metrics, the mode and percentiles of a game's length, a plot of its "
          "distribution and a shortest game. The figures are computed, not simulated.",
          {analysis, single_board_options(), rule_options()},
          {"ladders analyze data/milton-bradley.json --players 4 --exact",
           "ladders analyze data/milton-bradley.json --table jumps",
           "ladders analyze data/real_boards.jsonl --board 4 --die 2d6 --table lengths"},
          do_analyze};
}

}  // namespace ladders::cli
