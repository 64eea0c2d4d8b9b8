#include "analysis/game_metrics.hpp"

#include <cstdint>
#include <vector>

#include "analysis/game.hpp"
#include "analysis/lengths/median_lanes.hpp"
#include "analysis/limits.hpp"
#include "analysis/means/small_means.hpp"

namespace ladders {
namespace {

// The boards share their size and rules. The kernels for small boards go first, and Game finds what
// they leave.
void compute_run(const Task& task) {
  struct Figure {
    ColumnPart column;
    const char* (*past_limit)(const BoardView&);
    Value (Game::*find)();
  };
  const Figure mean = {task.column("expected_moves"), past_mean_limit, &Game::expected_moves};
  const Figure turns = {task.column("expected_turns"), past_mean_limit, &Game::expected_turns};
  const Figure deviation = {task.column("stddev_moves"), past_mean_limit, &Game::stddev_moves};
  const Figure median = {task.column("median_moves"), past_analysis_limit, &Game::median_moves};
  const Figure finish = {task.column("finish_probability"), past_finish_probability_limit,
                         &Game::finish_probability};
  const std::span<const BoardView> boards = task.boards();
  const bool turns_are_moves = boards.front().rules->again.empty();
  thread_local Game game;
  thread_local std::vector<SmallMeans> means;
  thread_local std::vector<std::uint32_t> medians;
  means.assign(boards.size(), {});
  medians.assign(boards.size(), 0);
  if (mean.column || deviation.column || (turns.column && turns_are_moves)) {
    find_small_means(boards, static_cast<bool>(deviation.column), means);
  }
  if (median.column) find_medians_in_lanes(boards, medians);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    bool is_set_up = false;
    const auto fill = [&](const Figure& figure, double found) {
      if (!figure.column) return;
      if (found != 0) {
        figure.column.reals()[i] = found;
      } else if (const char* reason = figure.past_limit(boards[i])) {
        figure.column.set(i, Value::empty(reason));
      } else {
        if (!is_set_up) game.reset(boards[i]);
        is_set_up = true;
        figure.column.set(i, (game.*figure.find)());
      }
    };
    fill(mean, means[i].mean);
    fill(turns, turns_are_moves ? means[i].mean : 0);
    fill(deviation, means[i].deviation);
    fill(median, medians[i]);
    fill(finish, means[i].mean != 0 ? 1 : 0);
  }
}

}  // namespace

void compute_game_metrics(const Task& task) {
  const auto are_alike = [](const BoardView& a, const BoardView& b) {
    return a.squares == b.squares && (a.rules == b.rules || *a.rules == *b.rules);
  };
  task.for_each_run(are_alike, compute_run);
}

}  // namespace ladders
