// The input of online judges: counts, and then that many pairs of squares.
#pragma once

#include "formats/layouts/reading.hpp"

namespace ladders {

struct JudgeLayout {
  enum class Counts : std::uint8_t {
    mixed,         // One count, for ladders and snakes alike.
    together,      // Of ladders and of snakes, and then the pairs of both.
    as_first_case  // Together if the first case has them on one line; else each before its pairs.
  };

  Square squares;
  bool counts_cases;
  int probabilities;  // Before each case.
  Counts counts;
};

inline constexpr JudgeLayout hackerrank{100, true, 0, JudgeLayout::Counts::as_first_case};
inline constexpr JudgeLayout hackerrank_markov{100, true, 6, JudgeLayout::Counts::together};
inline constexpr JudgeLayout baekjoon{100, false, 0, JudgeLayout::Counts::together};
inline constexpr JudgeLayout gfg{30, true, 0, JudgeLayout::Counts::mixed};

ReadingPointer open_judge(const JudgeLayout& judge, TextInput& input);
// Whether the counts of a file that starts so add up as this judge's would.
bool counts_add_up(const JudgeLayout& judge, const Head& head);

}  // namespace ladders
