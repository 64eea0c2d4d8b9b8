// The boards of a comparison that names none.
#pragma once

#include <cstdint>
#include <vector>

#include "compare/boards/corpus.hpp"
#include "compare/boards/problems.hpp"

namespace ladders::comparing {

// The seed changes every group's boards.
Corpus standard_corpus(bool is_timed, std::uint64_t seed);
// Boards with few enough paths to list.
Corpus listing_corpus(std::uint64_t seed);
// For one judge, which may have put its problem in several forms.
Corpus problem_corpus(const std::vector<const Problem*>& forms, std::uint64_t seed);

}  // namespace ladders::comparing
