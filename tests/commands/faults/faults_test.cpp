// Each write, sync, rename and close of a run fails in turn. As on a network file system, a failed
// write or sync loses all that the file was given since its last good sync, and says so only once.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>

#include "ladders/run.hpp"
#include "run/storage/directory.hpp"
#include "tests/helpers/workspace.hpp"

namespace {

enum class Call : std::uint8_t { none, write, sync, rename, close, read };

std::atomic<Call> armed = Call::none;
std::atomic<int> calls_to_pass = 0;
std::mutex mutex;
std::map<ino_t, off_t> first_unsynced;

bool fails(Call call, int error) {
  if (armed != call || calls_to_pass-- != 0) return false;
  errno = error;
  return true;
}

struct stat facts_of(int descriptor) {
  struct stat facts = {};
  fstat(descriptor, &facts);
  return facts;
}

void settle_unsynced(int descriptor, bool lose) {
  const std::lock_guard lock(mutex);
  const struct stat facts = facts_of(descriptor);
  const auto start = first_unsynced.extract(facts.st_ino);
  if (!lose || !start || start.mapped() >= facts.st_size) return;
  std::fstream("/proc/self/fd/" + std::to_string(descriptor)).seekp(start.mapped())
      << std::string(facts.st_size - start.mapped(), '\0');
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
extern "C" {
ssize_t __real_write(int descriptor, const void* data, std::size_t bytes);
ssize_t __real_read(int descriptor, void* data, std::size_t bytes);
int __real_rename(const char* from, const char* to);
int __real_close(int descriptor);

ssize_t __wrap_write(int descriptor, const void* data, std::size_t bytes) {
  if (fails(Call::write, ENOSPC)) {
    settle_unsynced(descriptor, /*lose=*/true);
    errno = ENOSPC;
    return -1;
  }
  if (armed != Call::none) {
    const std::lock_guard lock(mutex);
    const struct stat facts = facts_of(descriptor);
    first_unsynced.emplace(facts.st_ino, facts.st_size);
  }
  // Slow rows let checkpoints fall between the blocks.
  if (armed != Call::none && (fcntl(descriptor, F_GETFL) & O_APPEND) != 0) {
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
  return __real_write(descriptor, data, bytes);
}

int __wrap_fsync(int descriptor) {
  const bool failed = fails(Call::sync, EIO);
  settle_unsynced(descriptor, failed);
  errno = EIO;
  return failed ? -1 : 0;
}

int __wrap_rename(const char* from, const char* to) {
  return fails(Call::rename, EIO) ? -1 : __real_rename(from, to);
}

int __wrap_close(int descriptor) {
  const int result = __real_close(descriptor);
  return fails(Call::close, EIO) ? -1 : result;
}

ssize_t __wrap_read(int descriptor, void* data, std::size_t bytes) {
  return fails(Call::read, ESTALE) ? -1 : __real_read(descriptor, data, bytes);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace ladders::test {
namespace {

class Faults : public ::testing::Test, protected Workspace {
 protected:
  void run_to(std::uint64_t count, const std::string& output,
              std::optional<Shard> shard = {}) const {
    ladders::run({.sweep = {{"size", "4"}},
                  .count = count,
                  .metrics = {"min_moves"},
                  .output = path() / output,
                  .shard = shard,
                  .checkpoint_every = 0.002});
  }

  // Calls `work` with the nth call failing. Returns whether there were so many.
  static bool with_fault(Call call, int nth, const std::function<void()>& work) {
    first_unsynced.clear();
    calls_to_pass = nth;
    armed = call;
    try {
      work();
    } catch (const SystemError& error) {
      EXPECT_TRUE(calls_to_pass < 0 && call != Call::read) << error.what();
    }
    armed = Call::none;
    return calls_to_pass < 0;
  }

  void expect_clean_bytes() const {
    EXPECT_TRUE(is_complete(path() / "out", read_run(path() / "out")));
    for (const std::string name : {"boards.csv", "summary.csv", "histogram.csv", "shares.csv",
                                   "extremes.jsonl", "report.html"}) {
      EXPECT_TRUE(read("out/" + name) == read("clean/" + name)) << name;
    }
  }

  void expect_to_outlive_each_fault(const std::function<void()>& prepare,
                                    const std::function<void()>& work) const {
    run_to(20, "clean");
    for (const Call call : {Call::write, Call::sync, Call::rename, Call::close}) {
      int nth = 0;
      for (bool struck = true; struck && !HasFailure(); ++nth) {
        SCOPED_TRACE(::testing::Message()
                     << "call " << static_cast<int>(call) << ", number " << nth);
        std::filesystem::remove_all(path() / "out");
        prepare();
        struck = with_fault(call, nth, work);
        EXPECT_NO_THROW(work());
        expect_clean_bytes();
      }
      EXPECT_GT(nth, 8);
    }
  }
};

TEST_F(Faults, ANewRunOutlivesEach) {
  expect_to_outlive_each_fault([] {}, [&] { run_to(20, "out"); });
}

TEST_F(Faults, SoDoesAnExtension) {
  run_to(3, "short");
  expect_to_outlive_each_fault([&] { std::filesystem::copy(path() / "short", path() / "out"); },
                               [&] { run_to(20, "out"); });
}

TEST_F(Faults, SoDoesAMerge) {
  for (const std::uint64_t index : {0, 1}) run_to(20, "parts", Shard{index, 2});
  expect_to_outlive_each_fault([] {}, [&] { merge_shards({path() / "parts"}, path() / "out"); });
}

TEST_F(Faults, AStaleReadOfASiblingDoesNotStopAShard) {
  run_to(20, "parts", Shard{0, 2});
  int nth = 0;
  while (with_fault(Call::read, nth, [&] { run_to(20, "parts", Shard{1, 2}); })) {
    EXPECT_TRUE(read_run(path() / "parts/shard-1").finished);
    std::filesystem::remove_all(path() / "parts/shard-1");
    ++nth;
  }
  EXPECT_GT(nth, 2);
}

}  // namespace
}  // namespace ladders::test
