#include "compare/processes/process_table.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <fstream>
#include <map>
#include <string>
#include <string_view>

namespace ladders::comparing {
namespace {

// The first number in the text, or -1.
std::int64_t leading_number(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  std::int64_t number = -1;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

// Calls visit(number, the folder's descriptor) for each entry whose name is a number.
template <class Visit>
void for_each_numbered_entry(const char* path, const Visit& visit) {
  const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return;
  alignas(dirent64) std::array<char, 8192> entries;
  while (true) {
    const long size = syscall(SYS_getdents64, folder, entries.data(), entries.size());
    if (size <= 0) break;
    for (long at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
      const auto number = static_cast<int>(leading_number(entry->d_name));
      if (number >= 0) visit(number, folder);
      at += entry->d_reclen;
    }
  }
  close(folder);
}

using FileStart = std::array<char, 256>;

// The start of /proc/PID/NAME, which lies in `bytes`. Empty if the process has gone.
std::string_view start_of(pid_t process, std::string_view name, FileStart& bytes) {
  std::array<char, 48> path = {"/proc/"};
  name.copy(std::to_chars(path.data() + 6, path.data() + 24, process).ptr, name.size());
  const int file = open(path.data(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  const ssize_t size = read(file, bytes.data(), bytes.size());
  close(file);
  return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

// /proc/PID/stat reads "pid (name) S parent ...", and the name may hold anything. -1 if it has
// gone.
pid_t parent_of(pid_t process) {
  FileStart bytes;
  const std::string_view text = start_of(process, "/stat", bytes);
  const std::size_t at = text.rfind(") ");
  if (at == std::string_view::npos) return -1;
  return static_cast<pid_t>(leading_number(text.substr(std::min(at + 3, text.size()))));
}

}  // namespace

bool kill_children() {
  const pid_t self = getpid();
  bool any = false;
  // A child's id cannot pass to another process until we have waited for it.
  for_each_numbered_entry("/proc", [&](pid_t process, int) {
    if (parent_of(process) == self && kill(process, SIGKILL) == 0) any = true;
  });
  return any;
}

void close_descriptors_except(int first, int second) {
  for_each_numbered_entry("/proc/self/fd", [&](int descriptor, int folder) {
    const bool kept = descriptor == first || descriptor == second || descriptor == folder;
    if (descriptor > STDERR_FILENO && !kept) close(descriptor);
  });
}

CoreTime core_time(pid_t thread) {
  FileStart bytes;
  const std::string_view text = start_of(thread, "/schedstat", bytes);
  const std::size_t gap = text.find(' ');
  if (gap == std::string_view::npos) return {};
  return {1e-9 * static_cast<double>(leading_number(text)),
          1e-9 * static_cast<double>(leading_number(text.substr(gap)))};
}

std::vector<pid_t> threads_of(pid_t process) {
  std::vector<pid_t> threads;
  for_each_numbered_entry(("/proc/" + std::to_string(process) + "/task").c_str(),
                          [&](pid_t thread, int) { threads.push_back(thread); });
  return threads;
}

std::vector<pid_t> descendants_of(pid_t ancestor) {
  std::multimap<pid_t, pid_t> children;
  for_each_numbered_entry(
      "/proc", [&](pid_t process, int) { children.emplace(parent_of(process), process); });
  std::vector<pid_t> family = {ancestor};
  for (std::size_t next = 0; next < family.size(); ++next) {
    while (const auto child = children.extract(family[next])) family.push_back(child.mapped());
  }
  family.erase(family.begin());
  return family;
}

Resident resident_memory(pid_t process) {
  // Its list of groups comes first, and may be of any length.
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  Resident resident;
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) resident.peak = 1024 * leading_number(line.substr(6));
    if (line.starts_with("VmRSS:")) resident.now = 1024 * leading_number(line.substr(6));
  }
  return resident;
}

}  // namespace ladders::comparing
