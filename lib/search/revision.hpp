// Someone's own board, with a few of its jumps moved.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "ladders/search.hpp"
#include "search/relocation.hpp"

namespace ladders {

// The places among the board's jumps of those that may move. Throws InputError if no jump starts on
// a square to keep.
std::vector<std::uint32_t> movable_jumps(const SearchOrigin& origin);

// The board may have any shape, with chains and shared squares, which a JumpLayout cannot hold. A
// jump keeps its kind, and an end that moves goes to a square of 2..N-1 that nothing else is on.
class Revision {
 public:
  explicit Revision(const SearchOrigin& origin);  // It must outlive this.

  std::span<const Jump> jumps() const { return jumps_; }
  std::size_t changes() const { return moved_.size(); }

  void change(SearchRandom& random);
  // Takes back the last change.
  void undo();

 private:
  void move_a_jump(SearchRandom& random);
  void record_and_set(std::uint32_t which, Jump jump);
  void set(std::uint32_t which, Jump jump);
  bool new_ends_are_alone() const;

  std::span<const Jump> originals_;
  Square last_end_;
  std::size_t max_changes_;
  std::vector<std::uint32_t> movable_;
  std::vector<Jump> jumps_;
  std::vector<std::uint32_t> moved_;
  std::vector<std::uint32_t> occupants_;  // By square: the ends on it, and the start.
  std::vector<std::pair<std::uint32_t, Jump>> earlier_;
};

// What turns one board's sorted jumps into another's, with as many of each kind.
std::vector<JumpChange> changes_between(std::span<const Jump> before, std::span<const Jump> after);

}  // namespace ladders
