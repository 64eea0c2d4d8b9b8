#include "search/revision.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace ladders {

std::vector<std::uint32_t> movable_jumps(const SearchOrigin& origin) {
  const std::vector<Jump>& jumps = origin.board.jumps();
  std::vector<bool> is_kept(jumps.size());
  for (const Square square : origin.keep) {
    const auto found = std::lower_bound(jumps.begin(), jumps.end(), Jump{square, 0});
    if (found == jumps.end() || found->from != square) {
      throw InputError(fmt::format(
          "--keep: no jump starts on square {}; name a ladder's foot or a snake's head", square));
    }
    is_kept[found - jumps.begin()] = true;
  }
  std::vector<std::uint32_t> movable;
  if (origin.max_changes == 0 || origin.board.squares() < 3) return movable;
  for (std::uint32_t which = 0; which < jumps.size(); ++which) {
    if (!is_kept[which]) movable.push_back(which);
  }
  return movable;
}

Revision::Revision(const SearchOrigin& origin)
    : originals_(origin.board.jumps()),
      last_end_(origin.board.squares() - 1),
      max_changes_(origin.max_changes),
      movable_(movable_jumps(origin)),
      jumps_(origin.board.jumps()),
      occupants_(origin.board.squares() + 1) {
  ++occupants_[origin.board.rules().start];
  for (const Jump& jump : jumps_) {
    ++occupants_[jump.from];
    ++occupants_[jump.to];
  }
}

void Revision::change(SearchRandom& random) {
  constexpr int most_attempts = 50;
  earlier_.clear();
  for (int attempt = 0; attempt < most_attempts && !movable_.empty(); ++attempt) {
    do {
      move_a_jump(random);
    } while (below(random, 8) == 0);
    if (new_ends_are_alone()) return;
    undo();
  }
}

void Revision::undo() {
  for (; !earlier_.empty(); earlier_.pop_back()) set(earlier_.back().first, earlier_.back().second);
}

// Most steps refine a jump that has moved already. Some put one back, to make way for another.
void Revision::move_a_jump(SearchRandom& random) {
  const auto one_of = [&](const std::vector<std::uint32_t>& some) {
    return some[below(random, some.size())];
  };
  const auto put_one_back = [&] {
    const std::uint32_t moved = one_of(moved_);
    record_and_set(moved, originals_[moved]);
  };
  if (!moved_.empty() && below(random, 16) == 0) return put_one_back();
  const bool is_at_limit = moved_.size() == max_changes_;
  const bool refines = !moved_.empty() && below(random, 4) < (is_at_limit ? 3U : 1U);
  const std::uint32_t which = one_of(refines ? moved_ : movable_);
  const Jump jump = jumps_[which];
  if (is_at_limit && jump == originals_[which]) put_one_back();
  const Relocation move = draw_relocation(jump, last_end_, random);
  record_and_set(which, jump_like(originals_[which], move.place,
                                  move.other_place != 0 ? move.other_place : move.other_end));
}

void Revision::record_and_set(std::uint32_t which, Jump jump) {
  earlier_.emplace_back(which, jumps_[which]);
  set(which, jump);
}

void Revision::set(std::uint32_t which, Jump jump) {
  const Jump old = std::exchange(jumps_[which], jump);
  --occupants_[old.from];
  --occupants_[old.to];
  ++occupants_[jump.from];
  ++occupants_[jump.to];
  if (old != originals_[which]) std::erase(moved_, which);
  if (jump != originals_[which]) moved_.push_back(which);
}

bool Revision::new_ends_are_alone() const {
  const auto is_fine = [&](Square end, Square original) {
    return end == original || (occupants_[end] == 1 && end >= 2 && end <= last_end_);
  };
  return std::all_of(moved_.begin(), moved_.end(), [&](std::uint32_t which) {
    return is_fine(jumps_[which].from, originals_[which].from) &&
           is_fine(jumps_[which].to, originals_[which].to);
  });
}

std::vector<JumpChange> changes_between(std::span<const Jump> before, std::span<const Jump> after) {
  std::vector<Jump> gone;
  std::vector<Jump> come;
  std::set_difference(before.begin(), before.end(), after.begin(), after.end(),
                      std::back_inserter(gone));
  std::set_difference(after.begin(), after.end(), before.begin(), before.end(),
                      std::back_inserter(come));
  // Jumps that share an end are surely the same one. The rest pair off in order.
  std::vector<JumpChange> changes;
  for (const bool must_share : {true, false}) {
    std::erase_if(gone, [&](const Jump& was) {
      const auto now = std::find_if(come.begin(), come.end(), [&](const Jump& jump) {
        return jump.is_ladder() == was.is_ladder() &&
               (!must_share || jump.from == was.from || jump.to == was.to);
      });
      if (now == come.end()) return false;
      changes.push_back({was, *now});
      come.erase(now);
      return true;
    });
  }
  std::sort(changes.begin(), changes.end(),
            [](const JumpChange& a, const JumpChange& b) { return a.was < b.was; });
  return changes;
}

}  // namespace ladders
