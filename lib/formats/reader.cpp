#include "formats/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <filesystem>
#include <mutex>
#include <set>
#include <utility>

#include "formats/board_file.hpp"
#include "support/words.hpp"

namespace ladders {
namespace {

// Tells each note once, one thread at a time, and gives up on a flood of different ones.
std::function<void(const std::string&)> told_once(std::function<void(const std::string&)> tell) {
  struct Told {
    std::mutex mutex;
    std::set<std::string> notes;
  };
  if (!tell) return {};
  return [tell = std::move(tell), told = std::make_shared<Told>()](const std::string& note) {
    const std::lock_guard lock(told->mutex);
    if (told->notes.size() > most_notes || !told->notes.insert(note).second) return;
    tell(told->notes.size() > most_notes ? "there are more notes, which are left out" : note);
  };
}

// Nothing if one is a pipe. A file that is missing is refused now, not after hours on the others.
std::optional<std::uint64_t> total_bytes(const std::vector<std::string>& paths) {
  std::optional<std::uint64_t> total = 0;
  for (const std::string& path : paths) {
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(path, error);
    if (path != "-" && error == std::errc::no_such_file_or_directory) {
      throw InputError(path + ": cannot open it: " + error.message());
    }
    if (path == "-" || error) total.reset();
    if (total) *total += size;
  }
  return total;
}

class FileSource : public BoardSource {
 public:
  FileSource(std::vector<std::string> paths, ReadOptions options)
      : paths_(std::move(paths)), options_(std::move(options)), total_bytes_(total_bytes(paths_)) {}

  std::optional<Block> next() override {
    if (last_.count > 0 && ++last_.cell < options_.rule_sweep.size()) {
      return file_->repeat_block(last_.first, last_.cell);
    }
    last_ = {};
    while (file_ || opened_ < paths_.size()) {
      if (!file_) {
        file_ = std::make_unique<BoardFile>(
            std::make_unique<TextInput>(paths_[opened_++], options_.is_interactive), options_);
      }
      if (std::optional<Block> block = file_->next_block(boards_)) {
        last_ = {.first = boards_, .count = block->count};
        boards_ += block->count;
        bytes_handed_out_ = bytes_done_ + file_->bytes_read();
        return block;
      }
      bytes_done_ += file_->bytes_read();
      note_halves();
      file_.reset();
    }
    return std::nullopt;
  }

  std::optional<double> share_done() const override {
    if (!total_bytes_ || *total_bytes_ == 0) return std::nullopt;
    return std::min(1.0,
                    static_cast<double>(bytes_handed_out_) / static_cast<double>(*total_bytes_));
  }

 private:
  void note_halves() {
    // Among many files, two such are chance.
    constexpr std::size_t few_files = 8;
    if (paths_.size() < 2 || paths_.size() > few_files || !options_.note) return;
    const JumpKind before = std::exchange(last_kind_, file_->only_kind());
    if (before == JumpKind::any || last_kind_ == JumpKind::any || before == last_kind_) return;
    const bool ladders_first = before == JumpKind::ladder;
    options_.note(fmt::format(
        "{} has only ladders and {} only snakes, and each is a board of its own; --join reads "
        "files as one board",
        paths_[opened_ - (ladders_first ? 2 : 1)], paths_[opened_ - (ladders_first ? 1 : 2)]));
  }

  std::vector<std::string> paths_;
  ReadOptions options_;
  std::size_t opened_ = 0;
  std::unique_ptr<BoardFile> file_;
  std::uint64_t boards_ = 0;
  Block last_;
  JumpKind last_kind_ = JumpKind::any;
  std::optional<std::uint64_t> total_bytes_;
  std::uint64_t bytes_done_ = 0;                     // Of the files that have ended.
  std::atomic<std::uint64_t> bytes_handed_out_ = 0;  // A delivery reads it while next() runs.
};

// The kinds that the files' names tell, if they tell both: "ladders.csv" and "snakes.csv".
std::vector<JumpKind> kinds_by_name(const std::vector<std::string>& paths) {
  std::vector<JumpKind> kinds;
  kinds.reserve(paths.size());
  for (const std::string& path : paths) {
    const std::string name = std::filesystem::path(path).filename();
    kinds.push_back(meaning_of_variable(name.substr(0, name.find('.'))).kind);
  }
  const auto has = [&](JumpKind kind) { return std::ranges::count(kinds, kind) > 0; };
  return has(JumpKind::ladder) && has(JumpKind::snake) ? kinds
                                                       : std::vector(paths.size(), JumpKind::any);
}

class JoinedSource : public BoardSource {
 public:
  JoinedSource(const std::vector<std::string>& paths, const ReadOptions& options)
      : cells_(paths.empty() ? 0 : std::max<std::size_t>(options.rule_sweep.size(), 1)) {
    const std::vector<JumpKind> kinds = kinds_by_name(paths);
    for (std::size_t i = 0; i < paths.size(); ++i) {
      BoardFile& file =
          held_->files.emplace_back(std::make_unique<TextInput>(paths[i]), options, kinds[i]);
      held_->passages.push_back(file.only_board());
    }
  }

  std::optional<Block> next() override {
    if (next_cell_ == cells_) return std::nullopt;
    const std::size_t cell = next_cell_++;
    const auto fill = [held = held_, cell](std::uint64_t, std::size_t count, BoardBatch& batch) {
      if (count > 0) add_board(held->passages, cell, batch);
    };
    return Block{.cell = cell, .count = 1, .fill = fill};
  }

 private:
  struct Held {
    std::deque<BoardFile> files;
    std::vector<Passage> passages;
  };

  std::shared_ptr<Held> held_ = std::make_shared<Held>();
  std::size_t cells_;
  std::size_t next_cell_ = 0;
};

}  // namespace

std::unique_ptr<BoardSource> open_boards(std::vector<std::string> paths, ReadOptions options) {
  if (!options.format.empty()) find_by_name(input_formats(), "format", options.format);
  options.note = told_once(std::move(options.note));
  if (options.join) return std::make_unique<JoinedSource>(paths, options);
  return std::make_unique<FileSource>(std::move(paths), std::move(options));
}

}  // namespace ladders
