#include "tools/terminal/analyze_story.hpp"

#include <fmt/core.h>

#include "analysis/lengths/lengths.hpp"
#include "board/figure_text.hpp"
#include "board/path_text.hpp"
#include "board/rule_table.hpp"
#include "ladders/metrics.hpp"
#include "support/figures.hpp"
#include "support/words.hpp"
#include "tools/terminal/analyze_plot.hpp"

namespace ladders::cli {
namespace {

std::string line(std::string_view name, std::string_view text) {
  return fmt::format("  {:20}{}\n", name, text);
}

std::string story_figure(const Value& figure) {
  if (figure.kind() != Value::Kind::empty) return figure.text();
  return fmt::format("not known: {}", figure.note() != nullptr ? figure.note() : unsettled_lengths);
}

std::string chance_text(double chance) { return percent_text(chance, 6); }

std::string percentile_text(const Value& moves) {
  if (moves == infinite()) return "never: too few games end";
  return moves > Value::real(1e6) ? "about " + figure_text(moves, 6) : story_figure(moves);
}

std::string heading(const BoardView& board) {
  std::vector<std::string> rules;
  for (const Rule& rule : all_rules()) {
    const std::string text = rule.text(*board.rules);
    if (!text.empty() && text != "none") rules.push_back(fmt::format("{} {}", rule.name, text));
  }
  return fmt::format("{}, {}, {}\nRules: {}\n", counted(board.squares, "square"),
                     counted(board.ladders(), "ladder"), counted(board.snakes(), "snake"),
                     join(rules, ", "));
}

std::string metrics_section(const BoardView& board, const Analysis& analysis,
                            const Controls& controls) {
  const char* list = board.rules->again.empty() ? "all" : "all,expected_turns";
  std::string text = "\nMetrics\n";
  for (const auto& [metric, value] : solve_metrics(board, list, controls)) {
    text += line(metric, story_figure(value));
    if (analysis.exact_expected_moves && metric == "expected_moves") {
      text += line("  exactly", *analysis.exact_expected_moves);
    }
  }
  return text;
}

// "7, 12-15, 99", or the first few such runs.
std::string squares_text(const std::vector<Square>& squares) {
  constexpr std::size_t most_runs = 12;
  std::vector<std::string> runs;
  std::size_t next = 0;
  while (next < squares.size() && runs.size() < most_runs) {
    const Square first = squares[next];
    Square last = first;
    while (++next < squares.size() && squares[next] == last + 1) ++last;
    runs.push_back(last == first ? std::to_string(first) : fmt::format("{}-{}", first, last));
  }
  if (next < squares.size())
    runs.push_back(fmt::format("and {} more", with_commas(squares.size() - next)));
  return join(runs, ", ");
}

std::string trap_section(const Analysis& analysis) {
  const std::vector<Square>& squares = analysis.trap_squares;
  return "\nTraps: a game can go on for ever\n" +
         line("chance", story_figure(analysis.trap_probability)) +
         line(squares.size() == 1 ? "stuck on square" : "stuck on squares", squares_text(squares));
}

std::string percentile_lines(const std::vector<Percentile>& percentiles) {
  std::string text;
  for (const auto& [percent, moves] : percentiles) {
    text += line(fmt::format("{}% end within", percent), percentile_text(moves));
  }
  return text;
}

std::string length_section(const Analysis& analysis) {
  const std::string text = "\nMoves in a game\n" + line("mode", story_figure(analysis.mode)) +
                           percentile_lines(analysis.percentiles);
  return text + (analysis.lengths ? "\n" + length_plot(*analysis.lengths) : "");
}

std::string race_mean_text(const Value& mean) {
  return mean.is_measured() ? figure_text(mean, 9) : story_figure(mean);
}

std::string race_section(const Board& board, const Analysis& analysis,
                         const AnalysisOptions& options) {
  const std::size_t players = options.players.value_or(options.starts.size());
  std::string text = fmt::format("\n{}\n", counted(players, "player"));
  if (!analysis.shortest_game && options.starts.empty()) return text + "  nobody ever wins\n";
  if (!analysis.race) return text + fmt::format("  {}\n", story_figure({}));
  const Race& race = *analysis.race;
  for (std::size_t seat = 0; seat < players; ++seat) {
    std::string chance = chance_text(race.win_chances[seat]);
    if (!options.starts.empty()) chance += fmt::format(", from square {}", options.starts[seat]);
    text += line(fmt::format("seat {} wins", seat + 1), chance);
  }
  if (race.expected_rounds == infinite()) {
    text += line("nobody wins", chance_text(race.no_winner_chance));
  }
  return text + line("expected rounds", race_mean_text(race.expected_rounds)) +
         fmt::format("\nTotal {} of all players\n",
                     board.rules().again.empty() ? "moves" : "turns") +
         line("mean", race_mean_text(race.expected_total)) +
         percentile_lines(race.total_percentiles);
}

std::string shortest_section(const std::optional<std::vector<Move>>& moves) {
  if (!moves) return "\nNo game on this board ever ends.\n";
  return fmt::format("\nA shortest game\n  {}\n",
                     moves->empty() ? "has no moves" : path_text(*moves));
}

}  // namespace

std::string board_story(const Board& board, const AnalysisOptions& options,
                        const Controls& controls) {
  const Analysis analysis = analyze(board, options, controls);
  std::string text = heading(board) + metrics_section(board, analysis, controls);
  if (!analysis.trap_squares.empty()) text += trap_section(analysis);
  if (analysis.shortest_game) text += length_section(analysis);
  text += shortest_section(analysis.shortest_game);
  if (options.players || !options.starts.empty()) text += race_section(board, analysis, options);
  return text;
}

}  // namespace ladders::cli
