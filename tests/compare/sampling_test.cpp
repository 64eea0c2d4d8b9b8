#include "compare/timing/sampling.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>
#include <string>
#include <vector>

namespace ladders::comparing {
namespace {

// Row r is of kind r % period.
std::set<std::size_t> kinds_sampled(std::size_t period, bool is_tagged, std::size_t count) {
  Corpus corpus;
  corpus.start_part({});
  std::vector<std::size_t> rows(512);
  std::iota(rows.begin(), rows.end(), 0);
  for (const std::size_t row : rows) {
    corpus.batch.add(Board(9, {}));
    if (is_tagged) corpus.batch.label_last({.tag = std::to_string(row % period)});
  }
  const std::vector<std::size_t> order = sampling_order(corpus, rows, 0);
  EXPECT_EQ(std::set(order.begin(), order.end()).size(), rows.size());
  std::set<std::size_t> kinds;
  for (std::size_t i = 0; i < count; ++i) kinds.insert(order[i] % period);
  return kinds;
}

TEST(Sampling, FallsInStepWithNoCycleOfBoards) {
  for (std::size_t period = 2; period <= 8; ++period) {
    EXPECT_EQ(kinds_sampled(period, true, period).size(), period);
    EXPECT_EQ(kinds_sampled(period, false, 64).size(), period);
  }
}

}  // namespace
}  // namespace ladders::comparing
