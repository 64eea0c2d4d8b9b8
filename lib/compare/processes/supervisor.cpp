#include "compare/processes/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <string_view>

#include "compare/processes/process_table.hpp"
#include "ladders/error.hpp"

namespace ladders::comparing {
namespace {

constexpr int cannot_start = 126;

int checked(int result) {
  if (result < 0) throw SystemError(std::string("cannot start a solver: ") + std::strerror(errno));
  return result;
}

// Its descriptors are above 2, even if one of our standard streams is closed.
Channel make_channel() {
  int ends[2];
  checked(pipe2(ends, O_CLOEXEC));
  const Channel first = {Descriptor(ends[0]), Descriptor(ends[1])};
  return {Descriptor(checked(fcntl(ends[0], F_DUPFD_CLOEXEC, 3))),
          Descriptor(checked(fcntl(ends[1], F_DUPFD_CLOEXEC, 3)))};
}

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return;
    if (written > 0) bytes.remove_prefix(written);
  }
}

[[noreturn]] void call_function(const std::function<std::string()>& function) {
  const int answers = dup(STDOUT_FILENO);
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  try {
    write_all(answers, function());
    _exit(0);
  } catch (const std::exception& error) {
    write_all(STDERR_FILENO, std::string("\nthrew: ") + error.what());
  } catch (...) {
    write_all(STDERR_FILENO, "\nthrew an exception");
  }
  _exit(1);
}

[[noreturn]] void work(const Launch& launch, char* const* command, Descriptor& started) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core_files = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core_files);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXFSZ}) {
    std::signal(signal, SIG_DFL);
  }
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (launch.function) {
    started.close();
    call_function(launch.function);
  }
  if (launch.directory.empty() || chdir(launch.directory.c_str()) == 0) execv(command[0], command);
  _exit(cannot_start);
}

// Returns when the worker has ended, still to be waited for, or when the lifeline has closed.
void watch(pid_t worker, int lifeline) {
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  const int endings = signalfd(-1, &child_ended, SFD_NONBLOCK);
  while (true) {
    siginfo_t ended{};
    waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == worker) return;
    if (ended.si_pid != 0) {
      waitpid(ended.si_pid, nullptr, 0);  // An orphan.
      continue;
    }
    pollfd events[] = {{lifeline, 0, 0}, {endings, POLLIN, 0}};
    poll(events, 2, 1000);
    signalfd_siginfo ignored;
    while (read(endings, &ignored, sizeof ignored) > 0) continue;
    if (events[0].revents != 0) return;
  }
}

WorkerEnd end_everything(pid_t worker) {
  WorkerEnd end = {.worker = worker, .time = core_time(worker)};
  rusage its{};
  rusage ours{};
  kill(-worker, SIGKILL);
  // A worker that has become another user's cannot be killed, and might never end.
  wait4(worker, &end.wait_status, kill(worker, SIGKILL) == 0 ? 0 : WNOHANG, &its);
  getrusage(RUSAGE_SELF, &ours);
  constexpr long margin_in_kib = 8192;
  if (its.ru_maxrss > ours.ru_maxrss + margin_in_kib) end.peak_memory = 1024 * its.ru_maxrss;

  for (int misses = 0; misses < 100;) {
    const pid_t ended = waitpid(-1, nullptr, WNOHANG);
    if (ended < 0) break;
    if (ended > 0) continue;
    if (kill_children()) {
      waitpid(-1, nullptr, 0);
    } else {
      ++misses;
      poll(nullptr, 0, 1);
    }
  }
  return end;
}

}  // namespace

void Descriptor::close() {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

Supervisor::Supervisor(const Launch& launch)
    : input_(make_channel()),
      output_(make_channel()),
      errors_(make_channel()),
      lifeline_(make_channel()) {
  std::vector<const char*> command = {"/bin/sh", "-c", launch.script.c_str()};
  for (const std::string& argument : launch.arguments) command.push_back(argument.c_str());
  command.push_back(nullptr);
  Channel started = make_channel();
  id_ = checked(fork());
  if (id_ == 0) supervise(launch, const_cast<char* const*>(command.data()), started);

  for (Channel* channel : {&output_, &errors_, &lifeline_, &started}) channel->write_end.close();
  for (const int stream : {input(), output(), errors()}) fcntl(stream, F_SETFL, O_NONBLOCK);
  char nothing = 0;
  while (read(started.read_end.get(), &nothing, 1) < 0 && errno == EINTR) continue;
}

Supervisor::~Supervisor() {
  lifeline_.read_end.close();
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
}

// Other threads may have held locks at the fork, so nothing here allocates.
void Supervisor::supervise(const Launch& launch, char* const* command, Channel& started) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_NAME, "supervisor");

  dup2(input_.read_end.get(), STDIN_FILENO);
  dup2(output_.write_end.get(), STDOUT_FILENO);
  dup2(errors_.write_end.get(), STDERR_FILENO);
  for (Channel* channel : {&input_, &output_, &errors_}) {
    channel->read_end.close();
    channel->write_end.close();
  }
  lifeline_.read_end.close();
  const int lifeline = lifeline_.write_end.get();
  // Other solvers' pipes must not be held open. A function keeps the files that it may need.
  if (!launch.function) close_descriptors_except(lifeline, started.write_end.get());

  const pid_t worker = fork();
  if (worker < 0) _exit(cannot_start);
  if (worker == 0) {
    close(lifeline);
    work(launch, command, started.write_end);
  }
  started.write_end.close();
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) close(stream);
  watch(worker, lifeline);
  const WorkerEnd end = end_everything(worker);
  write_all(lifeline, {reinterpret_cast<const char*>(&end), sizeof end});
  _exit(0);
}

}  // namespace ladders::comparing
