#include "engine/threads.hpp"

#include <sys/resource.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <climits>
#include <deque>
#include <exception>
#include <fstream>
#include <optional>
#include <thread>
#include <vector>

#include "support/words.hpp"

namespace ladders {
namespace {

// Version 2 of control groups has one file, and version 1 two.
std::optional<unsigned> quota_in(const std::string& folder) {
  long quota = 0;
  long period = 0;
  if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<unsigned>((quota + period - 1) / period);
}

// Under `ulimit -v` or `-d`, threads may take a third of the room. Each reserves a stack and, with
// glibc, a heap of its own.
unsigned threads_with_room() {
  constexpr rlim_t thread_bytes = rlim_t{72} << 20;
  rlim_t room = RLIM_INFINITY;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0) room = std::min(room, limit.rlim_cur);
  }
  return static_cast<unsigned>(std::min<rlim_t>(1 + room / 3 / thread_bytes, UINT_MAX));
}

// A thread that takes the arena's tasks for as long as it exists: TBB puts a waiting thread to
// work.
class Helper {
 public:
  explicit Helper(tbb::task_arena& arena)
      : unfinished_(group_.defer([] {})), thread_([this, &arena] { help(arena); }) {}
  ~Helper() {
    dismiss();
    thread_.join();
  }

  void dismiss() { unfinished_ = {}; }

 private:
  void help(tbb::task_arena& arena) noexcept {
    try {
      arena.execute([this] { group_.wait(); });
    } catch (const std::exception&) {
      return;  // It had no memory to join in, and the others do its share.
    }
  }

  tbb::task_group group_;
  tbb::task_handle unfinished_;
  std::thread thread_;
};

}  // namespace

// TBB's own workers are capped by a process-wide setting, and abort if one cannot start. So every
// slot of the arena is reserved for threads of ours.
void with_threads(unsigned threads, const std::function<void()>& work) {
  threads = std::clamp(threads, 1U, threads_with_room());
  tbb::task_arena arena(static_cast<int>(threads), threads);
  arena.initialize();
  std::deque<Helper> helpers;
  try {
    while (helpers.size() + 1 < threads) helpers.emplace_back(arena);
  } catch (const std::exception&) {
    // Results never depend on the number of threads, so those that started will do.
    if (!helpers.empty()) helpers.pop_back();  // Its stack's room is left for the work.
  }
  arena.execute(work);
  for (Helper& helper : helpers) helper.dismiss();
}

std::optional<unsigned> cpu_quota(const std::string& root) {
  std::optional<unsigned> tightest;
  std::ifstream groups(root + "/proc/self/cgroup");
  // A line is "0::/path" in version 2, and "4:cpu,cpuacct:/path" in version 1.
  for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                              std::getline(groups, controllers, ':') &&
                                              std::getline(groups, path);) {
    const std::vector<std::string> names = split(controllers, ',');
    if (!controllers.empty() && std::count(names.begin(), names.end(), "cpu") == 0) continue;
    const std::string mount =
        root + (controllers.empty() ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu");
    // In a container the mount may be the group itself, whatever its path.
    for (std::size_t end = path.size(); end != std::string::npos; end = path.rfind('/')) {
      path.resize(end);
      if (const auto quota = quota_in(mount + path))
        tightest = std::min(*quota, tightest.value_or(*quota));
    }
  }
  return tightest;
}

Controls with_defaults(Controls controls) {
  constexpr unsigned most_threads = 1024;
  controls.threads =
      controls.threads == 0 ? usable_cores() : std::min(controls.threads, most_threads);
  if (!controls.should_stop) controls.should_stop = [] { return false; };
  if (!controls.note) controls.note = [](const std::string&) {};
  if (!controls.progress) controls.progress = [](const Progress&) {};
  return controls;
}

unsigned usable_cores() {
  const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
  return std::min(cores, cpu_quota().value_or(cores));
}

}  // namespace ladders
