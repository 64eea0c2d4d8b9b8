// Starts a process so that nothing it starts can outlive it, or us.
//
//   ladders ── supervisor ── worker ── whatever that starts
//
// The supervisor is a subreaper, so orphans become its children, even after setsid(). When the
// worker ends, or our end of the lifeline closes (as it does however we die), the supervisor kills
// its children until it has none.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "compare/processes/process_table.hpp"

namespace ladders::comparing {

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor() { close(); }

  int get() const { return number_; }
  void close();

 private:
  int number_;
};

struct Channel {
  Descriptor read_end;
  Descriptor write_end;
};

// What the worker does: a script for /bin/sh, or else a function in a copy of this process.
struct Launch {
  std::string script = {};
  std::vector<std::string> arguments = {};  // $0, $1, ...
  std::string directory = {};               // Empty for ours.
  // What it returns is the worker's output, and what it prints is dropped. Launch one only while
  // no other thread is launching, or holds a lock that it needs.
  std::function<std::string()> function = {};
};

// What the supervisor sends down the lifeline, once every process has gone.
struct WorkerEnd {
  int wait_status = 0;
  std::uint64_t peak_memory = 0;  // 0 if it is hidden by the memory that the fork inherited.
  pid_t worker = 0;
  CoreTime time = {};  // Of its first thread.
};

class Supervisor {
 public:
  // Returns once the worker runs. Throws SystemError.
  explicit Supervisor(const Launch& launch);
  // Returns once every process has gone.
  ~Supervisor();

  pid_t id() const { return id_; }

  // The worker's streams, which never block, and the lifeline.
  int input() const { return input_.write_end.get(); }
  int output() const { return output_.read_end.get(); }
  int errors() const { return errors_.read_end.get(); }
  int lifeline() const { return lifeline_.read_end.get(); }
  void close_input() { input_.write_end.close(); }

 private:
  [[noreturn]] void supervise(const Launch& launch, char* const* command, Channel& started);

  Channel input_;  // We hold its read end too, so that a write never raises SIGPIPE.
  Channel output_;
  Channel errors_;
  Channel lifeline_;
  pid_t id_ = -1;
};

}  // namespace ladders::comparing
