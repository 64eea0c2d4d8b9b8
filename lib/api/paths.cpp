#include "ladders/paths.hpp"

#include "ladders/solver.hpp"
#include "solvers/paths/path_walker.hpp"

namespace ladders {

Value path_count(const BoardView& board, PathKind kind) {
  Value count = solve(board, kind == PathKind::shortest ? "shortest_paths" : "paths");
  if (count.kind() == Value::Kind::empty) throw InputError(count.note());
  return count;
}

struct PathCursor::State {
  State(const BoardView& view, const PathOptions& options)
      : board(view), walker(board, options.kind), paths_left(options.limit) {}

  Board board;
  PathWalker walker;
  std::uint64_t paths_left;
};

PathCursor::PathCursor(const BoardView& board, const PathOptions& options)
    : state_(std::make_unique<State>(board, options)) {}
PathCursor::PathCursor(PathCursor&& other) noexcept = default;
PathCursor& PathCursor::operator=(PathCursor&& other) noexcept = default;
PathCursor::~PathCursor() = default;

bool PathCursor::next() {
  if (state_->paths_left == 0) return false;
  --state_->paths_left;
  return state_->walker.next();
}

std::span<const Move> PathCursor::path() const { return state_->walker.path(); }
std::size_t PathCursor::shared_moves() const { return state_->walker.shared_moves(); }

}  // namespace ladders
