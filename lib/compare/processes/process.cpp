#include "compare/processes/process.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "compare/interruption.hpp"
#include "compare/processes/process_table.hpp"
#include "compare/timing/machine_load.hpp"
#include "support/figures.hpp"
#include "support/text.hpp"
#include "support/words.hpp"

namespace ladders::comparing {
namespace {

constexpr int tick_in_ms = 10;
constexpr std::size_t most_output = 32 << 20;  // Several times the longest right reply.
constexpr std::size_t most_lines = 1 << 20;
constexpr std::size_t errors_kept = 64 << 10;  // At each end.

std::string_view last_line(std::string_view text) {
  text = trimmed(text);
  return trimmed(text.substr(text.rfind('\n') + 1));
}

std::string ending_text(int wait_status) {
  if (WIFSIGNALED(wait_status)) {
    const int signal = WTERMSIG(wait_status);
    return fmt::format("killed by signal {} ({})", signal, strsignal(signal));
  }
  const int status = WEXITSTATUS(wait_status);
  return status == 0 ? "ended without an answer" : fmt::format("ended with status {}", status);
}

Fault crash(int wait_status, std::string_view errors) {
  const std::string last_error_line = excerpt(last_line(errors), 400);
  return {Verdict::crashed,
          ending_text(wait_status) + (last_error_line.empty() ? "" : ": " + last_error_line),
          WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 0, last_error_line,
          std::string(errors)};
}

// A wait for a core is the machine's doing. Several threads may wait at once, even for each other,
// so the time that they ran is charged whatever they waited.
double seconds_charged(const Moment& from, const Moment& to) {
  const double wall = to.wall - from.wall;
  const double unhindered = wall - (to.cores.queued - from.cores.queued);
  return std::min(wall, std::max(unhindered, to.cores.running - from.cores.running));
}

}  // namespace

// The line that is one too many is often a right answer, pushed along by a debug print.
std::string excess_text(const std::vector<std::string>& lines) {
  const auto stray = std::find_if_not(lines.begin(), lines.end(), is_integer);
  std::string shown = excerpt(stray != lines.end() ? *stray : lines.back());
  if (stray == lines.end() && lines.size() > 1) shown.insert(0, excerpt(lines.end()[-2]) + "', '");
  return fmt::format(
      "printed more lines than there are boards: '{}'; debug output belongs on standard error",
      shown);
}

class Process::Exchange {
 public:
  Exchange(Process& process, const Request& request)
      : process_(process),
        supervisor_(process.supervisor_),
        request_(request),
        unsent_(request.input) {}

  Reply run() && {
    while (!reply_.fault && !ended_ && (request_.is_last || !has_every_line())) {
      stop_if_interrupted();
      serve_streams();
      check_limits();
    }
    if (!reply_.fault && !ended_) check_memory();
    // Our own wait counts only here, where the solver had nothing left to do meanwhile.
    Moment end = {wall_, process_.usage_.total_time()};
    end.cores.queued += seconds_queued() - own_wait_at_look_;
    reply_.seconds_spent = seconds_charged(start_, end);
    return std::move(reply_);
  }

 private:
  bool has_every_line() const {
    return request_.takes_any_lines || reply_.lines.size() == request_.lines;
  }

  void fail(Verdict verdict, std::string message) {
    if (!reply_.fault) reply_.fault = {verdict, std::move(message)};
  }

  void serve_streams() {
    if (unsent_.empty() && request_.is_last) supervisor_.close_input();
    pollfd events[] = {{unsent_.empty() ? -1 : supervisor_.input(), POLLOUT, 0},
                       {output_open_ ? supervisor_.output() : -1, POLLIN, 0},
                       {errors_open_ ? supervisor_.errors() : -1, POLLIN, 0},
                       {supervisor_.lifeline(), POLLIN, 0}};
    poll(events, std::size(events), tick_in_ms);
    if (events[0].revents != 0) send();
    if (events[1].revents != 0) read_output();
    if (events[2].revents != 0) read_errors();
    if (events[3].revents != 0) finish();
  }

  void send() {
    const ssize_t sent = write(supervisor_.input(), unsent_.data(), unsent_.size());
    if (sent > 0) unsent_.remove_prefix(sent);
  }

  std::string_view receive(int stream, bool& is_open) {
    const ssize_t size = read(stream, buffer_.data(), buffer_.size());
    is_open = size != 0;
    return {buffer_.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }

  // These two return whether there was anything to read.
  bool read_output() {
    std::string_view bytes = receive(supervisor_.output(), output_open_);
    if (bytes.empty()) return false;
    output_size_ += bytes.size();
    while (!reply_.fault) {
      const std::size_t end = bytes.find('\n');
      process_.unfinished_line_ += bytes.substr(0, end);
      if (end == std::string_view::npos) break;
      end_line();
      bytes.remove_prefix(end + 1);
    }
    if (output_size_ > most_output || reply_.lines.size() > request_.lines + most_lines) {
      fail(Verdict::wrong, "flooded its output");
    }
    return true;
  }

  bool read_errors() {
    const std::string_view bytes = receive(supervisor_.errors(), errors_open_);
    std::string& errors = process_.errors_;
    errors += bytes;
    if (errors.size() > 2 * errors_kept) errors.erase(errors_kept, errors.size() - 2 * errors_kept);
    return !bytes.empty();
  }

  void end_line() {
    const std::string_view line = trimmed(process_.unfinished_line_);
    if (!line.empty() && request_.takes_any_lines) {
      reply_.lines.emplace_back(line);
    } else if (!line.empty() && has_every_line()) {
      reply_.lines.emplace_back(line);
      fail(Verdict::wrong, excess_text(reply_.lines));
      reply_.lines.pop_back();
    } else if (!line.empty()) {
      reply_.lines.emplace_back(line);
      reply_.seconds = clock_.seconds();
      has_new_line_ = true;
    }
    process_.unfinished_line_.clear();
  }

  void finish() {
    ended_ = true;
    WorkerEnd end;
    const bool reported = read(supervisor_.lifeline(), &end, sizeof end) == sizeof end;
    while (!reply_.fault && read_output()) continue;
    if (!reported) return fail(Verdict::crashed, "could not be started, or was killed");
    for (int pieces = 0; pieces < 16 && read_errors(); ++pieces) continue;
    if (end.wait_status == 0) end_line();
    process_.usage_.note(end.peak_memory);
    process_.usage_.note(end.worker, end.time);
    process_.usage_.note(supervisor_.id(), {0, core_time(supervisor_.id()).queued});
    check_peak();
    if (reply_.fault || (end.wait_status == 0 && has_every_line())) return;
    reply_.fault = crash(end.wait_status, process_.errors_);
  }

  void check_limits() {
    const double now = clock_.seconds();
    // A long gap means that we were suspended, which is not the solver's doing.
    wall_ += std::min(now - std::exchange(last_check_, now), 0.25);
    if (ended_) return;
    const bool is_done = !request_.is_last && has_every_line();
    if (!is_done && now - last_look_ >= tick_in_ms * 1e-3) {
      last_look_ = now;
      check_memory();
      own_wait_at_look_ = seconds_queued();
    }
    const Moment present = {wall_, process_.usage_.total_time()};
    if (std::exchange(has_new_line_, false)) last_line_ = present;
    if (seconds_charged(start_, present) > request_.budget) {
      reply_.is_over_budget = true;
      return fail(Verdict::timeout, "used up its budget");
    }
    if (seconds_charged(last_line_, present) <= request_.timeout) return;
    fail(Verdict::timeout,
         fmt::format("{} within {:g} s",
                     has_every_line() && !reply_.lines.empty() ? "did not end" : "gave no answer",
                     request_.timeout));
  }

  void check_memory() {
    process_.usage_.look();
    check_peak();
  }

  void check_peak() {
    const std::uint64_t peak = process_.peak_memory();
    if (peak - std::min(peak, process_.inherited_memory_) <= process_.memory_limit_) return;
    fail(Verdict::memory, "used more than " + memory_text(process_.memory_limit_));
  }

  Process& process_;
  Supervisor& supervisor_;
  const Request& request_;
  std::string_view unsent_;
  Reply reply_;
  std::array<char, 65536> buffer_;
  std::size_t output_size_ = 0;
  bool output_open_ = true;
  bool errors_open_ = true;
  bool ended_ = false;
  bool has_new_line_ = false;
  Stopwatch clock_;
  double wall_ = 0;
  Moment start_ = {0, process_.usage_.total_time()};
  Moment last_line_ = start_;
  double own_wait_at_look_ = seconds_queued();
  double last_check_ = 0;
  double last_look_ = 0;
};

Process::Process(const Launch& launch, std::uint64_t memory_limit)
    : memory_limit_(memory_limit),
      inherited_memory_(launch.function ? resident_memory(getpid()).now : 0),
      supervisor_(launch),
      usage_(supervisor_.id()) {}

Reply Process::exchange(const Request& request) { return Exchange(*this, request).run(); }

}  // namespace ladders::comparing
