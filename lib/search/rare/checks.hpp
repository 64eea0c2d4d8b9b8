// What `rare` refuses. Both throw InputError.
#pragma once

#include <string_view>

#include "ladders/rare.hpp"

namespace ladders {

void check_rare_generator(std::string_view generator);
void check_rare_request(const RareRequest& request);

}  // namespace ladders
