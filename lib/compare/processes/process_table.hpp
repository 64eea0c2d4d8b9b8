// What Linux's /proc says of processes.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace ladders::comparing {

// Seconds that a thread has spent on a core, and waiting for one.
struct CoreTime {
  double running = 0;
  double queued = 0;
};

// These three allocate nothing, so they are safe after a fork in a program with threads.

// Sends SIGKILL to each child of this process. False if none could be signalled.
bool kill_children();
// Closes every descriptor above 2 but these two.
void close_descriptors_except(int first, int second);
// Zero if the thread has gone, or the kernel does not say.
CoreTime core_time(pid_t thread);

std::vector<pid_t> descendants_of(pid_t ancestor);
std::vector<pid_t> threads_of(pid_t process);

struct Resident {
  std::uint64_t now = 0;  // In bytes; 0 once the process has gone.
  std::uint64_t peak = 0;
};

Resident resident_memory(pid_t process);

}  // namespace ladders::comparing
