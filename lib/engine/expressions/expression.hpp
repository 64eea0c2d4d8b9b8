// Arithmetic on metrics and numbers: a side of a comparison, or a definition.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "board/answers.hpp"
#include "engine/expressions/arithmetic.hpp"
#include "engine/expressions/scanner.hpp"

#include <gmpxx.h>

namespace ladders {

class OwnMetrics;

// An integer if it is one, and otherwise the nearest real.
Value exact_value(const mpq_class& number);

class Expression {
 public:
  // Reads as far as the tokens make one. Throws InputError.
  static Expression parse(ExpressionScanner& scanner, const OwnMetrics& own, int depth = 0);

  const Metrics& metrics() const { return metrics_; }  // Those that it reads, each once.
  // These are null unless that is all there is to it. The number is exact, and may be infinite.
  const Metric* bare_metric() const { return steps_.size() == 1 ? steps_[0].metric : nullptr; }
  const Value* bare_number() const;

  // A real, from a column for each of metrics(), in their order. It is empty if one of them has no
  // value there, or if any step is not finite.
  Value of(std::span<const Column* const> columns, std::size_t row) const;

 private:
  class Parser;
  // In postfix order. One with no operation gives a metric's figure, or else a number.
  struct Step {
    const Operation* operation = nullptr;
    const Metric* metric = nullptr;
    std::size_t column = 0;
    Value exact = {};
    std::optional<Wide> number = {};
  };

  std::vector<Step> steps_;
  Metrics metrics_;
};

}  // namespace ladders
