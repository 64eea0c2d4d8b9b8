// Made-up timings, so that nothing here depends on the machine.
#include "compare/timing/statistics.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <random>

#include "compare/timing/timing.hpp"

namespace ladders::comparing {
namespace {

Ratio ratio_of_one_to(std::size_t rounds) {
  std::vector<double> times(rounds);
  std::iota(times.rbegin(), times.rend(), 1);
  return ratio_of_rounds(times, std::vector<double>(rounds, 1));
}

TEST(Ratio, IntervalUsesTheSignTestsRanks) {
  // The greatest rank k with P(Binomial(n, 1/2) < k) at most 2.5%.
  for (const auto& [rounds, rank] : {std::pair{6, 1}, {9, 2}, {15, 4}, {20, 6}, {100, 40}}) {
    const Ratio ratio = ratio_of_one_to(rounds);
    EXPECT_EQ(ratio.low, rank);
    EXPECT_EQ(ratio.high, rounds + 1 - rank);
    EXPECT_EQ(ratio.median, (rounds + 1) / 2.0);
  }
  EXPECT_EQ(ratio_of_one_to(most_rounds).low, 469);
}

TEST(Ratio, IntervalHoldsTheTruthNineteenTimesInTwentyDespiteDriftAndSpikes) {
  std::mt19937 random(1);
  const auto noise = [&] { return (1 + 1e-4 * (random() % 1000)) * (random() % 10 == 0 ? 3 : 1); };
  int held = 0;
  for (int measurement = 0; measurement < 2000; ++measurement) {
    std::vector<double> times;
    std::vector<double> baseline;
    for (int round = 0; round < 15; ++round) {
      times.push_back(2 * (100 + 10 * round) * noise());
      baseline.push_back((100 + 10 * round) * noise());
    }
    const Ratio ratio = ratio_of_rounds(times, baseline);
    held += ratio.low <= 2 && 2 <= ratio.high ? 1 : 0;
  }
  EXPECT_GE(held, 1900);
  EXPECT_LT(held, 1980);
}

TEST(Ratio, IsNotClearIfItsIntervalComesWithinThreePercentOfOne) {
  EXPECT_FALSE((Ratio{1.2, 1.03, 1.4}).is_clear());
  EXPECT_FALSE((Ratio{0.8, 0.7, 0.97}).is_clear());
  EXPECT_FALSE((Ratio{1, 0.5, 2}).is_clear());
  EXPECT_TRUE((Ratio{1.04, 1.031, 1.05}).is_clear());
  EXPECT_TRUE((Ratio{0.96, 0.95, 0.969}).is_clear());
}

TEST(Spread, IgnoresOutliers) { EXPECT_DOUBLE_EQ(relative_spread({1, 90, 100, 110, 5000}), 0.2); }

TEST(Passes, ColdStartAndInterruptionsAreLeftOut) {
  int call = 0;
  const auto run = [&](std::size_t passes) {
    ++call;
    return 1e-5 * static_cast<double>(passes) + (call == 1 || call % 7 == 0 ? 3e-3 : 0);
  };
  EXPECT_DOUBLE_EQ(steady_pass_seconds(run, 5e-3), 1e-5);
}

// Takes `cost` nanoseconds a square, on boards of up to `most_squares`.
class MadeUpRunner : public Runner {
 public:
  MadeUpRunner(double cost, Square most_squares, std::vector<double>& log)
      : Runner("made up", Kind::library), cost_(cost), most_squares_(most_squares), log_(log) {}

  bool applies(const BoardView& board) const override { return board.squares <= most_squares_; }
  std::string scope() const override { return ""; }
  Reply answer(Boards, double) override { return {}; }
  Sample time(Boards boards, double) override {
    log_.push_back(cost_);
    Sample sample = {.answers = std::vector<std::string>(boards.size(), "1")};
    for (const BoardView& board : boards) sample.seconds += 1e-9 * cost_ * board.squares;
    return sample;
  }

 private:
  double cost_;
  Square most_squares_;
  std::vector<double>& log_;
};

class MadeUpContest : public testing::Test {
 protected:
  std::vector<Timing> time(const std::vector<Runner*>& runners) {
    TestCases cases;
    for (int i = 0; i < 1000; ++i) cases.add(i % 3 == 0 ? small_ : large_, "1");
    std::vector<std::size_t> order(cases.size());
    std::iota(order.begin(), order.end(), 0);
    return time_runners(runners, runners.front(), cases, order, {{.rounds = 60}}, [](unsigned) {});
  }

  Board small_{10, {}};
  Board large_{1000, {}};
  std::vector<double> log_;
  MadeUpRunner baseline_{1, 1000, log_};
};

TEST_F(MadeUpContest, RatioIsOverTheSameBoardsWhenASolverGetsOnlySome) {
  MadeUpRunner narrow(2, 10, log_);
  MadeUpRunner slow(1e4, 1000, log_);
  MadeUpRunner useless(1, 5, log_);
  const std::vector<Timing> timings = time({&baseline_, &narrow, &slow, &useless});
  EXPECT_EQ(timings[0].speed->boards, 1000);
  EXPECT_EQ(timings[1].speed->boards, 334);
  EXPECT_NEAR(timings[1].speed->nanoseconds, 20, 1e-9);
  EXPECT_NEAR(timings[1].speed->ratio->median, 2, 1e-9);
  EXPECT_LE(timings[2].speed->boards, 32);
  EXPECT_NEAR(timings[2].speed->ratio->median, 1e4, 1e-6);
  EXPECT_FALSE(timings[3].speed);
}

// Four times as slow as the baseline, but for one round in which the machine hinders that.
TEST(Gate, MeasuresAgainWhileAnIntervalHoldsItsLimit) {
  struct Hindered : MadeUpRunner {
    using MadeUpRunner::MadeUpRunner;
    Sample time(Boards boards, double timeout) override {
      Sample sample = MadeUpRunner::time(boards, timeout);
      if (++calls == 2) sample.seconds *= 2;  // The first is a probe.
      return sample;
    }
    int calls = 0;
  };
  const Board board(4, {});
  const auto low_end = [&](std::optional<double> allowed) {
    std::vector<double> log;
    Hindered baseline(1, 4, log);
    MadeUpRunner slow(4, 4, log);
    Options options = {{.rounds = 6}};
    options.allowed_slowdown = allowed;
    const auto timings = time_runners({&baseline, &slow}, &baseline, {{board}, {"1"}}, {0}, options,
                                      [](unsigned) {});
    return timings[1].speed.value_or(Speed()).ratio.value_or(Ratio()).low;
  };
  EXPECT_DOUBLE_EQ(low_end(std::nullopt), 2);
  EXPECT_DOUBLE_EQ(low_end(2), 4);
}

TEST_F(MadeUpContest, EachRoundRunsEverySolverInAnOrderOfItsOwn) {
  MadeUpRunner other(2, 1000, log_);
  time({&baseline_, &other});
  ASSERT_EQ(log_.size(), 2 * 61);
  int baseline_first = 0;
  for (std::size_t i = 2; i < log_.size(); i += 2) {
    EXPECT_NE(log_[i], log_[i + 1]);
    baseline_first += log_[i] == 1 ? 1 : 0;
  }
  EXPECT_GT(baseline_first, 0);
  EXPECT_LT(baseline_first, 60);
}

}  // namespace
}  // namespace ladders::comparing
