// What makes one board better than another.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "board/answers.hpp"
#include "engine/filter.hpp"
#include "ladders/search.hpp"

namespace ladders {

// "30", "19.5" or "1M". Throws InputError.
Value parse_target(const std::string& text, bool may_be_negative = false,
                   std::string_view option = "--target");

// A real, of two measured values. A real that prints as the target is on it.
Value distance_between(const Value& figure, const Value& target);

// Throws InputError if boards like this one are past the limit of a metric.
void check_metric_limits(const Metrics& metrics, const BoardView& model);

// Compared in this order.
struct Score {
  double shortfall = 0;  // Above 0 for a board that cannot win.
  Value merit = {};      // The aim's figure, or its distance from the target.
  double promise = 0;    // Tells apart boards of equal merit. More is nearer to a better board.

  bool can_win() const { return shortfall == 0; }
};

class Scorer {
 public:
  // All three must outlive it. Throws InputError for a bad aim.
  Scorer(const SearchAim& aim, const Filter& where, const OwnMetrics& own = {});

  // The columns that score() reads. The aim's comes first.
  const Metrics& metrics() const { return metrics_; }
  Score score(const Answers& answers, std::size_t row) const;

  bool has_more_merit(const Value& a, const Value& b) const;
  bool is_better(const Score& a, const Score& b) const;
  // Whether no board could have more.
  bool is_perfect(const Value& merit) const;

 private:
  const SearchAim& aim_;
  const Filter& where_;
  Metrics metrics_;
  bool counts_shortest_paths_;
};

}  // namespace ladders
