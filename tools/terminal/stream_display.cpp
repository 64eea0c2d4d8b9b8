#include "tools/terminal/stream_display.hpp"

#include <unistd.h>

#include "engine/corpus/cases.hpp"
#include "support/signals.hpp"
#include "tools/options/input_options.hpp"

namespace ladders::cli {

StreamDisplay::~StreamDisplay() {
  progress_.clear();
  if (catches_signals_) release_stop_signals();
}

Controls StreamDisplay::controls(unsigned threads) {
  Controls controls = {threads};
  controls.should_stop = [this, shares_screen = isatty(STDOUT_FILENO) != 0] {
    if (catches_signals_) return stop_signal() != 0;
    if (shares_screen) progress_.clear();  // Boards are about to be written.
    return false;
  };
  controls.note = [this](const std::string& note) {
    progress_.clear();
    tell(note);
  };
  controls.progress = [this](const Progress& now) {
    if (now.work != filling_folder) return progress_.update(now.done, now.share);
    catches_signals_ = true;
    catch_stop_signals();
  };
  return controls;
}

ExitStatus StreamDisplay::conclude(const StreamCounts& counts) {
  progress_.clear();
  return conclude_left_out(counts.left_out, counts.boards);
}

}  // namespace ladders::cli
