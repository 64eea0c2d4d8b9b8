// A whole comparison: judge every solver on every cell, then time those that never failed.
#pragma once

#include "compare/boards/corpus.hpp"
#include "compare/options.hpp"
#include "compare/results/results.hpp"
#include "ladders/controls.hpp"

namespace ladders::comparing {

// Throws InputError for options that no comparison can have.
void check_options(const CompareOptions& options);

// Renames any runner whose name is taken. Throws InputError, SystemError or Stopped.
Results run_comparison(Runners& runners, const Corpora& corpora, const Options& options,
                       const Controls& controls);

}  // namespace ladders::comparing
