// Times boards one by one, to find those on which a solver does worst against the baseline.
#pragma once

#include <cstddef>
#include <vector>

#include "compare/boards/corpus.hpp"
#include "compare/options.hpp"
#include "compare/results/results.hpp"

namespace ladders::comparing {

// Of as many of the rows, from the first, as a few seconds allow. Both runners apply to them all,
// and `speed` is the first one's, with a ratio. The worst options.slowest come first, with their
// boards.
std::vector<BoardTime> time_boards(Runner& runner, Runner& baseline, const Speed& speed,
                                   const Corpus& corpus, const std::vector<std::size_t>& rows,
                                   const Options& options);

}  // namespace ladders::comparing
