// A path shares most of its moves with the one before, so only the end of the line is rewritten.
#include <array>
#include <cstring>
#include <string>
#include <utility>

#include "board/path_text.hpp"
#include "ladders/paths.hpp"
#include "solvers/paths/path_walker.hpp"

namespace ladders {
namespace {

// The text of the moves used lately, each followed by a space.
class MoveTexts {
 public:
  static constexpr std::size_t room = 40;  // "16777215+1000^-16777215->16777216 " fits.
  struct Entry {
    Square from = 0;
    Roll roll = 0;
    std::size_t length = 0;
    std::array<char, room> text{};
  };

  explicit MoveTexts(Roll faces) : faces_(faces) {}

  const Entry& operator()(const Move& move) {
    Entry& entry = entries_[(move.from * faces_ + move.roll) % slots];
    if (entry.from != move.from || entry.roll != move.roll) {
      entry = {move.from, move.roll};
      entry.length = (move_text(move) + ' ').copy(entry.text.data(), room);
    }
    return entry;
  }

 private:
  static constexpr std::size_t slots = 4096;
  std::size_t faces_;
  std::vector<Entry> entries_{slots};
};

}  // namespace

std::uint64_t list_paths(const BoardView& board, const PathOptions& options,
                         const std::function<void(std::string_view lines)>& write,
                         const Controls& controls) {
  const std::uint64_t limit = options.limit;
  constexpr std::size_t flush_at = 1 << 16;
  PathWalker walker(board, options.kind);
  MoveTexts texts(board.rules->die.highest());
  std::vector<std::size_t> offsets(1);  // Of each move, within the line.
  std::string page;
  std::size_t line_start = 0;  // Of the line before.
  std::size_t used = 0;
  std::uint64_t listed = 0;
  for (; listed < limit && walker.next(); ++listed) {
    const std::span<const Move> path = walker.path();
    if (offsets.size() <= path.size() || page.empty()) {
      offsets.resize(path.size() + 1);
      page.resize(flush_at + (path.size() + 1) * MoveTexts::room);
    }
    std::size_t length = offsets[walker.shared_moves()];
    char* const line = page.data() + used;
    std::memmove(line, page.data() + line_start, length);
    for (std::size_t i = walker.shared_moves(); i < path.size(); ++i) {
      const MoveTexts::Entry& entry = texts(path[i]);
      std::memcpy(line + length, entry.text.data(), MoveTexts::room);
      offsets[i + 1] = length += entry.length;
    }
    length = std::max<std::size_t>(length, 1);
    line[length - 1] = '\n';
    line_start = used;
    used += length;
    if (used < flush_at) continue;
    write({page.data(), std::exchange(used, 0)});
    if (controls.progress) controls.progress({.done = listed + 1});
    if (controls.should_stop && controls.should_stop()) throw Stopped();
  }
  write({page.data(), used});
  return listed;
}

}  // namespace ladders
