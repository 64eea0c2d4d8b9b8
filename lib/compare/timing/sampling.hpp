// Which boards are timed, when not all can be.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "compare/boards/corpus.hpp"

namespace ladders::comparing {

// Below this, a sample is too likely to miss a kind of board that has no tag.
inline constexpr std::size_t fewest_sampled_boards = 32;

// The rows in an order of which every start is a fair sample, however the corpus is ordered: one
// board of each group, and then the groups in proportion, each shuffled.
std::vector<std::size_t> sampling_order(const Corpus& corpus, const std::vector<std::size_t>& rows,
                                        std::uint64_t seed);

// How many from the start of that order to time: a few thousand, and fewer if they are large.
std::size_t sample_size(const Corpus& corpus, const std::vector<std::size_t>& order);

}  // namespace ladders::comparing
