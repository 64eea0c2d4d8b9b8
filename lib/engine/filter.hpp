// The condition of --where: comparisons of expressions, joined by `and` and `or`, with parentheses.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "board/answers.hpp"
#include "board/batch.hpp"
#include "engine/own_metrics.hpp"

namespace ladders {

// A figure is compared as it is printed: a count exactly, a real to 12 digits. So a bare metric's
// -1 is a number below 0, and `inf` and `-inf` lie beyond every other. An empty figure fails every
// comparison, and arithmetic on any of those gives one.
class Filter {
 public:
  Filter() = default;  // Passes every board.
  // `and` binds tighter than `or`. Throws InputError, which says where the text goes wrong.
  static Filter parse(std::string_view text, const OwnMetrics& own = {});

  bool passes_everything() const { return root_ == nullptr; }
  bool has_arithmetic() const { return has_arithmetic_; }
  // Those that it reads, each once. Some may be shape_metrics(), which are not in the table.
  const Metrics& metrics() const { return metrics_; }

  // `answers` may hold other columns too, in any order. A comparison whose column is missing
  // counts as true, so a part of metrics() gives "may still pass".
  bool passes(const Answers& answers, std::size_t row) const;
  // A slope for a search to climb: 0 if the row passes, and smaller as figures near their bounds.
  double shortfall(const Answers& answers, std::size_t row) const;
  // The rows that pass, in order. A costly metric is computed only for the boards that the cheaper
  // ones let through. Throws InputError if a board is past the limit of a metric.
  std::vector<std::size_t> passing_rows(const BoardBatch& batch) const;

 private:
  struct Node;
  class Parser;

  std::shared_ptr<const Node> root_;
  OwnMetrics own_;
  Metrics metrics_;
  bool has_arithmetic_ = false;
};

}  // namespace ladders
