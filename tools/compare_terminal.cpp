#include "tools/compare_terminal.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "compare/interruption.hpp"

namespace ladders::cli {
namespace {

using comparing::interrupting_signal;

// A signal that is ignored, as under nohup, stays ignored.
void handle_endings(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

OrderlyInterruption::OrderlyInterruption() {
  handle_endings([](int signal) { interrupting_signal = signal; });
}

OrderlyInterruption::~OrderlyInterruption() {
  handle_endings(SIG_DFL);
  if (interrupting_signal != 0) std::raise(interrupting_signal);
}

void StatusLine::show(const std::string& text) const {
  if (isatty(STDERR_FILENO) != 0) std::fputs(("\r" + text + "\033[K").c_str(), stderr);
}

}  // namespace ladders::cli
