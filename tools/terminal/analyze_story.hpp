// What `analyze` prints by default.
#pragma once

#include <string>

#include "ladders/analysis.hpp"

namespace ladders::cli {

std::string board_story(const Board& board, const AnalysisOptions& options,
                        const Controls& controls);

}  // namespace ladders::cli
