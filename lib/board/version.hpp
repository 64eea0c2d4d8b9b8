#pragma once

#include <string_view>

namespace ladders {

std::string_view version();

}  // namespace ladders
