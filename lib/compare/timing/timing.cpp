#include "compare/timing/timing.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <map>
#include <numeric>
#include <random>

#include "compare/judging/answer_key.hpp"
#include "compare/timing/sampling.hpp"
#include "compare/timing/statistics.hpp"

namespace ladders::comparing {
namespace {

using Positions = std::vector<std::size_t>;

constexpr std::size_t probe_boards = 8;
constexpr int repeats_in_doubt = 7;
constexpr double usual_pass = 0.06;
constexpr double longest_pass = 0.5;  // To reach fewest_sampled_boards.

Positions first_of(Positions all, std::size_t count) {
  all.resize(std::min(std::max<std::size_t>(count, 1), all.size()));
  return all;
}

// One solver on one set of boards.
struct Measurement {
  Runner* runner;
  Positions positions;                   // In the order of sampling.
  std::vector<double> nanoseconds = {};  // A board, in each round.
  std::vector<double> startup_seconds = {};
  std::optional<Fault> fault = {};
};

class TimingRounds {
 public:
  TimingRounds(Runner* baseline, const TestCases& cases, const Options& options)
      : baseline_(baseline), cases_(cases), options_(options) {}

  // The baseline is added first.
  void add(Runner& runner, const Positions& order) {
    const Positions own = applicable(runner, order);
    const Positions shared = baseline_ != nullptr ? applicable(*baseline_, own) : Positions();
    Entry& entry = entries_[&runner];
    if (own.empty()) return;
    entry.own = &measurements_.emplace_back(Measurement{&runner, shared.empty() ? own : shared});
    fit_to_time(*entry.own);
    if (!shared.empty()) entry.baseline = &baseline_measurement(entry.own->positions);
  }

  // A round that is run again keeps each least time, since noise only adds.
  void run_round(std::size_t round) {
    Positions order(measurements_.size());
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), random_);
    for (const std::size_t index : order) run(measurements_[index], round);
  }

  Timing timing_of(Runner& runner) const {
    const auto& [own, baseline] = entries_.at(&runner);
    for (const Measurement& measurement : measurements_) {
      if (measurement.runner == &runner && measurement.fault)
        return {std::nullopt, 0, measurement.fault};
    }
    if (own == nullptr) return {};
    Speed speed = {median(own->nanoseconds), {}, own->positions.size(), own->nanoseconds, {}};
    if (baseline != nullptr && !baseline->fault) {
      speed.ratio = ratio_of_rounds(own->nanoseconds, baseline->nanoseconds);
      speed.baseline_rounds = baseline->nanoseconds;
    }
    return {speed, median(own->startup_seconds), std::nullopt};
  }

 private:
  struct Entry {
    Measurement* own = nullptr;
    Measurement* baseline = nullptr;
  };

  Positions applicable(const Runner& runner, Positions positions) const {
    std::erase_if(positions, [&](std::size_t at) { return !runner.applies(cases_.boards[at]); });
    return positions;
  }

  // A slow solver gets fewer boards: a power of two, so that several can share the baseline's
  // measurement.
  void fit_to_time(Measurement& measurement) const {
    Measurement probe = {measurement.runner, first_of(measurement.positions, probe_boards)};
    measurement.runner->end_process();
    run(probe, 0);
    measurement.fault = probe.fault;
    if (probe.fault) return;
    const auto boards_in = [&](double seconds) {
      return static_cast<std::size_t>(1e9 * seconds / probe.nanoseconds.front());
    };
    const std::size_t affordable =
        std::max(boards_in(usual_pass), std::min(boards_in(longest_pass), fewest_sampled_boards));
    if (affordable >= measurement.positions.size()) return;
    measurement.positions = first_of(measurement.positions, std::bit_floor(affordable));
  }

  Measurement& baseline_measurement(const Positions& positions) {
    for (Measurement& measurement : measurements_) {
      if (measurement.runner == baseline_ && measurement.positions == positions) return measurement;
    }
    return measurements_.emplace_back(Measurement{baseline_, positions});
  }

  void run(Measurement& measurement, std::size_t round) const {
    if (measurement.fault) return;
    // In the corpus's order, since a solver may gain from like boards that come together.
    Positions positions = measurement.positions;
    std::sort(positions.begin(), positions.end());
    const TestCases part = cases_.part(positions);
    const Sample sample =
        measurement.runner->time(part.boards, 1 + probe_boards * options_.timeout);
    measurement.fault = sample.fault;
    for (std::size_t i = 0; i < part.size() && !measurement.fault; ++i) {
      if (!mistake_in(sample.answers[i], part.expected[i], part.boards[i], options_,
                      measurement.runner->answers_wrap())) {
        continue;
      }
      measurement.fault = {Verdict::wrong, "gave a wrong answer on a board that it had passed"};
    }
    if (round == measurement.nanoseconds.size()) measurement.nanoseconds.push_back(INFINITY);
    double& least = measurement.nanoseconds[round];
    least = std::min(least, 1e9 * sample.seconds / static_cast<double>(part.size()));
    measurement.startup_seconds.push_back(sample.startup_seconds);
  }

  Runner* baseline_;
  const TestCases& cases_;
  const Options& options_;
  std::deque<Measurement> measurements_;
  std::map<Runner*, Entry> entries_;
  std::mt19937 random_{std::random_device()()};
};

}  // namespace

std::vector<Timing> time_runners(const std::vector<Runner*>& runners, Runner* baseline,
                                 const TestCases& cases, const Positions& order,
                                 const Options& options,
                                 const std::function<void(unsigned round)>& on_round) {
  TimingRounds rounds(baseline, cases, options);
  if (baseline != nullptr) rounds.add(*baseline, order);
  for (Runner* runner : runners) {
    if (runner != baseline) rounds.add(*runner, order);
  }
  const auto run_rounds = [&] {
    for (unsigned round = 0; round < options.rounds; ++round) {
      on_round(round + 1);
      rounds.run_round(round);
    }
  };
  run_rounds();
  // One bad round can widen an interval enough to let a slow solver through the gate.
  const auto is_in_doubt = [&](Runner* runner) {
    const std::optional<Speed> speed = rounds.timing_of(*runner).speed;
    const double limit = 1 + options.allowed_slowdown.value_or(INFINITY);
    return speed && speed->ratio && speed->ratio->low <= limit && speed->ratio->high > limit;
  };
  if (std::any_of(runners.begin(), runners.end(), is_in_doubt)) {
    for (int again = 0; again < repeats_in_doubt; ++again) run_rounds();
  }
  std::vector<Timing> timings;
  timings.reserve(runners.size());
  for (Runner* runner : runners) timings.push_back(rounds.timing_of(*runner));
  return timings;
}

}  // namespace ladders::comparing
