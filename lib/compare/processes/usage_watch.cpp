#include "compare/processes/usage_watch.hpp"

#include <algorithm>

namespace ladders::comparing {

void UsageWatch::look() {
  // A search reads all of /proc, so searches grow rarer once the processes have started.
  const double age = age_.seconds();
  if (age >= next_search_) {
    processes_ = descendants_of(supervisor_);
    next_search_ = age + std::min(age, 0.2);
  }
  std::uint64_t together = 0;
  for (const pid_t process : processes_) {
    const Resident resident = resident_memory(process);
    together += resident.now;
    note(resident.peak);
    for (const pid_t thread : threads_of(process)) note(thread, core_time(thread));
  }
  // The supervisor's work is ours, but its wait delays the news of an end.
  note(supervisor_, {0, core_time(supervisor_).queued});
  note(together);
}

void UsageWatch::note(std::uint64_t bytes) { peak_ = std::max(peak_, bytes); }

void UsageWatch::note(pid_t thread, const CoreTime& time) {
  CoreTime& seen = times_[thread];
  if (time.running < seen.running || time.queued < seen.queued) return;
  total_time_.running += time.running - seen.running;
  total_time_.queued += time.queued - seen.queued;
  seen = time;
}

}  // namespace ladders::comparing
