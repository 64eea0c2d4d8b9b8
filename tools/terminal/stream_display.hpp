// What `generate`, `solve` and `convert` show while they work: progress, notes and bad boards.
#pragma once

#include "engine/corpus/streaming.hpp"
#include "tools/command.hpp"
#include "tools/terminal/progress.hpp"

namespace ladders::cli {

class StreamDisplay {
 public:
  StreamDisplay() { progress_.show_while_busy("working"); }
  // If a signal came while a folder was being filled, it takes effect now that all is tidy.
  ~StreamDisplay();

  // They refer to this display.
  Controls controls(unsigned threads);
  ExitStatus conclude(const StreamCounts& counts);

 private:
  ProgressLine progress_;
  bool catches_signals_ = false;
};

}  // namespace ladders::cli
