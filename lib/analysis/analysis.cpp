#include "ladders/analysis.hpp"

#include <fmt/core.h>

#include "analysis/lengths/histogram.hpp"
#include "analysis/lengths/race.hpp"
#include "analysis/limits.hpp"
#include "analysis/means/fractions.hpp"
#include "analysis/progress.hpp"
#include "ladders/solver.hpp"

namespace ladders {
namespace {

void check_limits(const Board& board, const AnalysisOptions& options) {
  require_analysis_limit(board);
  if (options.exact && is_past_exact_limit(board)) {
    throw InputError(
        "this board's exact fraction would take too long: the limit is near 30×30 squares at the "
        "default density. Without --exact, expected_moves has 12 digits");
  }
}

Value mode_of(const std::optional<Lengths>& lengths) {
  if (!lengths) return Value::empty(unsettled_lengths);
  const std::optional<std::size_t> mode = lengths->mode();
  return mode ? Value::integer(static_cast<std::int64_t>(*mode))
              : Value::empty("many lengths are all but equally likely");
}

std::vector<Percentile> percentiles_of(Game& game) {
  std::vector<Percentile> percentiles;
  for (const int thousandths : percentile_thousandths) {
    percentiles.push_back({thousandths / 10.0, game.quantile({thousandths, 1000})});
    if (!percentiles.back().moves.is_measured()) break;  // Nor will any later one be.
  }
  return percentiles;
}

}  // namespace

Analysis analyze(const Board& board, const AnalysisOptions& options, const Controls& controls) {
  const ThreadControls steering(controls);
  check_limits(board, options);
  const std::vector<Square> starts = starts_of(board, options);
  Game game(board);
  Analysis analysis;
  if (options.exact) {
    const std::optional<mpq_class> mean = exact_expected_moves(board);
    analysis.exact_expected_moves = mean ? mean->get_str() : "inf";
  }
  analysis.trap_probability = game.trap_probability();
  if (game.can_be_trapped()) analysis.trap_squares = squares_of_traps(board);
  std::optional<Lengths> lengths;
  if (game.can_finish()) {
    analysis.shortest_game = shortest_game(board);
    lengths = find_lengths(game);
    if (lengths) analysis.lengths = bin_lengths(*lengths);
    analysis.mode = mode_of(lengths);
    analysis.percentiles = percentiles_of(game);
  }
  if (starts.empty() || (options.starts.empty() && !game.can_finish())) return analysis;
  if (lengths || !options.starts.empty()) analysis.race = find_race(board, starts, lengths);
  if (!analysis.race && controls.note) {
    controls.note(fmt::format("no race: {}", unsettled_lengths));
  }
  return analysis;
}

}  // namespace ladders
