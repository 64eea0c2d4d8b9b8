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

}  // namespace ladders::cli
