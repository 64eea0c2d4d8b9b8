#include "tools/terminal/compare_terminal.hpp"

#include <unistd.h>

#include <cstdio>

#include "support/signals.hpp"
#include "support/text.hpp"

namespace ladders::cli {
OrderlyInterruption::OrderlyInterruption() { catch_stop_signals(); }

OrderlyInterruption::~OrderlyInterruption() { release_stop_signals(); }

void StatusLine::show(const std::string& text) const {
  if (isatty(STDERR_FILENO) != 0) std::fputs(("\r" + printable(text) + "\033[K").c_str(), stderr);
}

}  // namespace ladders::cli
