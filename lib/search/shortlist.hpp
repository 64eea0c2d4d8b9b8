// The best boards so far, no two of them alike.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "ladders/board.hpp"
#include "search/objective.hpp"

namespace ladders {

inline constexpr std::size_t most_designs = 100'000;
// Each new board is compared with all on the list, so a longer list holds any distinct boards.
inline constexpr std::size_t most_unlike_designs = 1000;

// Of two boards with equal merit, that with fewer changes is better.
struct Rank {
  Value merit;
  std::size_t changes = 0;  // The jumps that the search has placed.
};

struct Find {
  Rank rank;
  std::vector<Jump> jumps;  // Sorted.
  std::vector<Value> answers;
  std::uint64_t step = 0;  // Its team's, when it was found.
};

bool outranks(const Rank& a, const Rank& b, const Scorer& scorer);

class Shortlist {
 public:
  Shortlist(const Scorer& scorer, std::size_t count, Square squares);

  // A board must beat the last on a full list, so of equals the first to be added stay.
  bool has_room_for(const Rank& rank) const;
  // It displaces the boards that are like it, unless one of them is as good.
  void add(Find find);
  bool is_perfect() const;
  // At most `count`, the best first.
  std::vector<Find> best() const;

 private:
  struct Order {
    const Scorer* scorer;
    bool operator()(const Find& a, const Find& b) const;
  };

  const Scorer& scorer() const { return *finds_.key_comp().scorer; }
  bool are_alike(const Find& a, const Find& b) const;

  std::size_t count_;
  std::size_t length_;  // With spares, since one board may displace several.
  Square reach_;        // A jump whose ends move no further is much the same jump.
  std::set<Find, Order> finds_;
};

}  // namespace ladders
