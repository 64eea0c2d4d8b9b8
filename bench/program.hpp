// The real program, run as a user runs it.
#pragma once

#include <string>

namespace ladders::bench {

// `arguments` are split at spaces. Standard output is dropped. Throws unless the status is 0.
void run_program(const std::string& arguments);

}  // namespace ladders::bench
