#include "engine/pipeline.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <fstream>

namespace ladders {
namespace {

// An exception inside a TBB pipeline leaks the items in flight, so errors travel as values.
struct Item {
  Block block;
  Delivery deliver;
  std::exception_ptr error;
};
using ItemPointer = std::shared_ptr<Item>;

// The control lifts TBB's cap and the arena asks for the threads: more than the cores needs both.
void with_threads(unsigned threads, const std::function<void()>& work) {
  const tbb::global_control control(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(static_cast<int>(threads)).execute(work);
}

template <class Step>
std::exception_ptr error_from(const Step& step) {
  try {
    step();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

std::optional<unsigned> cpu_quota() {
  long quota = 0;
  long period = 0;
  if (!(std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period)) {
    std::ifstream("/sys/fs/cgroup/cpu/cpu.cfs_quota_us") >> quota;
    std::ifstream("/sys/fs/cgroup/cpu/cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<unsigned>((quota + period - 1) / period);
}

}  // namespace

void process_blocks(BoardSource& source, unsigned threads,
                    const std::function<Delivery(const Block&)>& work) {
  if (threads <= 1) {
    while (const std::optional<Block> block = source.next()) {
      if (!work(*block)()) return;
    }
    return;
  }
  std::atomic<bool> stopped = false;
  bool source_failed = false;
  std::exception_ptr first_error;
  const auto take = [&](tbb::flow_control& flow) {
    auto item = std::make_shared<Item>();
    std::optional<Block> block;
    if (!stopped && !source_failed) item->error = error_from([&] { block = source.next(); });
    source_failed = source_failed || item->error;
    if (block) item->block = std::move(*block);
    if (!block && !item->error) flow.stop();
    return item;
  };
  const auto work_on = [&](ItemPointer item) {
    if (!stopped && !item->error) {
      item->error = error_from([&] { item->deliver = work(item->block); });
    }
    item->block = {};
    return item;
  };
  const auto deliver = [&](const ItemPointer& item) {
    if (stopped) return;
    first_error = item->error ? item->error : error_from([&] { stopped = !item->deliver(); });
    if (first_error) stopped = true;
  };
  constexpr auto in_order = tbb::filter_mode::serial_in_order;
  with_threads(threads, [&] {
    tbb::parallel_pipeline(
        std::size_t{4} * threads,
        tbb::make_filter<void, ItemPointer>(in_order, take) &
            tbb::make_filter<ItemPointer, ItemPointer>(tbb::filter_mode::parallel, work_on) &
            tbb::make_filter<ItemPointer, void>(in_order, deliver));
  });
  if (first_error) std::rethrow_exception(first_error);
}

void for_each_batch(const Block& block, const std::function<bool(const BoardBatch&)>& visit) {
  thread_local BoardBatch batch;
  for (std::size_t done = 0; done < block.count; done += block.batch_length) {
    batch.reset(block.first + done);
    block.fill(block.first + done, std::min(block.batch_length, block.count - done), batch);
    if (!visit(batch)) return;
  }
}

void for_each_index(std::size_t count, unsigned threads,
                    const std::function<void(std::size_t)>& work) {
  with_threads(std::max(threads, 1U),
               [&] { tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner()); });
}

unsigned usable_cores() {
  const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
  return std::min(cores, cpu_quota().value_or(cores));
}

}  // namespace ladders
