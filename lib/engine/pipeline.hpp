// Work on blocks in parallel, and deliver the results in order, in bounded memory.
#pragma once

#include <functional>
#include <string>

#include "board/batch.hpp"
#include "engine/threads.hpp"

namespace ladders {

// Hands over one block's results. Deliveries run one at a time, in the order of the blocks.
// Returning false ends the work, and no later block is delivered.
using Delivery = std::function<bool()>;

// Calls `work` for each block, on any thread. An exception from the source, the work or a
// delivery is thrown from here, after every earlier block has been delivered.
void process_blocks(BoardSource& source, unsigned threads,
                    const std::function<Delivery(const Block&)>& work);

// Calls `visit` for each batch of the block, until it returns false. The batch is the thread's own,
// and is reused.
void for_each_batch(const Block& block, const std::function<bool(const BoardBatch&)>& visit);

// Every board in turn, on this thread.
void for_each_board(BoardSource& source, const std::function<void(const BoardView&)>& visit);

// What to tell the user of a bad board that was passed over.
std::string left_out_note(const BoardBatch::Problem& problem);

// Calls `work` for 0 .. count - 1, in any order.
void for_each_index(std::size_t count, unsigned threads,
                    const std::function<void(std::size_t)>& work);

}  // namespace ladders
