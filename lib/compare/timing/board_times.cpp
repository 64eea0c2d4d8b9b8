#include "compare/timing/board_times.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

namespace ladders::comparing {
namespace {

constexpr double seconds_for_boards = 10;
constexpr std::size_t most_boards_a_turn = 512;

struct TimedRow {
  std::size_t row;
  BoardTime time;
};

}  // namespace

std::vector<BoardTime> time_boards(Runner& runner, Runner& baseline, const Speed& speed,
                                   const Corpus& corpus, const std::vector<std::size_t>& rows,
                                   const Options& options) {
  // The two take turns, so that a change in the machine's speed falls on both. Noise only adds, so
  // a board keeps its least times.
  const auto measure = [&](std::span<TimedRow> part) {
    std::vector<BoardView> boards;
    for (const TimedRow& one : part) boards.push_back(corpus.batch.boards()[one.row]);
    const double typical = 1e-9 * speed.nanoseconds;
    const double timeout = 1 + 8 * options.timeout;
    const std::vector<double> own = runner.time_each(boards, typical, timeout);
    const std::vector<double> other =
        baseline.time_each(boards, typical / speed.ratio->median, timeout);
    const auto lower = [](double& least, double seconds) {
      if (seconds > 0) least = std::min(least, 1e9 * seconds);
    };
    for (std::size_t i = 0; i < std::min(own.size(), other.size()); ++i) {
      lower(part[i].time.nanoseconds, own[i]);
      lower(part[i].time.baseline_nanoseconds, other[i]);
    }
    return own.size() == part.size() && other.size() == part.size();
  };
  const auto spent = [&] { return runner.seconds_spent() + baseline.seconds_spent(); };
  const double deadline = spent() + seconds_for_boards;
  std::vector<TimedRow> timed;
  for (bool goes_on = true; goes_on && timed.size() < rows.size() && spent() < deadline;) {
    const std::size_t first = timed.size();
    const std::size_t end =
        std::min(rows.size(), first + std::min(first / 2 + 4, most_boards_a_turn));
    for (std::size_t at = first; at < end; ++at) {
      timed.push_back({rows[at], {corpus.batch.number(rows[at]), INFINITY, INFINITY}});
    }
    goes_on = measure(std::span(timed).subspan(first));
  }
  // A wait for a core that is taken off wrongly leaves a board with no time.
  const auto lacks_time = [](const TimedRow& one) {
    return std::isinf(one.time.nanoseconds + one.time.baseline_nanoseconds);
  };
  const auto untimed = std::stable_partition(timed.begin(), timed.end(), std::not_fn(lacks_time));
  if (untimed != timed.end()) measure({untimed, timed.end()});
  std::erase_if(timed, lacks_time);

  // Among thousands, the worst of one measurement are mostly flukes, so the leaders run again.
  const auto put_worst_first = [&](std::size_t count) {
    const std::span<TimedRow> worst(timed.data(), std::min(count, timed.size()));
    std::partial_sort(
        timed.begin(), timed.begin() + std::ssize(worst), timed.end(),
        [](const TimedRow& a, const TimedRow& b) { return a.time.ratio() > b.time.ratio(); });
    return worst;
  };
  for (int again = 0; again < 3 && !timed.empty(); ++again) {
    measure(put_worst_first(2 * options.slowest + timed.size() / 32));
  }
  for (TimedRow& one : put_worst_first(options.slowest)) {
    one.time.board = Board(corpus.batch.boards()[one.row]);
    one.time.tag = corpus.tag_of(one.row);
    one.time.original = corpus.source_of(one.row);
  }
  runner.end_process();
  baseline.end_process();
  std::vector<BoardTime> times;
  times.reserve(timed.size());
  for (TimedRow& one : timed) times.push_back(std::move(one.time));
  return times;
}

}  // namespace ladders::comparing
