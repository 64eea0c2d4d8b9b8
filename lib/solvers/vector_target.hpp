// Which instruction set the vector kernels use. The choice is made at run time.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ladders {

// The Highway targets that this build holds and this CPU can run, best first.
std::vector<std::string> vector_targets();
// The one that kernels are dispatched to.
std::string active_vector_target();
// Throws InputError unless it is one of vector_targets(). No kernel may be running.
void force_vector_target(std::string_view name);

}  // namespace ladders
