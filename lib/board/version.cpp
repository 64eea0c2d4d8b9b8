#include "board/version.hpp"

namespace ladders {

std::string_view version() { return LADDERS_VERSION; }

}  // namespace ladders
