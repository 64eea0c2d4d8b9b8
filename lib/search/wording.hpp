// What a search says and writes of its results.
#pragma once

#include <string>
#include <vector>

#include "ladders/search.hpp"

namespace ladders {

// "after 1,000 steps"
std::string effort_text(const SearchResult& result);
// Of a search that found fewer boards than it was asked for.
std::string too_few_text(std::size_t found, std::size_t asked);
// What to tell the user of the best boards, a line each.
std::vector<std::string> search_summary(const SearchRequest& request, const SearchResult& result);
// A line of JSONL, with the design's answers, and its changes if the search had an origin.
std::string design_line(const Design& design, const std::vector<std::string>& metrics,
                        bool with_changes);

}  // namespace ladders
