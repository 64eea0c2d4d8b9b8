#include "formats/board_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/layouts/canonical_line.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// Shards of stored runs hold every K-th block, so these two and cost_of() may never change. The
// bytes count with the CRs of their line ends.
constexpr std::size_t block_bytes = 1 << 19;
constexpr double block_nanoseconds = 5e6;
constexpr std::size_t batch_boards = 256;  // Parsed boards stay in the cache until they are solved.

// 0 for a bad board.
Square squares_of(const BoardParser& parser, const BoardText& board, Draft& draft) {
  try {
    BoardBatch batch;
    parser.reading->parse(board, parser.context(0), draft);
    draft.add_to(batch, parser.context(0));
    return batch.boards().front().squares;
  } catch (const TextError&) {
    return 0;
  }
}

}  // namespace

struct BoardFile::Chunk {
  struct Entry {
    std::size_t end;
    std::uint64_t line;
    std::size_t part;
  };

  std::string text;
  std::vector<Entry> boards;
  std::optional<std::string> last_problem;  // A fault that ends the file counts as one board.

  std::size_t size() const { return boards.size() + (last_problem ? 1 : 0); }
  BoardText board(std::size_t i) const {
    const std::size_t begin = i == 0 ? 0 : boards[i - 1].end;
    return {std::string_view(text).substr(begin, boards[i].end - begin), boards[i].line,
            boards[i].part};
  }
};

BoardFile::BoardFile(std::unique_ptr<TextInput> input, const ReadOptions& options, JumpKind kind)
    : input_(std::move(input)),
      format_(options.format.empty() ? nullptr
                                     : &find_by_name(input_formats(), "format", options.format)),
      block_boards_(std::max<std::size_t>(options.block_boards, 1)),
      metrics_(options.metrics),
      parser_(std::make_shared<BoardParser>(
          input_->name(), options, format_ != nullptr ? format_->shape : Shape::any, kind)) {}

// Without parsing, only a canonical line tells its size. Others are taken to be like the first.
double BoardFile::cost_of(const BoardText& board, bool is_sampled) {
  Square squares = canonical_squares(board.text);
  if (squares == 0 && is_sampled) {
    Draft draft;
    squares = squares_of(*parser_, board, draft);
  }
  if (squares != 0 && squares != last_cost_.squares) {
    constexpr double usual_share_of_jumps = 0.19;
    last_cost_ = {squares, static_cast<double>(squares)};
    for (const Metric* metric : metrics_) {
      last_cost_.nanoseconds += metric->cost(squares, usual_share_of_jumps * squares);
    }
  }
  return last_cost_.nanoseconds;
}

void BoardFile::cut_into(Chunk& chunk) {
  std::string first_line;
  if (!parser_->reading) {
    input_->at(0);
    const std::string_view start = trimmed(input_->window());
    if (!start.empty()) first_line = fmt::format("\n  in {}", text_around(start, 0));
    const ReadContext& context = parser_->context(0);
    parser_->reading = open_reading(choose_layout(*input_, format_, context), *input_, context);
    if (input_->shows_plain_file() && input_->window().size() <= head_bytes)
      parser_->short_text = input_->window();
  }
  std::size_t bytes = 0;
  for (double cost = 0;
       chunk.boards.size() < block_boards_ && bytes < block_bytes && cost < block_nanoseconds;) {
    const BoardText board = parser_->reading->cut(*input_);
    ended_ = board.text.empty();
    if (ended_) break;
    if (chunk.boards.size() == batch_boards)
      chunk.text.reserve(block_bytes + 2 * board.text.size());
    chunk.text += board.text;
    chunk.boards.push_back({chunk.text.size(), board.line, board.part});
    ++boards_;
    bytes += input_->length_with_returns(board.text, board.line);
    cost += cost_of(board, chunk.boards.size() == 1 && bytes < block_bytes);
    paused_ = input_->pauses_after(0);
    if (paused_) break;
  }
  if (boards_ > 0) return;
  const bool wants_json = format_ != nullptr && format_->name == "jsonl";
  const char* const cause =
      first_line.empty() ? "is empty, so it holds no boards"
      : wants_json ? "holds no boards in brackets, as --from jsonl wants; leave that option out"
                   : "holds no boards, since no line is a jump or a row of numbers; write a jump a "
                     "line, as 4,14, or give a grid or JSON";
  chunk.last_problem =
      fmt::format("{}: the file {}{}{}", input_->name(), cause, first_line, pairs_advice(*parser_));
}

// For a fault that was met while cutting.
std::string BoardFile::message_for(const TextError& error) const {
  const std::string_view window = input_->window();
  const Passage rest{parser_.get(), {window, input_->line_number()}};
  if (error.place != nullptr) return located({&rest, 1}, error);
  const std::string_view read = window.substr(0, window.find_last_not_of(" \t\r\n") + 1);
  const bool is_past_end = read.empty() && rest.board.line > 1;
  return fmt::format("{}, line {}: {}", input_->name(),
                     rest.board.line + std::ranges::count(read, '\n') - (is_past_end ? 1 : 0),
                     error.what());
}

std::optional<Block> BoardFile::next_block(std::uint64_t first) {
  if (std::exchange(paused_, false)) return Block{.first = first};
  const auto chunk = std::make_shared<Chunk>();
  try {
    if (!ended_) cut_into(*chunk);
  } catch (const TextError& error) {
    chunk->last_problem = message_for(error);
    ended_ = true;
  } catch (const InputError&) {
    error_ = std::current_exception();
    ended_ = true;
  }
  if (chunk->size() == 0) {
    if (error_) std::rethrow_exception(error_);
    return std::nullopt;
  }
  chunk_ = chunk;
  return repeat_block(first, 0);
}

Block BoardFile::repeat_block(std::uint64_t first, std::size_t cell) const {
  const auto fill = [chunk = chunk_, first, cell, parser = parser_](
                        std::uint64_t from, std::size_t count, BoardBatch& batch) {
    for (std::size_t i = from - first; i < from - first + count; ++i) {
      if (i < chunk->boards.size()) {
        const Passage passage{parser.get(), chunk->board(i)};
        add_board({&passage, 1}, cell, batch);
      } else {
        parser->add_problem(chunk->last_problem.value_or(""), batch);
      }
    }
  };
  return {.cell = cell,
          .first = first,
          .count = chunk_->size(),
          .batch_length = batch_boards,
          .fill = fill};
}

Passage BoardFile::only_board() {
  while (next_block(0)) {
    if (const std::optional<std::string>& problem = chunk_->last_problem)
      throw InputError(*problem);
    if (boards_ > 1) {
      throw InputError(input_->name() + " holds several boards, and --join needs one in each file");
    }
  }
  return {parser_.get(), chunk_->board(0)};
}

JumpKind BoardFile::only_kind() const {
  if (boards_ != 1 || chunk_->boards.empty()) return JumpKind::any;
  Draft draft;
  return squares_of(*parser_, chunk_->board(0), draft) > 0 ? draft.direction() : JumpKind::any;
}

}  // namespace ladders
