// Times solvers against a baseline on the same boards, in shuffled rounds.
#pragma once

#include <optional>
#include <vector>

#include "compare/judging/judging.hpp"

namespace ladders::comparing {

struct Timing {
  std::optional<Speed> speed;  // Absent if it failed, or applies to no board.
  double startup_seconds = 0;
  std::optional<Fault> fault;
};

// One Timing for each runner. `baseline` is one of them, or null. `order` is the positions
// of the cases, as sampling_order() gives them.
std::vector<Timing> time_runners(const std::vector<Runner*>& runners, Runner* baseline,
                                 const TestCases& cases, const std::vector<std::size_t>& order,
                                 const Options& options,
                                 const std::function<void(unsigned round)>& on_round);

}  // namespace ladders::comparing
