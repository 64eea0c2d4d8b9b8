// The tables of one board's analysis. docs/analysis.md defines their columns.
#include <fmt/core.h>

#include <array>
#include <vector>

#include "analysis/details/jump_effects.hpp"
#include "analysis/details/visits.hpp"
#include "analysis/game.hpp"
#include "analysis/lengths/race.hpp"
#include "analysis/limits.hpp"
#include "analysis/progress.hpp"
#include "board/rule_table.hpp"
#include "ladders/analysis.hpp"
#include "ladders/graph.hpp"
#include "solvers/moves/distances.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

using VisitRow = std::function<void(std::span<const TableEntry>)>;

struct TableMaker : AnalysisTable {
  // Returns a note on what the table lacks, or "".
  std::string (*make)(const Board& board, const AnalysisOptions& options, const VisitRow& visit);
};

template <class... Entry>
std::array<TableEntry, sizeof...(Entry)> row(const Entry&... entries) {
  return {TableEntry(entries)...};
}

// Near the end of a double's range, a chance has lost its digits.
Value chance_value(double chance) { return Value::real(chance < 1e-290 ? 0 : chance); }

std::string empty_fields_note(const char* reason) {
  return reason == nullptr ? "" : fmt::format("some cells are empty: {}", reason);
}

constexpr std::string_view length_columns[] = {"moves", "probability", "cumulative"};

std::string make_lengths(const Board& board, const AnalysisOptions& options,
                         const VisitRow& visit) {
  const std::optional<std::uint64_t> last_move = options.last_move;
  constexpr std::uint64_t most_moves = 100'000;
  constexpr std::uint64_t most_work = 20'000'000'000;
  require_analysis_limit(board);
  const double nearly_all = (1 - 1e-9) * Game(board).finish_probability().approximate();
  Walk walk;
  walk.reset(board);
  const auto add_row = [&](double ending) {
    visit(row(Value::integer(static_cast<std::int64_t>(walk.moves())), chance_value(ending),
              chance_value(walk.ended())));
  };
  if (walk.ended() > 0) add_row(1);
  while (last_move ? walk.moves() < *last_move : walk.ended() < nearly_all) {
    if (!last_move && (walk.moves() == most_moves || walk.work() > most_work)) {
      return fmt::format(
          "the table stops at move {}, with games still going; --limit K goes on to move K",
          with_commas(walk.moves()));
    }
    add_row(walk.step());
  }
  return "";
}

constexpr std::string_view square_columns[] = {"square", "expected_visits", "expected_moves_left",
                                               "visit_probability", "min_moves_left"};

std::string make_squares(const Board& board, const AnalysisOptions& /*options*/,
                         const VisitRow& visit) {
  const std::vector<Value> visits = expected_visits(board);
  const std::vector<Value> left = expected_moves_left(board);
  const std::vector<Value> chances = visit_probabilities(board);
  const std::vector<std::int32_t> fewest = moves_to_goal(BoardGraph(board));
  for (Square square = lowest_square(board.rules()); square <= board.squares(); ++square) {
    visit(row(Value::integer(square), visits[square], left[square], chances[square],
              Value::integer(fewest[square])));
  }
  return empty_fields_note(chances.front().note());
}

constexpr std::string_view race_columns[] = {"seat", "start", "win_probability"};

std::string make_race(const Board& board, const AnalysisOptions& options, const VisitRow& visit) {
  require_analysis_limit(board);
  const std::vector<Square> starts = starts_of(board, options);
  if (starts.empty()) throw InputError("the table of a race needs --players or --starts");
  const std::optional<Race> race = find_race(board, starts);
  for (std::size_t seat = 0; seat < starts.size(); ++seat) {
    visit(row(Value::integer(static_cast<std::int64_t>(seat) + 1), Value::integer(starts[seat]),
              race ? chance_value(race->win_chances[seat]) : Value::empty(unsettled_lengths)));
  }
  return empty_fields_note(race ? nullptr : unsettled_lengths);
}

constexpr std::string_view jump_columns[] = {"from",
                                             "to",
                                             "kind",
                                             "use_probability",
                                             "expected_uses",
                                             "expected_moves_without",
                                             "change_if_removed"};

std::string make_jumps(const Board& board, const AnalysisOptions& /*options*/,
                       const VisitRow& visit) {
  const char* note = nullptr;
  for (const JumpEffect& effect : find_jump_effects(board)) {
    if (effect.change_if_removed.note() != nullptr) note = effect.change_if_removed.note();
    visit(row(Value::integer(effect.jump.from), Value::integer(effect.jump.to),
              std::string_view(effect.jump.is_ladder() ? "ladder" : "snake"),
              effect.use_probability, effect.expected_uses, effect.expected_moves_without,
              effect.change_if_removed));
  }
  return empty_fields_note(note);
}

constexpr TableMaker table_makers[] = {
    {{"lengths", "the chance that a game ends at each move", length_columns}, make_lengths},
    {{"squares", "each square's visits, and the moves left from it", square_columns}, make_squares},
    {{"jumps", "each jump's chance of use, and the effect of removing it", jump_columns},
     make_jumps},
    {{"race", "each seat's chance to win", race_columns}, make_race},
};

}  // namespace

std::vector<AnalysisTable> analysis_tables() {
  return {std::begin(table_makers), std::end(table_makers)};
}

AnalysisTable analysis_table(std::string_view name) {
  return find_by_name(analysis_tables(), "table", name);
}

void tabulate(const Board& board, std::string_view table, const VisitRow& visit,
              const AnalysisOptions& options, const Controls& controls) {
  const ThreadControls steering(controls);
  const std::string note = find_by_name(table_makers, "table", table).make(board, options, visit);
  if (!note.empty() && controls.note) controls.note(note);
}

}  // namespace ladders
