// The operations of an expression. A number's exponent is not bound by a double's, so counts of any
// size take part, and nothing comes from the C library, so every machine gives the same bits.
#pragma once

#include <optional>
#include <string_view>

#include "analysis/wide.hpp"

namespace ladders {

// Nothing for -1 ("no way to finish"), an infinity or an empty figure.
std::optional<Wide> number_in(const Value& value);
// Empty if it is so large that its exact sums would swamp a run's statistics.
Value result_of(const Wide& number);

struct Operation {
  std::string_view name;
  bool takes_two;
  // Nothing where the result is not finite. One that takes one number ignores the second.
  std::optional<Wide> (*apply)(const Wide& a, const Wide& b);
};

// + - * / ^, negation (named "~"), or a function. Null if there is none of this name.
const Operation* find_operation(std::string_view name);

}  // namespace ladders
