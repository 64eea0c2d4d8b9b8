#include "search/objective.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <limits>

#include "board/exact.hpp"
#include "engine/metrics.hpp"
#include "support/numbers.hpp"
#include "support/words.hpp"

namespace ladders {

Value parse_target(const std::string& text, bool may_be_negative, std::string_view option) {
  if (const std::optional<mpq_class> number = parse_decimal(text)) {
    if (*number < 0 && may_be_negative) return to_real(*number);
    if (*number < 0) throw InputError(fmt::format("{} {}: no metric is below 0", option, text));
    return number->get_den() == 1 ? to_value(number->get_num()) : to_real(*number);
  }
  if (text.empty() || std::isdigit(static_cast<unsigned char>(text.front())) == 0) {
    throw InputError(fmt::format("{}: '{}' is not a finite number", option, text));
  }
  return to_value(static_cast<unsigned long>(parse_count(text, option)));
}

Value distance_between(const Value& figure, const Value& target) {
  const double size = std::max(std::abs(figure.approximate()), std::abs(target.approximate()));
  const double gap = std::abs(figure.approximate() - target.approximate());
  const bool is_near = !(gap > 1e-11 * size);
  if (is_near && figure.kind() == Value::Kind::real && figure.text() == target.text()) {
    return Value::real(0);
  }
  if (size < 0x1p53 && size > 0x1p-900) return Value::real(gap);
  return to_real(abs(to_fraction(figure) - to_fraction(target)));
}

void check_metric_limits(const Metrics& metrics, const BoardView& model) {
  for (const Metric* metric : metrics) {
    const char* reason = metric->past_limit != nullptr ? metric->past_limit(model) : nullptr;
    if (reason == nullptr) continue;
    throw InputError(fmt::format("{}: {}; these boards have {} and {}", metric->name, reason,
                                 counted(model.squares, "square"),
                                 counted(model.snakes(), "snake")));
  }
}

Scorer::Scorer(const SearchAim& aim, const Filter& where, const OwnMetrics& own)
    : aim_(aim),
      where_(where),
      metrics_{&own.find(aim.metric)},
      counts_shortest_paths_(aim.metric == "min_moves") {
  if (aim.kind == SearchAim::Kind::target && !aim.target.is_measured()) {
    throw InputError("a search's target must be a finite number, and not -1");
  }
  if (aim.kind != SearchAim::Kind::target && aim.target.kind() != Value::Kind::empty) {
    throw InputError("a search's aim has a target, so its kind must be SearchAim::Kind::target");
  }
  if (counts_shortest_paths_) metrics_.push_back(&find_metric("shortest_paths"));
  for (const Metric* metric : where.metrics()) {
    if (std::count(metrics_.begin(), metrics_.end(), metric) == 0) metrics_.push_back(metric);
  }
}

Score Scorer::score(const Answers& answers, std::size_t row) const {
  Value figure = answers.front()[row];
  if (!figure.is_measured()) return {.shortfall = std::numeric_limits<double>::infinity()};
  Score score = {.shortfall = where_.shortfall(answers, row)};
  const bool has_target = aim_.kind == SearchAim::Kind::target;
  if (counts_shortest_paths_) {
    // Most changes leave min_moves as it is. It rises when the last shortest path is cut, and is
    // likelier to fall when there are many.
    const bool should_rise =
        has_target ? figure < aim_.target : aim_.kind == SearchAim::Kind::maximize;
    const double paths = answers[1][row].approximate();
    score.promise = should_rise ? -paths : paths;
  }
  score.merit = has_target ? distance_between(figure, aim_.target) : std::move(figure);
  return score;
}

bool Scorer::has_more_merit(const Value& a, const Value& b) const {
  return aim_.kind == SearchAim::Kind::maximize ? a > b : a < b;
}

bool Scorer::is_better(const Score& a, const Score& b) const {
  if (a.shortfall != b.shortfall) return a.shortfall < b.shortfall;
  // Until a board passes the filter, the objective must not hold it back.
  if (!a.can_win()) return false;
  return a.merit == b.merit ? a.promise > b.promise : has_more_merit(a.merit, b.merit);
}

bool Scorer::is_perfect(const Value& merit) const {
  return aim_.kind == SearchAim::Kind::target && merit == Value::real(0);
}

}  // namespace ladders
