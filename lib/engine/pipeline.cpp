#include "engine/pipeline.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>

namespace ladders {
namespace {

// An exception inside a TBB pipeline leaks the items in flight, so errors travel as values.
struct Item {
  Block block;
  Delivery deliver;
  std::exception_ptr error;
};
using ItemPointer = std::shared_ptr<Item>;

template <class Step>
std::exception_ptr error_from(const Step& step) {
  try {
    step();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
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
  // The batch is out on loan meanwhile, since a user's function may come here again.
  thread_local std::unique_ptr<BoardBatch> spare;
  std::unique_ptr<BoardBatch> batch = spare ? std::move(spare) : std::make_unique<BoardBatch>();
  for (std::size_t done = 0; done < block.count; done += block.batch_length) {
    batch->reset(block.first + done);
    block.fill(block.first + done, std::min(block.batch_length, block.count - done), *batch);
    if (!visit(*batch)) break;
  }
  spare = std::move(batch);
}

void for_each_board(BoardSource& source, const std::function<void(const BoardView&)>& visit) {
  while (const std::optional<Block> block = source.next()) {
    for_each_batch(*block, [&](const BoardBatch& batch) {
      for (const BoardView& board : batch.boards()) visit(board);
      return true;
    });
  }
}

std::string left_out_note(const BoardBatch::Problem& problem) {
  return "board " + std::to_string(problem.number) + " is left out: " + problem.message;
}

void for_each_index(std::size_t count, unsigned threads,
                    const std::function<void(std::size_t)>& work) {
  with_threads(static_cast<unsigned>(std::min<std::size_t>(threads, count)),
               [&] { tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner()); });
}

}  // namespace ladders
