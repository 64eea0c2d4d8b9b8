// The boards of one file, cut into blocks that any thread can parse.
#pragma once

#include <exception>
#include <memory>
#include <optional>

#include "formats/reader.hpp"
#include "formats/reading.hpp"

namespace ladders {

class BoardFile {
 public:
  // `options.note` must be safe to call from any thread.
  BoardFile(std::unique_ptr<TextInput> input, const ReadOptions& options);
  ~BoardFile();

  // The next boards, numbered from `first`. Throws InputError.
  std::optional<Block> next_block(std::uint64_t first);
  std::uint64_t bytes_read() const { return input_->bytes_read(); }

 private:
  struct Parser;
  struct Chunk;

  void cut_into(Chunk& chunk);
  double cost_of(std::string_view board, const Chunk& chunk);

  std::unique_ptr<TextInput> input_;
  const InputFormat* format_;  // Null to detect it.
  std::size_t block_boards_;
  Metrics metrics_;
  std::shared_ptr<Parser> parser_;
  bool has_boards_ = false;
  bool ended_ = false;
  std::exception_ptr error_;  // Waits until the boards before it have been handed out.
  struct {
    Square squares = 0;
    double nanoseconds = 0;
  } last_cost_;
};

}  // namespace ladders
