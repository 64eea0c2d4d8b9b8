// The boards of one file, cut into blocks that any thread can parse.
#pragma once

#include <exception>
#include <memory>
#include <optional>

#include "formats/board_parser.hpp"
#include "formats/formats.hpp"

namespace ladders {

class BoardFile {
 public:
  // `options.note` must be safe to call from any thread. `kind` is that of all its jumps.
  BoardFile(std::unique_ptr<TextInput> input, const ReadOptions& options,
            JumpKind kind = JumpKind::any);

  // The next boards, numbered from `first`. Throws InputError.
  std::optional<Block> next_block(std::uint64_t first);
  // The last block again, under the rules of another cell.
  Block repeat_block(std::uint64_t first, std::size_t cell) const;
  std::uint64_t bytes_read() const { return input_->bytes_read(); }

  // Reads all of a file that must hold one board. It lasts as long as this. Throws InputError.
  Passage only_board();
  // After the last block: the kind of all its jumps, if it held one board.
  JumpKind only_kind() const;

 private:
  struct Chunk;

  void cut_into(Chunk& chunk);
  double cost_of(const BoardText& board, bool is_sampled);
  std::string message_for(const TextError& error) const;

  std::unique_ptr<TextInput> input_;
  const InputFormat* format_;  // Null to detect it.
  std::size_t block_boards_;
  Metrics metrics_;
  std::shared_ptr<BoardParser> parser_;
  std::shared_ptr<const Chunk> chunk_;  // Of the last block.
  std::uint64_t boards_ = 0;
  bool ended_ = false;
  bool paused_ = false;
  std::exception_ptr error_;  // Waits until the boards before it have been handed out.
  struct {
    Square squares = 0;
    double nanoseconds = 0;
  } last_cost_;
};

}  // namespace ladders
