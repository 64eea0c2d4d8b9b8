// ladders analyze: one board in depth.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <utility>

#include "analysis/lengths/race.hpp"
#include "ladders/analysis.hpp"
#include "support/figures.hpp"
#include "support/numbers.hpp"
#include "support/output.hpp"
#include "support/words.hpp"
#include "tools/options/common_options.hpp"
#include "tools/options/input_options.hpp"
#include "tools/terminal/analyze_story.hpp"
#include "tools/terminal/progress.hpp"

namespace ladders::cli {
namespace {

// Shows what the analysis is doing on the line.
Controls shown_on(ProgressLine& progress) {
  return {.progress = [&progress](const auto& news) {
    progress.show(news.share ? fmt::format("{}: {}", news.work, share_done_text(*news.share))
                             : std::string(news.work));
  }};
}

void write_table(const AnalysisTable& table, const Board& board, const AnalysisOptions& options,
                 Output& output, ProgressLine& progress) {
  const bool shares_terminal = isatty(STDOUT_FILENO) != 0;
  // The header waits for the first row, so that a refusal writes nothing.
  std::string text = fmt::format("{}\n", fmt::join(table.columns, ","));
  const auto write_row = [&](std::span<const TableEntry> row) {
    for (const TableEntry& entry : row) {
      const Value* value = std::get_if<Value>(&entry);
      text += value != nullptr ? value->text() : std::string(std::get<std::string_view>(entry));
      text += ',';
    }
    text.back() = '\n';
    if (shares_terminal) progress.clear();
    output.write(std::exchange(text, ""));
  };
  Controls controls = shown_on(progress);
  controls.note = [&](const std::string& note) {
    progress.clear();
    tell("note: " + note);
  };
  tabulate(board, table.name, write_row, options, controls);
  progress.clear();
  output.write(text);
}

ExitStatus do_analyze(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("table");
  const std::optional<AnalysisTable> table =
      name ? std::optional(analysis_table(*name)) : std::nullopt;
  AnalysisOptions options = {arguments.count("players", 1, most_players), arguments.has("exact"),
                             arguments.count("limit", 1)};
  if (const std::optional<std::string> list = arguments.text("starts")) {
    for (const std::string& square : split(*list, ',')) {
      options.starts.push_back(
          static_cast<Square>(parse_count(square, "--starts", 0, max_squares)));
    }
  }
  if (table && options.exact) {
    throw InputError("--exact adds to the story, which --table replaces; run twice");
  }
  if (table && name != "race" && (options.players || arguments.has("starts"))) {
    throw InputError("--players and --starts are for the story, or for --table race");
  }
  if (options.last_move && name != "lengths") throw InputError("--limit needs --table lengths");

  const Board board = single_board_from(arguments);
  Output output(output_path_from(arguments));
  ProgressLine progress;
  progress.show_while_busy("analysing");
  if (table) {
    write_table(*table, board, options, output, progress);
  } else {
    const std::string text = board_story(board, options, shown_on(progress));
    progress.clear();
    output.write(text);
  }
  output.finish();
  return done;
}

}  // namespace

Command analyze_command() {
  std::string tables = "write CSV in place of the summary";
  for (const AnalysisTable& table : analysis_tables()) {
    tables += fmt::format("\n  {:9}{}", table.name, table.description);
  }
  const OptionGroup analysis = {
      "Analysis",
      {{"players", "P",
        "add each seat's chance to win, the rounds and the total moves (up to 100 players)"},
       {"starts", "LIST", "the same for players who start on these squares: 10,15,27"},
       {"exact", "", "add expected_moves as an exact fraction"},
       {"table", "NAME", tables},
       {"limit", "K",
        "end the table of lengths at move K (default: when nearly every game has ended)"},
       {"output", "FILE", "write here, not to standard output"}}};
  return {"analyze",
          "tell how long a game lasts on one board, and why",
          "FILE [--players P | --starts LIST] [--exact] [--table lengths|squares|jumps|race]",
          "Prints one board's metrics, the mode and percentiles of a game's length, a plot of its "
          "distribution and a shortest game. The numbers are computed, not simulated.",
          {analysis, single_board_options(), rule_options()},
          {"ladders analyze data/milton-bradley.json --players 4 --exact",
           "ladders analyze data/milton-bradley.json --table jumps",
           "ladders analyze data/milton-bradley.json --starts 10,15,27 --table race",
           "ladders analyze data/real_boards.jsonl --board 4 --die 2d6 --table lengths"},
          do_analyze};
}

}  // namespace ladders::cli
