// From the options of `search` to its request.
#pragma once

#include "ladders/search.hpp"
#include "tools/command.hpp"

namespace ladders::cli {

// Those of a recipe's options that a search can honour.
OptionGroup search_recipe_options();
OptionGroup search_origin_options();

// Throws InputError.
SearchRequest search_request_from(const Arguments& arguments);

// The options as parse_search() and parse_rare() take them.
std::map<std::string, std::string> search_option_texts(const Arguments& arguments);

}  // namespace ladders::cli
