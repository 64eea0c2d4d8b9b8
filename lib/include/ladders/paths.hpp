// The ways to finish one board, in order of rolls. Memory does not grow with their number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "ladders/board.hpp"
#include "ladders/controls.hpp"
#include "ladders/value.hpp"

namespace ladders {

enum class PathKind : std::uint8_t {
  snake_free,  // What the metric `paths` counts.
  shortest,    // What `shortest_paths` counts. These may take snakes.
};

struct PathOptions {
  PathKind kind = PathKind::snake_free;
  std::uint64_t limit = UINT64_MAX;  // No more paths than this.
};

// Exact. Throws InputError for a board past the metric's limit.
Value path_count(const BoardView& board, PathKind kind = PathKind::snake_free);

// One path after another, as moves. It keeps its own copy of the board.
class PathCursor {
 public:
  explicit PathCursor(const BoardView& board, const PathOptions& options = {});
  PathCursor(PathCursor&& other) noexcept;
  PathCursor& operator=(PathCursor&& other) noexcept;
  ~PathCursor();

  // Steps to the next path, the first on the first call. False when there are no more.
  bool next();
  std::span<const Move> path() const;  // It lasts until the next step.
  // How many of its first moves the path before had too.
  std::size_t shared_moves() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// The same paths as `ladders paths` writes them, a line each, many lines at a time. Returns how
// many there were. Progress::done counts them.
std::uint64_t list_paths(const BoardView& board, const PathOptions& options,
                         const std::function<void(std::string_view lines)>& write,
                         const Controls& controls = {});

}  // namespace ladders
