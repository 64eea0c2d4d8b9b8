// A request's functions, which take and give Boards, as the engine calls them.
#pragma once

#include <exception>

#include "run/plan.hpp"

namespace ladders {

// Carries what a function threw past all that the library does about its own errors.
struct UserCodeFailure : std::exception, std::nested_exception {};

// They throw only UserCodeFailure.
RunCode code_of(const RunRequest& request);

}  // namespace ladders
